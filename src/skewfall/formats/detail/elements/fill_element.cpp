#include <fmt/core.h>

#include <skewfall/formats/detail/elements/fill_element.hpp>
#include <skewfall/formats/detail/elements/region_element.hpp>

namespace skewfall::detail {
namespace {

constexpr int farthest_fill = static_cast<int>(most_blocks);

Ripple read_ripple(const XmlElement& element) {
    constexpr double slowest = 1e7;
    const auto rate = [&](std::string_view attribute) {
        return element.number(attribute, {-slowest, slowest}).value_or(0);
    };
    Ripple ripple{.along = {rate("X"), rate("Y"), rate("Z")}, .outward = rate("Outward")};
    if (const auto center = element.numbers("Center", "x,y", {-farthest_fill, farthest_fill}))
        ripple.center = {(*center)[0], (*center)[1]};
    return ripple;
}

}  // namespace

std::optional<Fill> read_fill(const XmlElement& element, const Block& block, const std::optional<UserRect>& window) {
    Fill fill{.block = block, .window = window};
    fill.from = element.integer("From", {-farthest_fill, farthest_fill}).value_or(0);
    fill.to = element.integer("To", {-farthest_fill, farthest_fill}).value_or(fill.from);
    if (fill.to < fill.from) element.reject("To", fmt::format("is below From, which is {}", fill.from), "swap them");
    if (const std::optional<XmlElement> ripple = element.child("Ripple")) {
        fill.ripple = read_ripple(*ripple);
        if (element.children("Animation").empty())
            ripple->warn("<Ripple> has no effect on plain blocks", "give the fill an <Animation>");
    }
    const std::optional<Region> region = read_region(element);
    if (!region || fill.to < fill.from) return std::nullopt;
    fill.region = *region;
    return fill;
}

void spawn_fill(const XmlElement& element, const Fill& fill, Scene& scene) {
    if (const Result<std::size_t> spawned = spawn(scene, fill); !spawned)
        element.error(spawned.error().message, spawned.error().remedy);
}

}  // namespace skewfall::detail
