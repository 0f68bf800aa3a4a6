#include <cmath>
#include <utility>

#include <fmt/core.h>

#include <skewfall/formats/detail/tiled/tiled_fields.hpp>
#include <support/files.hpp>
#include <support/load_scope.hpp>
#include <support/words.hpp>

namespace skewfall::detail {

std::optional<double> TiledFields::number(std::string_view key, double low, double high) const {
    const Json& value = (*this)[key];
    if (!value) return std::nullopt;
    const std::optional<double> read = value.kind == Json::Kind::number ? value.number : parse_number(value.text);
    if (read && *read >= low && *read <= high) return read;
    reject(key, read ? "is out of range" : "is not a number",
           fmt::format("write a number from {:.0f} to {:.0f}", low, high));
    return std::nullopt;
}

std::optional<int> TiledFields::whole(std::string_view key, int low) const {
    const std::optional<double> value = number(key, low);
    if (!value) return std::nullopt;
    if (*value == std::floor(*value)) return static_cast<int>(*value);
    reject(key, "is not a whole number", "round it");
    return std::nullopt;
}

int TiledFields::required_whole(std::string_view key, int low) const {
    if (!(*this)[key]) error(fmt::format("{} is missing", key), "save the file again from Tiled");
    return whole(key, low).value_or(low);
}

std::optional<bool> TiledFields::flag(std::string_view key) const {
    const Json& value = (*this)[key];
    if (!value) return std::nullopt;
    if (value.kind == Json::Kind::boolean || value.kind == Json::Kind::number) return value.number != 0;
    if (value.text == "1" || value.text == "true") return true;
    if (value.text == "0" || value.text == "false") return false;
    reject(key, "is neither true nor false", "write 1 or 0");
    return std::nullopt;
}

std::optional<Color> TiledFields::color(std::string_view key) const {
    std::string digits = (*this)[key].text;
    if (digits.empty()) return std::nullopt;
    if (digits.starts_with('#')) digits.erase(0, 1);
    if (digits.size() == 8) digits = digits.substr(2) + digits.substr(0, 2);
    const std::optional<Color> parsed = parse_color('#' + digits);
    if (!parsed) reject(key, "is not a colour", "write six hexadecimal digits, like ff00ff");
    return parsed;
}

std::optional<std::filesystem::path> TiledFields::path(std::string_view key, Severity if_missing) const {
    std::optional<std::filesystem::path> found = find_exported_file(file_->parent_path(), (*this)[key].text);
    const std::optional<ReadRefusal> outside = found ? refusal_to_read(*found) : std::nullopt;
    if (outside) reject(key, outside->problem, outside->remedy);
    else if (!found)
        reject(key, "names a file that was not found", "put it beside this file, or locate it in Tiled", if_missing);
    else return found;
    return std::nullopt;
}

void TiledFields::reject(std::string_view key, std::string_view problem, std::string remedy, Severity severity) const {
    const Json& value = (*this)[key];
    const std::string written = value.kind == Json::Kind::number ? fmt::format("{}", value.number) : value.text;
    problems_->add({severity, *file_, value ? value.line : line(),
                    fmt::format("{}=\"{:.200}\" {}", key, written, problem), std::move(remedy)});
}

void TiledFields::error(std::string message, std::string remedy) const {
    problems_->add({Severity::error, *file_, line(), std::move(message), std::move(remedy)});
}

}  // namespace skewfall::detail
