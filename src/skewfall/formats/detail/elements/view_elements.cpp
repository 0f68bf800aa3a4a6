#include <algorithm>
#include <cmath>
#include <vector>

#include <skewfall/formats/detail/elements/view_elements.hpp>
#include <skewfall/scene/framing.hpp>

namespace skewfall::detail {
namespace {

constexpr double widest_window = 1e12;
constexpr double narrowest_window = 1e-12;

std::optional<UserRect> read_window(const XmlElement& camera) {
    const auto edges = camera.numbers("Window", "left,right,top,bottom", {-widest_window, widest_window});
    if (!edges) return std::nullopt;
    const UserRect window{(*edges)[0], (*edges)[1], (*edges)[2], (*edges)[3]};
    if (std::abs(window.width()) >= narrowest_window && std::abs(window.height()) >= narrowest_window) return window;
    camera.reject("Window", "is empty", "the order is left,right,top,bottom, as in 0,10,10,0");
    return std::nullopt;
}

void read_into(float& value, const XmlElement& element, std::string_view attribute, Range<double> range) {
    value = static_cast<float>(element.number(attribute, range).value_or(value));
}

template <class Kind>
Kind with_shades(Kind projection, const XmlElement& element, double most = CabinetLimits{}.shade) {
    read_into(projection.shade_x, element, "ShadeX", {0, most});
    read_into(projection.shade_y, element, "ShadeY", {0, most});
    return projection;
}

Perspective read_perspective(const XmlElement& element) {
    Perspective perspective;
    read_into(perspective.field_of_view_degrees, element, "FieldOfView", {1, 170});
    return with_shades(perspective, element);
}

Isometric read_isometric(const XmlElement& element, UpAxis usual_up) {
    using Corner = Isometric::Corner;
    const UpAxis up = read_up(element).value_or(usual_up);
    const std::optional<Corner> corner = element.keyword<Corner>("Corner", {{"top-right", Corner::top_right},
                                                                            {"top-left", Corner::top_left},
                                                                            {"bottom-left", Corner::bottom_left},
                                                                            {"bottom-right", Corner::bottom_right}});
    return with_shades(Isometric{up, corner.value_or(upright_isometric(up).corner)}, element);
}

std::optional<glm::dvec3> read_vector(const XmlElement& element, std::string_view attribute) {
    const auto parts = element.numbers(attribute, "x,y,z", {-widest_window, widest_window});
    return parts ? std::optional{glm::dvec3{(*parts)[0], (*parts)[1], (*parts)[2]}} : std::nullopt;
}

Orbit read_orbit(const XmlElement& element, UpAxis up) {
    Orbit orbit = upright_orbit(up);
    orbit.azimuth_degrees =
        static_cast<float>(std::fmod(element.number("Azimuth").value_or(orbit.azimuth_degrees), 360));
    read_into(orbit.elevation_degrees, element, "Elevation", {-90, 90});
    return with_shades(orbit, element);
}

void read_projection(const XmlElement& root, StatedView& stated) {
    const std::optional<UpAxis> up = read_up(root);
    stated.up = up.value_or(UpAxis::y);
    Projection& projection = stated.rest.projection;
    const std::vector<XmlElement> elements = root.children({"Cabinet", "Perspective", "Isometric", "Orbit"});
    for (const XmlElement& element : elements) {
        if (&element != &elements.front())
            element.error("this is the scene's second projection",
                          "keep one <Cabinet>, <Perspective>, <Isometric> or <Orbit>");
        if (element.is("Cabinet")) {
            projection = read_cabinet(element);
        } else if (element.is("Perspective")) {
            projection = read_perspective(element);
        } else if (element.is("Isometric")) {
            stated.up = up.value_or(projection.emplace<Isometric>(read_isometric(element, stated.up)).up);
        } else {
            projection = read_orbit(element, stated.up);
            stated.center = read_vector(element, "Center");
        }
    }
}

FaceStyle read_faces(const XmlElement& element) {
    FaceStyle style;
    style.sides =
        element.keyword<Sides>("Sides", {{"filled", Sides::filled}, {"wire", Sides::wire}, {"none", Sides::none}})
            .value_or(style.sides);
    style.edges =
        element
            .keyword<Edges>("Edges",
                            {{"plain", Edges::plain}, {"outlined", Edges::outlined}, {"bevelled", Edges::bevelled}})
            .value_or(style.edges);
    read_into(style.edge_width, element, "EdgeWidth", {0, 0.5});
    return style;
}

}  // namespace

std::optional<UpAxis> read_up(const XmlElement& element) {
    return element.keyword<UpAxis>("Up", {{"y", UpAxis::y}, {"z", UpAxis::z}});
}

StatedView read_view(const XmlElement& root) {
    StatedView stated;
    read_projection(root, stated);
    if (const std::optional<XmlElement> light = root.child("Light")) stated.rest.light = read_light(*light, stated.up);
    if (const std::optional<Color> background = root.color("Background")) stated.rest.background = background;
    if (const std::optional<XmlElement> faces = root.child("Faces")) stated.rest.faces = read_faces(*faces);
    if (const std::optional<XmlElement> camera = root.child("Camera")) {
        stated.window = read_window(*camera);
        stated.height = camera->number("Height", {-widest_window, widest_window});
        stated.rest.camera.fit =
            camera->keyword<Fit>("Fit", {{"contain", Fit::contain}, {"stretch", Fit::stretch}}).value_or(Fit::contain);
    }
    return stated;
}

View completed(const StatedView& stated, const Scene& scene) {
    View view = stated.rest;
    if (Orbit* const orbit = std::get_if<Orbit>(&view.projection))
        orbit->center = stated.center.value_or(middle_of(scene.bounds()));
    const Camera framing = camera_framing(scene, view.projection);
    view.camera.window = stated.window.value_or(framing.window);
    view.camera.height = stated.height.value_or(stated.window ? 0 : framing.height);
    // Under a parallel projection a height only slides the picture, which would undo the framing.
    if (!stated.window && !std::holds_alternative<Perspective>(view.projection)) view.camera.height = framing.height;
    return view;
}

}  // namespace skewfall::detail

