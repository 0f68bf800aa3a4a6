#pragma once

#include <optional>

#include <skewfall/formats/xml_element.hpp>
#include <skewfall/formats/xml_parts.hpp>
#include <skewfall/geometry/view.hpp>

namespace skewfall::detail {

/// A View as a `<Scene>` states it, before the scene's blocks fill in what its camera leaves out.
struct StatedView {
    std::optional<UserRect> window;
    std::optional<double> height;
    View rest;  ///< Only `fit` is set in its camera.
};

/// Reads `Background`, `<Camera>`, `<Faces>` and the projection of a `<Scene>`.
[[nodiscard]] StatedView read_view(const XmlElement& root);

/// With no window stated, the camera is `framing`.
[[nodiscard]] View completed(const StatedView& stated, const Camera& framing);

}  // namespace skewfall::detail
