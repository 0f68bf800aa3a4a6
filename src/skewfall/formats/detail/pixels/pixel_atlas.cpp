#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include <skewfall/core/utf8.hpp>
#include <skewfall/formats/detail/atlas/frames.hpp>
#include <skewfall/formats/detail/atlas/nested_tags.hpp>
#include <skewfall/formats/detail/pixels/image_formats.hpp>
#include <skewfall/formats/detail/pixels/pixel_atlas.hpp>
#include <support/load_scope.hpp>

namespace skewfall::detail {
namespace {

/// Moves the frames on to pages that are about square, and small enough for any GPU unless one frame is not.
void lay_out_decoded(Clip<Image>& clip, const std::filesystem::path& file, Atlas& atlas) {
    constexpr int page_side = 4096;
    const auto [width, height] = clip.frames.front().payload.size();
    const auto count = static_cast<int>(clip.frames.size());
    const auto square_columns = static_cast<int>(std::ceil(std::sqrt(1.0 * count * height / width)));
    const int columns = std::clamp(std::min(square_columns, page_side / width), 1, count);
    const int per_page = columns * std::max(page_side / height, 1);

    for (int index = 0; index < count; ++index) {
        const int place = index % per_page;
        if (place == 0) {
            const int on_page = std::min(per_page, count - index);
            const PixelSize size{std::min(columns, on_page) * width, (on_page + columns - 1) / columns * height};
            atlas.pages.push_back({Image{size}, file});
        }
        Clip<Image>::Frame& frame = clip.frames[static_cast<std::size_t>(index)];
        const TexelRect rect{place % columns * width, place / columns * height, width, height};
        copy_pixels(std::exchange(frame.payload, {}), {0, 0, width, height}, atlas.pages.back().image, rect.x, rect.y);
        atlas.frames.push_back(whole_frame(std::to_string(index), atlas.pages.size() - 1, rect));
        atlas.frames.back().duration = frame.duration;
    }
}

void add_image_clips(const DecodedImage& decoded, Atlas& atlas) {
    std::vector<NumberedFrame> all(atlas.frames.size());
    for (std::size_t index = 0; index < all.size(); ++index) all[index] = {index, index};
    const NestedTags nested{decoded.tags};
    for (const Tag& tag : decoded.tags)
        atlas.clips.push_back(nested.clip(tag, std::span{all}.subspan(tag.from, tag.length()), atlas.frames));
    if (!atlas.clips.empty() || atlas.frames.size() == 1) return;
    const Loops repeat = decoded.clip.loops == forever ? 0 : decoded.clip.loops;
    atlas.clips.push_back(clip_of_tag({.to = atlas.frames.size() - 1, .repeat = repeat}, atlas.frames));
}

}  // namespace

Result<Atlas> read_pixel_atlas(std::string_view bytes, const std::filesystem::path& file) {
    charge(Cost::drawing, bytes.size());
    Result<DecodedImage> decoded = decode_frames(bytes, file);
    if (!decoded) return decoded.diagnostics();
    Atlas atlas{.format = std::string{decoded->format}, .slices = std::move(decoded->slices)};
    if (decoded->still) {
        add_picture(atlas, utf8_of(file.filename()), {std::move(decoded->clip.frames.front().payload), file});
        return {std::move(atlas), decoded.diagnostics()};
    }

    lay_out_decoded(decoded->clip, file, atlas);
    add_image_clips(*decoded, atlas);
    std::vector<Diagnostic> problems = decoded.diagnostics();
    for (const AtlasClip& clip : atlas.clips)
        if (std::reduce(clip.durations.begin(), clip.durations.end()) > longest_clip)
            problems.push_back({.file = file,
                                .message = fmt::format("the animation \"{}\" lasts over 12 days", clip.name),
                                .remedy = "shorten its frames"});
    return {std::move(atlas), std::move(problems)};
}

}  // namespace skewfall::detail
