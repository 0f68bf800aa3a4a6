#include <utility>
#include <vector>

#include <skewfall/formats/detail/elements/picture_element.hpp>
#include <skewfall/formats/xml_parts.hpp>
#include <skewfall/geometry/picture.hpp>

namespace skewfall::detail {
namespace {

ColoredRegion read_colored_region(const XmlElement& element) {
    const auto opacity = static_cast<float>(element.number("Opacity", {0, 1}).value_or(1));
    return {.region = read_region(element).value_or(Region{}),
            .color = faded(element.color("Color").value_or(Color{}), opacity),
            .name = element.text("Name").value_or("")};
}

}  // namespace

void read_pictures(const XmlElement& root, Scene& scene) {
    Picture behind;
    Picture front;
    for (const XmlElement& element : root.is("Picture") ? std::vector{root} : root.children("Picture")) {
        const bool in_front = element.keyword<bool>("Layer", {{"behind", false}, {"front", true}}).value_or(false);
        for (const XmlElement& region : element.children("Region"))
            (in_front ? front : behind).regions.push_back(read_colored_region(region));
        for (const XmlElement& bare : region_children(element)) {
            bare.error("this shape has no colour to be drawn in", "put it in a <Region Color=\"r,g,b\">");
        }
    }
    scene.set_picture(std::move(behind), PictureLayer::behind);
    scene.set_picture(std::move(front), PictureLayer::front);
}

}  // namespace skewfall::detail
