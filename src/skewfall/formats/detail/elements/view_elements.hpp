#pragma once

#include <optional>

#include <skewfall/formats/xml_element.hpp>
#include <skewfall/formats/xml_parts.hpp>
#include <skewfall/geometry/view.hpp>
#include <skewfall/scene/scene.hpp>

namespace skewfall::detail {

/// A View as a `<Scene>` states it, before the scene's blocks fill in what its camera leaves out.
struct StatedView {
    std::optional<UserRect> window;
    std::optional<double> height;
    std::optional<glm::dvec3> center;  ///< Of an orbit.
    UpAxis up = UpAxis::y;
    View rest;  ///< Only `fit` is set in its camera.
};

/// The `Up` of any element.
[[nodiscard]] std::optional<UpAxis> read_up(const XmlElement& element);

/// Reads `Background`, `Up`, `<Camera>`, `<Faces>`, `<Light>` and the projection of a `<Scene>`.
[[nodiscard]] StatedView read_view(const XmlElement& root);

/// Frames `scene`, and orbits round its middle, unless the file says otherwise.
[[nodiscard]] View completed(const StatedView& stated, const Scene& scene);

}  // namespace skewfall::detail
