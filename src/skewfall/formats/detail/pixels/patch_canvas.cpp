#include <cmath>
#include <utility>

#include <skewfall/formats/detail/pixels/decoding.hpp>
#include <skewfall/formats/detail/pixels/patch_canvas.hpp>
#include <skewfall/formats/detail/pixels/rectangles.hpp>

namespace skewfall::detail {
namespace {

Milliseconds nearest_millisecond(PatchCanvas::Time time) { return Milliseconds{std::llround(time.count())}; }

}  // namespace

PatchCanvas::PatchCanvas(PixelSize size, std::size_t frames) {
    check_image_size(size.width, size.height);
    check_frame_count(size, frames);
    canvas_ = Image{size};
}

void PatchCanvas::add(TexelRect patch, Time duration, PatchDisposal disposal, const std::function<void(Image&)>& draw) {
    check_frame_count(canvas_.size(), clip_.frames.size() + 1);

    // Browsers slow down very short frames, so files have come to rely on it.
    constexpr Milliseconds too_short{10};
    constexpr Milliseconds slowed{100};
    Clip<Image>::Frame& frame = clip_.frames.emplace_back();
    const Milliseconds start = nearest_millisecond(end_);
    end_ += duration > too_short ? duration : Time{slowed};
    frame.duration = nearest_millisecond(end_) - start;
    frame.payload = canvas_;
    draw(frame.payload);

    const TexelRect seen = clipped_to(canvas_, patch);
    if (disposal == PatchDisposal::keep) copy_pixels(frame.payload, seen, canvas_, seen.x, seen.y);
    if (disposal == PatchDisposal::clear)
        copy_pixels(Image{{seen.width, seen.height}}, {0, 0, seen.width, seen.height}, canvas_, seen.x, seen.y);
}

Clip<Image> PatchCanvas::take_clip(Loops loops) && {
    clip_.loops = loops;
    return std::move(clip_);
}

}  // namespace skewfall::detail
