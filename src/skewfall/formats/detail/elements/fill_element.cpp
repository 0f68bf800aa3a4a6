#include <utility>

#include <fmt/core.h>

#include <skewfall/formats/detail/elements/fill_element.hpp>
#include <skewfall/formats/xml_parts.hpp>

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

/// Reads what a `<Fill>` adds to its `block`. Empty after an error.
std::optional<Fill> read_fill(const XmlElement& element, const Block& block, const std::optional<UserRect>& window) {
    Fill fill{.block = block, .window = window};
    fill.from = element.integer("From", {-farthest_fill, farthest_fill}).value_or(0);
    fill.to = element.integer("To", {-farthest_fill, farthest_fill}).value_or(fill.from);
    if (fill.to < fill.from) element.reject("To", fmt::format("is below From, which is {}", fill.from), "swap them");
    if (const std::optional<XmlElement> ripple = element.child("Ripple")) {
        fill.ripple = read_ripple(*ripple);
        if (!block.clip && !element.load_failed())
            ripple->warn("<Ripple> has no effect on plain blocks", "give the fill an <Animation>");
    }
    const std::optional<Region> region = read_region(element);
    if (!region || fill.to < fill.from) return std::nullopt;
    fill.region = *region;
    return fill;
}

}  // namespace

std::vector<FillPlan> read_fills(const XmlElement& root, BlockReader& blocks, const std::optional<UserRect>& window,
                                 std::size_t other_blocks) {
    std::vector<FillPlan> plans;
    for (const XmlElement& element : root.children("Fill")) {
        const std::optional<Fill> fill = read_fill(element, blocks.read(element), window);
        if (!fill) continue;
        if (Result<FillPlan> plan = plan_fill(*fill, other_blocks)) {
            other_blocks += plan->blocks();
            plans.push_back(std::move(plan).value());
        } else {
            element.error(plan.error().message, plan.error().remedy);
        }
    }
    return plans;
}

}  // namespace skewfall::detail
