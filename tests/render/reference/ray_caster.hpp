#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include <glm/vec3.hpp>

#include <skewfall/core/image.hpp>
#include <skewfall/geometry/view.hpp>
#include <skewfall/scene/block.hpp>

// A reference renderer, written from the file format's definitions. It shares only plain data types with the library.
namespace skewfall::test {

struct RayFrame {
    const Image* image;
    TexelRect rect;
    int milliseconds;
    FrameTurn turn{};
    double glow = 0;
};

/// What is left out comes from the block.
struct RayFace {
    std::vector<RayFrame> frames;
    std::optional<Color> color;
};

struct RayBlock {
    glm::dvec3 position{0};
    glm::dvec3 size{1};
    Color color;
    std::vector<RayFrame> frames;  ///< With none, it is plain.
    std::int64_t start = 0;
    std::int64_t loops = 0;  ///< 0 is for ever.
    std::int64_t speed_in_twelfths = 12;
    glm::dvec3 rotation{0};
    BlockShape shape = BlockShape::cube;
    double glow = 0;
    std::array<RayFace, 4> faces{};  ///< Top, bottom, sides and front.
};

struct RayScene {
    std::vector<RayBlock> blocks;
    UpAxis up = UpAxis::y;
    std::int64_t time = 0;
};

/// The pixels of `picture` that cannot be right. A pixel may take the colour of any ray within a fiftieth of a pixel of
/// its centre (a little more for an orbit), and of any of the faces that coincide there, give or take 2 in a channel.
/// Within about a pixel of a shadow's edge, it may be anything from lit to shadowed.
[[nodiscard]] std::vector<glm::ivec2> wrong_pixels(const Image& picture, const RayScene& scene, const View& view);

/// The mean of `side` by `side` rays in each pixel.
[[nodiscard]] Image smooth_picture(const RayScene& scene, const View& view, PixelSize size, int side);

struct RayPick {
    std::size_t block;
    Face face;
    glm::dvec3 point;
    glm::dvec3 normal;
};

/// The nearest face with any colour at a point of the target.
[[nodiscard]] std::optional<RayPick> nearest_face(const RayScene& scene, const View& view, PixelSize size,
                                                  PixelPoint pixel);

}  // namespace skewfall::test
