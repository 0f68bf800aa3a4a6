#pragma once

#include <optional>

#include <skewfall/formats/xml_element.hpp>
#include <skewfall/geometry/view.hpp>

namespace skewfall::detail {

/// The most that a file may ask for.
struct CabinetLimits {
    double depth = 1000;
    double shade = 1000;
};

/// Reads a `<Cabinet>`. What it leaves out, or gets wrong, is as in `usual`.
[[nodiscard]] Cabinet read_cabinet(const XmlElement& element, CabinetLimits limits = {}, const Cabinet& usual = {});

/// A View as a `<Scene>` states it, before the scene's blocks fill in what its camera leaves out.
struct StatedView {
    std::optional<UserRect> window;
    std::optional<double> height;
    View rest;  ///< Of its camera, only the fit.
};

/// Reads `Background`, `<Camera>`, `<Faces>` and the projection of a `<Scene>`.
[[nodiscard]] StatedView read_view(const XmlElement& root);

/// With no window stated, the camera is `framing`.
[[nodiscard]] View completed(const StatedView& stated, const Camera& framing);

}  // namespace skewfall::detail
