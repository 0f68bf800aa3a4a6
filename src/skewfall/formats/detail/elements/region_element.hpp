#pragma once

#include <optional>
#include <vector>

#include <skewfall/formats/xml_element.hpp>
#include <skewfall/geometry/region.hpp>

namespace skewfall::detail {

/// The children of `holder` that are regions: `<Rectangle>`, `<Union>` and the rest.
[[nodiscard]] std::vector<XmlElement> region_children(const XmlElement& holder);

/// The one region that `holder` must hold. Nothing after an error.
[[nodiscard]] std::optional<Region> read_region(const XmlElement& holder);

}  // namespace skewfall::detail
