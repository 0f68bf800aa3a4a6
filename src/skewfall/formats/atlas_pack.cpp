#include <algorithm>
#include <cmath>
#include <functional>
#include <string_view>
#include <unordered_map>
#include <utility>

#include <fmt/core.h>
#include <stb_rect_pack.h>

#include <skewfall/formats/atlas_pack.hpp>
#include <skewfall/formats/detail/pixels/rectangles.hpp>

namespace skewfall {
namespace {

struct SheetLayout {
    PixelSize size;
    std::vector<stbrp_rect> places;  ///< Each with its padding to the right and below.

    /// The area, plus a small penalty for not being square.
    [[nodiscard]] double cost() const {
        return 1.0 * size.width * size.height + 0.05 * std::pow(std::max(size.width, size.height), 2);
    }
};

std::optional<SheetLayout> sheet_within(int width, std::vector<stbrp_rect> places, int padding) {
    std::vector<stbrp_node> nodes(static_cast<std::size_t>(width) + static_cast<std::size_t>(padding));
    stbrp_context context;
    stbrp_init_target(&context, width + padding, longest_image_side + padding, nodes.data(), width + padding);
    if (stbrp_pack_rects(&context, places.data(), static_cast<int>(places.size())) == 0) return std::nullopt;
    PixelSize size;
    for (const stbrp_rect& place : places)
        size = {std::max(size.width, place.x + place.w - padding), std::max(size.height, place.y + place.h - padding)};
    return SheetLayout{size, std::move(places)};
}

/// stb_rect_pack fills a given width, so this tries several.
std::optional<SheetLayout> best_sheet(const std::vector<Image>& pictures, int padding) {
    std::vector<stbrp_rect> places;
    places.reserve(pictures.size());
    double area = 0;
    int widest = 0;
    for (const Image& picture : pictures) {
        places.push_back({.w = static_cast<stbrp_coord>(picture.width() + padding),
                          .h = static_cast<stbrp_coord>(picture.height() + padding)});
        area += 1.0 * places.back().w * places.back().h;
        widest = std::max(widest, picture.width());
    }
    std::optional<SheetLayout> best;
    for (const double stretch : {1.0, 1.05, 1.1, 1.2, 1.3, 1.5, 2.0, 0.9, 0.8}) {
        const double width = std::min<double>(std::max<double>(std::sqrt(area) * stretch, widest), longest_image_side);
        std::optional<SheetLayout> layout = sheet_within(static_cast<int>(width), places, padding);
        if (layout && (!best || layout->cost() < best->cost())) best = std::move(layout);
    }
    return best;
}

/// Keeps each different picture once.
class PictureSet {
public:
    std::size_t index_of(Image picture) {
        const std::size_t hash = std::hash<std::string_view>{}(
            {reinterpret_cast<const char*>(picture.pixels().data()), picture.pixels().size_bytes()});
        for (auto [known, end] = by_hash_.equal_range(hash); known != end; ++known)
            if (pictures_[known->second] == picture) return known->second;
        by_hash_.emplace(hash, pictures_.size());
        pictures_.push_back(std::move(picture));
        return pictures_.size() - 1;
    }

    [[nodiscard]] const std::vector<Image>& pictures() const { return pictures_; }

private:
    std::vector<Image> pictures_;
    std::unordered_multimap<std::size_t, std::size_t> by_hash_;
};

/// Returns the part of `image` that is kept, and makes `frame` describe it.
Image trim_frame(AtlasFrame& frame, Image image, bool trim) {
    // The colours of transparent pixels would make equal frames differ.
    std::ranges::replace_if(image.pixels(), [](Color pixel) { return pixel.a == 0; }, clear_color);
    const TexelRect kept =
        detail::bounds_where(image.size(), [&](int x, int y) { return !trim || image.at(x, y).a != 0; });
    frame.page = 0;
    frame.turn = AtlasTurn::none;
    frame.left = kept.x;
    frame.top = kept.y;
    frame.size = image.size();
    frame.triangles.clear();
    Image picture{{kept.width, kept.height}};
    copy_pixels(image, kept, picture, 0, 0);
    return picture;
}

}  // namespace

Result<Atlas> pack_atlas(const Atlas& atlas, const PackOptions& options) {
    detail::expect(!atlas.frames.empty(), "pack_atlas: expected a frame");
    Atlas packed{.frames = atlas.frames, .clips = atlas.clips, .cut = true, .slices = atlas.slices};
    PictureSet set;
    std::vector<std::size_t> picture_of_frame;
    for (AtlasFrame& frame : packed.frames) {
        Image image = frame.size.empty() ? Image{{1, 1}} : restore_frame(atlas, picture_of_frame.size());
        picture_of_frame.push_back(
            set.index_of(trim_frame(frame, std::move(image), options.trim && !frame.nine_patch)));
        if (options.on_frame) options.on_frame();
    }

    const std::optional<SheetLayout> layout = best_sheet(set.pictures(), options.padding);
    if (!layout)
        return Diagnostic{.message = fmt::format("the {0} frames do not fit on one sheet of {1} by {1} pixels",
                                                 atlas.frames.size(), longest_image_side),
                          .remedy = "split them between folders, or make them smaller"};
    Image& sheet = packed.pages.emplace_back(AtlasPage{Image{layout->size}}).image;
    for (std::size_t index = 0; index < packed.frames.size(); ++index) {
        const Image& picture = set.pictures()[picture_of_frame[index]];
        const stbrp_rect& place = layout->places[picture_of_frame[index]];
        packed.frames[index].rect = {place.x, place.y, picture.width(), picture.height()};
        copy_pixels(picture, picture.rect(), sheet, place.x, place.y);
    }
    return packed;
}

}  // namespace skewfall
