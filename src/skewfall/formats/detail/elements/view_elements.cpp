#include <cmath>
#include <vector>

#include <skewfall/formats/detail/elements/view_elements.hpp>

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

Isometric read_isometric(const XmlElement& element) {
    using Corner = Isometric::Corner;
    const UpAxis up = element.keyword<UpAxis>("Up", {{"y", UpAxis::y}, {"z", UpAxis::z}}).value_or(UpAxis::y);
    const std::optional<Corner> corner = element.keyword<Corner>("Corner", {{"top-right", Corner::top_right},
                                                                            {"top-left", Corner::top_left},
                                                                            {"bottom-left", Corner::bottom_left},
                                                                            {"bottom-right", Corner::bottom_right}});
    return with_shades(Isometric{up, corner.value_or(upright_isometric(up).corner)}, element);
}

Projection read_projection(const XmlElement& root) {
    Projection projection;
    const std::vector<XmlElement> elements = root.children({"Cabinet", "Perspective", "Isometric"});
    for (const XmlElement& element : elements) {
        if (&element != &elements.front())
            element.error("this is the scene's second projection", "keep one <Cabinet>, <Perspective> or <Isometric>");
        if (element.is("Cabinet")) projection = read_cabinet(element);
        else if (element.is("Perspective")) projection = read_perspective(element);
        else projection = read_isometric(element);
    }
    return projection;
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

StatedView read_view(const XmlElement& root) {
    StatedView stated{.rest = {.projection = read_projection(root)}};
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

View completed(const StatedView& stated, const Camera& framing) {
    View view = stated.rest;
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
