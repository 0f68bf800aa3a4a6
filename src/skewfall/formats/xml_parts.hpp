#pragma once

#include <optional>
#include <vector>

#include <skewfall/formats/xml_element.hpp>
#include <skewfall/geometry/light.hpp>
#include <skewfall/geometry/projection.hpp>
#include <skewfall/geometry/region.hpp>

// Readers of our elements, for files of your own. art_reader.hpp and clip_file.hpp have those for animations.
namespace skewfall {

/// The children of `holder` that are regions: `<Rectangle>`, `<Union>` and the rest.
[[nodiscard]] std::vector<XmlElement> region_children(const XmlElement& holder);

/// The one region that `holder` must hold. Empty after an error.
[[nodiscard]] std::optional<Region> read_region(const XmlElement& holder);

/// The most that a file may ask for.
struct CabinetLimits {
    double depth = 1000;
    double shade = 1000;
};

/// Reads a `<Cabinet>`. What it leaves out, or gets wrong, is as in `usual`.
[[nodiscard]] Cabinet read_cabinet(const XmlElement& element, CabinetLimits limits = {}, const Cabinet& usual = {});

/// Reads a `<Light>`. What it leaves out, or gets wrong, is as in `usual_light(up)`.
[[nodiscard]] Light read_light(const XmlElement& element, UpAxis up = UpAxis::y);

}  // namespace skewfall
