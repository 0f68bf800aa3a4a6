#pragma once

#include <optional>

#include <skewfall/formats/xml_element.hpp>
#include <skewfall/scene/fill.hpp>

namespace skewfall::detail {

/// Reads all that a `<Fill>` has beyond what a `<Block>` has, which is `block`. Nothing after an error.
[[nodiscard]] std::optional<Fill> read_fill(const XmlElement& element, const Block& block,
                                            const std::optional<UserRect>& window);

/// Spawns the fill, or reports at `element` why not.
void spawn_fill(const XmlElement& element, const Fill& fill, Scene& scene);

}  // namespace skewfall::detail