skewfall::Cabinet skewfall::read_cabinet(const XmlElement& element, CabinetLimits limits, const Cabinet& usual) {
    Cabinet cabinet = usual;
    // Remove whole turns first, since a float would lose a large angle's last digits.
    cabinet.angle_degrees = static_cast<float>(std::fmod(element.number("Angle").value_or(usual.angle_degrees), 360));
    detail::read_into(cabinet.depth_scale, element, "Depth", {0, limits.depth});
    return detail::with_shades(cabinet, element, limits.shade);
}

skewfall::Light skewfall::read_light(const XmlElement& element, UpAxis up) {
    Light light = usual_light(up);
    if (const std::optional<glm::dvec3> sun = detail::read_vector(element, "Sun")) {
        const double longest = std::max({std::abs(sun->x), std::abs(sun->y), std::abs(sun->z)});
        // A float may not hold a very short one.
        if (longest > 0) light.sun = longest < 1e-6 ? *sun / longest : *sun;
        else element.reject("Sun", "has no direction", "write the direction toward the sun, as in -1,2,3");
    }
    detail::read_into(light.shadow, element, "Shadow", {0, 1});
    detail::read_into(light.occlusion, element, "Occlusion", {0, 1});
    detail::read_into(light.softness_degrees, element, "Softness", {0, 90});
    detail::read_into(light.sky, element, "Sky", {0, 1});
    detail::read_into(light.brightness, element, "Brightness", {0, 4});
    light.sun_color = element.color("SunColor").value_or(light.sun_color);
    light.shadow_color = element.color("ShadowColor").value_or(light.shadow_color);
    return light;
}
