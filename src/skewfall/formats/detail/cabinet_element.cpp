#include <cmath>

#include <skewfall/formats/detail/cabinet_element.hpp>

namespace skewfall::detail {

Cabinet read_cabinet(const XmlElement& element, CabinetLimits limits, const Cabinet& usual) {
    const auto factor = [&](std::string_view attribute, double most, float fallback) {
        return static_cast<float>(element.number(attribute, {0, most}).value_or(fallback));
    };
    // Whole turns go first, since a float would lose a large angle's last digits.
    return {.angle_degrees = static_cast<float>(std::fmod(element.number("Angle").value_or(usual.angle_degrees), 360)),
            .depth_scale = factor("Depth", limits.depth, usual.depth_scale),
            .shade_x = factor("ShadeX", limits.shade, usual.shade_x),
            .shade_y = factor("ShadeY", limits.shade, usual.shade_y)};
}

}  // namespace skewfall::detail
