#pragma once

#include <skewfall/formats/xml_element.hpp>
#include <skewfall/geometry/cabinet.hpp>

namespace skewfall::detail {

/// The most that a file may ask for.
struct CabinetLimits {
    double depth = 1000;
    double shade = 1000;
};

/// Reads a `<Cabinet>`. What it leaves out, or gets wrong, is as in `usual`.
[[nodiscard]] Cabinet read_cabinet(const XmlElement& element, CabinetLimits limits = {}, const Cabinet& usual = {});

}  // namespace skewfall::detail
