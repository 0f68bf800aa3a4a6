#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include <glm/vec3.hpp>

#include <skewfall/core/image.hpp>
#include <skewfall/geometry/view.hpp>

// A reference renderer, written from the file format's definitions. It shares only plain data types with the library.
namespace skewfall::test {

struct RayFrame {
    const Image* image;
    TexelRect rect;
    int milliseconds;
};

struct RayBlock {
    glm::dvec3 position{0};
    glm::dvec3 size{1};
    Color color;
    std::vector<RayFrame> frames;  ///< With none, it is plain.
    std::int64_t start = 0;
    std::int64_t loops = 0;  ///< 0 is for ever.
    std::int64_t speed_in_twelfths = 12;
};

/// The pixels of `picture` that cannot be right. A pixel may take the colour of any ray within a fiftieth of a pixel of
/// its centre, and of any of the faces that coincide there, give or take 2 in a channel.
[[nodiscard]] std::vector<glm::ivec2> wrong_pixels(const Image& picture, const std::vector<RayBlock>& blocks,
                                                   const View& view, std::int64_t time);

struct RayPick {
    std::size_t block;
    Face face;
    double z;
};

/// The nearest face with any colour at a point of the target.
[[nodiscard]] std::optional<RayPick> nearest_face(const std::vector<RayBlock>& blocks, const View& view, PixelSize size,
                                                  std::int64_t time, PixelPoint pixel);

}  // namespace skewfall::test
