#pragma once

#include <chrono>
#include <cstdint>
#include <functional>

#include <skewfall/core/image.hpp>
#include <skewfall/scene/clip.hpp>

namespace skewfall::detail {

/// What becomes of a patch once its frame has been shown.
enum class PatchDisposal : std::uint8_t { keep, clear, restore };

/// Turns the patches that GIF, APNG and WebP store into whole frames. It starts clear.
class PatchCanvas {
public:
    using Time = std::chrono::duration<double, std::milli>;

    /// `frames` is how many are to come, as far as is known, so that too many are refused before the first.
    PatchCanvas(PixelSize size, std::size_t frames);

    /// Adds a frame, for which `draw` changes the canvas inside `patch`. It ends on the whole millisecond nearest its
    /// true end, so that rounding does not add up.
    void add(TexelRect patch, Time duration, PatchDisposal disposal, const std::function<void(Image&)>& draw);

    [[nodiscard]] Clip<Image> take_clip(Loops loops) &&;

private:
    Image canvas_;
    Clip<Image> clip_;
    Time end_{0};  ///< The end of the last frame.
};

}  // namespace skewfall::detail
