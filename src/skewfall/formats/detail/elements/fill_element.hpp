#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include <skewfall/formats/detail/elements/block_element.hpp>
#include <skewfall/formats/xml_element.hpp>
#include <skewfall/scene/detail/fill_plan.hpp>

namespace skewfall::detail {

/// Reads and counts the `<Fill>` children of `root`, for a scene that has `other_blocks`. Skips invalid fills.
[[nodiscard]] std::vector<FillPlan> read_fills(const XmlElement& root, BlockReader& blocks,
                                               const std::optional<UserRect>& window, std::size_t other_blocks);

}  // namespace skewfall::detail
