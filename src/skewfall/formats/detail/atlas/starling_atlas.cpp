#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include <fmt/core.h>

#include <skewfall/formats/detail/atlas/frames.hpp>
#include <skewfall/formats/detail/atlas/readers.hpp>
#include <support/words.hpp>

namespace skewfall::detail {
namespace {

/// These formats allow fractions. An absent attribute is 0.
int starling_number(const XmlElement& element, std::string_view attribute, double low = 0) {
    return static_cast<int>(std::floor(element.number(attribute, {low, largest_atlas_number}).value_or(0)));
}

int starling_offset(const XmlElement& element, std::string_view attribute) {
    return trim_offset(element.number(attribute).value_or(0));
}

void warn_of_missing(const XmlElement& element, const AtlasFrame& frame,
                     std::initializer_list<std::string_view> attributes) {
    for (const std::string_view attribute : attributes)
        if (!element.has(attribute))
            element.warn(fmt::format("the frame \"{}\" has no {}", frame.name, attribute),
                         "add that attribute, or check its spelling");
}

std::optional<AtlasPoint> xml_pivot(const XmlElement& element, std::string_view x, std::string_view y) {
    if (!element.has(x) && !element.has(y)) return std::nullopt;
    constexpr Range<double> range{-largest_atlas_number, largest_atlas_number};
    return AtlasPoint{element.number(x, range).value_or(0), element.number(y, range).value_or(0)};
}

/// The frame's pivot is in pixels.
AtlasFrame starling_frame(const XmlElement& element, std::size_t page) {
    const auto number = [&](std::string_view attribute) { return starling_number(element, attribute); };
    AtlasFrame frame = whole_frame(element.text("name").value_or(""), page,
                                   {number("x"), number("y"), number("width"), number("height")});
    warn_of_missing(element, frame, {"name", "x", "y", "width", "height"});
    frame.turn = element.flag("rotated").value_or(false) ? AtlasTurn::clockwise : AtlasTurn::none;
    frame.size = turned(frame.size, frame.turn);
    const PixelSize original{starling_number(element, "frameWidth", -largest_atlas_number),
                             starling_number(element, "frameHeight", -largest_atlas_number)};
    const int left = -starling_offset(element, "frameX");
    const int top = -starling_offset(element, "frameY");
    if (left != 0 || top != 0 || original.width > 0 || original.height > 0)
        warn_of_missing(element, frame, {"frameWidth", "frameHeight"});
    if (original.width > 0 && original.height > 0) {
        if (original.width != frame.size.width) warn_of_missing(element, frame, {"frameX"});
        if (original.height != frame.size.height) warn_of_missing(element, frame, {"frameY"});
        frame.size = original;
        frame.left = left;
        frame.top = top;
    }
    frame.pivot = xml_pivot(element, "pivotX", "pivotY");
    return frame;
}

/// Turns pivots from pixels into fractions. Adobe Animate gives one only to the first frame of a symbol, and Starling
/// applies it to the rest.
void convert_starling_pivot(AtlasFrame& frame, std::map<std::string, AtlasPoint>& by_symbol) {
    const std::size_t digits = frame.name.size() - (frame.name.find_last_not_of(decimal_digits) + 1);
    const std::string symbol = digits < 4 ? "" : frame.name.substr(0, frame.name.size() - 4);
    if (frame.pivot && !symbol.empty()) by_symbol[symbol] = *frame.pivot;
    if (const auto known = by_symbol.find(symbol); known != by_symbol.end()) frame.pivot = known->second;
    if (frame.pivot)
        frame.pivot = {frame.pivot->x / std::max(frame.size.width, 1), frame.pivot->y / std::max(frame.size.height, 1)};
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
                     .size = turned(stored, turn),
                     .pivot = xml_pivot(element, "pX", "pY")};
    warn_of_missing(element, frame, {"n", "x", "y", "w", "h"});
    if (element.has("oX") || element.has("oY") || element.has("oW") || element.has("oH"))
        warn_of_missing(element, frame, {"oW", "oH"});
    if (const PixelSize original{number("oW"), number("oH")}; !original.empty()) {
        frame.size = original;
        frame.left = starling_offset(element, "oX");
        frame.top = starling_offset(element, "oY");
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
    builder.set_program(text.substr(0, 1024));
    std::map<std::string, AtlasPoint> pivots_by_symbol;
    for (const XmlElement& element : root.children({"SubTexture", "sprite"})) {
        const bool generic = element.is("sprite");
        AtlasFrame frame = generic ? generic_xml_frame(element, page, sizes_upright) : starling_frame(element, page);
        if (!generic) convert_starling_pivot(frame, pivots_by_symbol);
        builder.add_frame(std::move(frame), element.line());
    }
    builder.guess_missing_clips();
}

}  // namespace skewfall::detail
