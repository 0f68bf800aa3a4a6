#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include <skewfall/core/diagnostic.hpp>
#include <skewfall/core/image.hpp>
#include <skewfall/formats/detail/atlas/frames.hpp>
#include <skewfall/scene/clip.hpp>

namespace skewfall::detail {

/// All that a file of pixels holds: one whole picture, or several of one size.
struct DecodedImage {
    std::string_view format;  ///< As people call it: "PNG".
    bool still = false;       ///< It is a plain picture, which has no time.
    Clip<Image> clip;         ///< It loops for ever unless the file counts its passes.
    std::vector<Tag> tags;    ///< Each is within the frames.
    std::vector<AtlasSlice> slices;
    std::vector<Diagnostic> warnings;
};

[[nodiscard]] inline DecodedImage single_frame_image(Image image) {
    DecodedImage decoded_image{.still = true};
    decoded_image.clip.frames.push_back({std::move(image)});
    return decoded_image;
}

}  // namespace skewfall::detail
