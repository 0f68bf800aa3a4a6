#include <cmath>

#include <skewfall/formats/detail/atlas/frames.hpp>
#include <skewfall/formats/detail/atlas/readers.hpp>
#include <skewfall/formats/detail/text.hpp>

namespace skewfall::detail {
namespace {

/// These formats allow fractions, and leave out zeros.
int starling_number(const XmlElement& element, std::string_view attribute, double low = 0) {
    return static_cast<int>(std::floor(element.number(attribute, {low, largest_atlas_number}).value_or(0)));
}

AtlasFrame starling_frame(const XmlElement& element, std::size_t page) {
    const auto number = [&](std::string_view attribute) { return starling_number(element, attribute); };
    AtlasFrame frame = whole_frame(element.text("name").value_or(""), page,
                                   {number("x"), number("y"), number("width"), number("height")});
    frame.turn = element.flag("rotated").value_or(false) ? AtlasTurn::clockwise : AtlasTurn::none;
    frame.size = turned(frame.size, frame.turn);
    const auto any_number = [&](std::string_view attribute) {
        return starling_number(element, attribute, -largest_atlas_number);
    };
    if (const PixelSize original{any_number("frameWidth"), any_number("frameHeight")};
        original.width > 0 && original.height > 0) {
        frame.size = original;
        frame.left = -any_number("frameX");
        frame.top = -any_number("frameY");
    }
    return frame;
}

/// `sizes_upright` says how the packer gives the size of a turned frame.
AtlasFrame generic_xml_frame(const XmlElement& element, std::size_t page, bool sizes_upright) {
    const auto number = [&](std::string_view attribute) { return starling_number(element, attribute); };
    const AtlasTurn turn = element.keyword<AtlasTurn>("r", {{"y", AtlasTurn::clockwise}, {"n", AtlasTurn::none}})
                               .value_or(AtlasTurn::none);
    const PixelSize stored = turned({number("w"), number("h")}, sizes_upright ? turn : AtlasTurn::none);
    AtlasFrame frame{.name = element.text("n").value_or(""),
                     .page = page,
                     .rect = {number("x"), number("y"), stored.width, stored.height},
                     .turn = turn,
                     .size = turned(stored, turn)};
    if (const PixelSize original{number("oW"), number("oH")}; !original.empty()) {
        frame.size = original;
        frame.left = number("oX");
        frame.top = number("oY");
    }
    return frame;
}

bool is_from_free_texture_packer(std::string_view text) {
    const std::string head = lower_case(text.substr(0, 1024));
    return head.find("free texture packer") != std::string::npos || head.find("free-tex-packer") != std::string::npos;
}

}  // namespace

void read_starling_atlas(const XmlElement& root, std::string_view text, AtlasBuilder& builder) {
    builder.set_format(root.children("sprite").empty() ? "Starling XML" : "TexturePacker XML");
    const std::size_t page =
        builder.load_page({.name = root.text("imagePath").value_or(""),
                           .size = {starling_number(root, "width"), starling_number(root, "height")},
                           .may_share_name = true},
                          root.line());
    const bool sizes_upright = is_from_free_texture_packer(text);
    for (const XmlElement& element : root.children({"SubTexture", "sprite"}))
        builder.add_frame(
            element.is("sprite") ? generic_xml_frame(element, page, sizes_upright) : starling_frame(element, page),
            element.line());
    builder.guess_missing_clips();
}

}  // namespace skewfall::detail
