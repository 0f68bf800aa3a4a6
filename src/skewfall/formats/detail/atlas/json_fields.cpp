#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include <skewfall/formats/detail/atlas/json_fields.hpp>
#include <support/words.hpp>

namespace skewfall::detail {

double JsonFields::number(const Json& owner, std::string_view key, double low, double high) const {
    const Json& value = owner[key];
    const std::optional<double> read = value.kind == Json::Kind::number ? value.number : parse_number(value.text);
    if (read && *read >= low && *read <= high) return *read;
    const std::string remedy = fmt::format("give it a number from {:.0f} to {}",
                                           std::max<double>(low, -largest_atlas_number), largest_atlas_number);
    if (!value) error(owner.line, fmt::format("has no \"{}\"", key), remedy);
    else if (!read) builder_->error(value.line, fmt::format("\"{}\" of {} is not a number", key, subject_), remedy);
    else builder_->error(value.line, fmt::format("\"{}\" of {} is {}", key, subject_, *read), remedy);
    return std::max(low, 0.0);
}

int JsonFields::whole(const Json& owner, std::string_view key, int low) const {
    return static_cast<int>(std::floor(number(owner, key, low)));
}

bool JsonFields::flag(const Json& owner, std::string_view key, bool otherwise) const {
    const Json& value = owner[key];
    if (!value) return otherwise;
    if (value.kind == Json::Kind::boolean || value.kind == Json::Kind::number) return value.number != 0;
    if (!same_word(value.text, "true") && !same_word(value.text, "false"))
        builder_->error(value.line, fmt::format("\"{}\" of {} is neither true nor false", key, subject_),
                        "write one of those");
    return same_word(value.text, "true");
}

std::optional<TexelRect> JsonFields::rect(const Json& box) const {
    if (box.items.empty()) return std::nullopt;
    const auto side = [&](std::string_view key) { return whole(box, key, -largest_atlas_number); };
    return TexelRect{side("x"), side("y"), side("w"), side("h")};
}

std::optional<AtlasPoint> JsonFields::point(const Json& point) const {
    if (point.kind != Json::Kind::object || point.items.empty()) return std::nullopt;
    return AtlasPoint{number(point, "x"), number(point, "y")};
}

std::optional<AtlasBorders> JsonFields::borders(const Json& sides) const {
    if (sides.kind != Json::Kind::object || sides.items.empty()) return std::nullopt;
    const auto side = [&](std::string_view key) { return whole(sides, key, -largest_atlas_number); };
    return AtlasBorders{side("left"), side("top"), side("right"), side("bottom")};
}

void JsonFields::error(int line, std::string_view problem, std::string remedy) const {
    builder_->error(line, fmt::format("{} {}", subject_, problem), std::move(remedy));
}

void JsonFields::warn(int line, std::string_view problem, std::string remedy) const {
    builder_->warn(line, fmt::format("{} {}", subject_, problem), std::move(remedy));
}

}  // namespace skewfall::detail
