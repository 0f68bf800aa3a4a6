#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include <glm/vec2.hpp>

#include <skewfall/core/color.hpp>
#include <skewfall/core/handle.hpp>
#include <skewfall/core/image.hpp>
#include <skewfall/scene/clip.hpp>

namespace skewfall {

/// What has been added to an Art.
using TextureId = Handle<struct TextureTag>;
using ClipId = Handle<struct ClipTag>;
using ClipSetId = Handle<struct ClipSetTag>;

/// How texels become pixels. None of them ever reads outside a frame.
enum class Filter : std::uint8_t {
    crisp,    ///< Square texels with one pixel of blending when enlarged, and averaged when reduced: no shimmer.
    nearest,  ///< The texel under each pixel's centre.
    linear,   ///< Smooth when enlarged, and averaged when reduced.
};

/// An image, and how it is sampled. Sprites show parts of it.
struct Texture {
    Image image{};
    Filter filter = Filter::crisp;
    std::string source{};  ///< The file that it came from, for tools to show. May be empty.
};

/// How a frame is flipped, and then turned, before it is shown.
struct FrameTurn {
    bool flip_x = false;  ///< Swaps left and right.
    bool flip_y = false;
    int quarters = 0;  ///< Clockwise.

    /// The place in the stored frame that is shown at (x, y). Both are from 0 to 1, from the top left.
    [[nodiscard]] glm::dvec2 source_of(glm::dvec2 shown) const {
        for (int turned = 0; turned < (quarters % 4 + 4) % 4; ++turned) shown = {shown.y, 1 - shown.x};
        return {flip_x ? 1 - shown.x : shown.x, flip_y ? 1 - shown.y : shown.y};
    }

    bool operator==(const FrameTurn&) const = default;
};

/// The part `rect` of `image`, as it is shown after `turn`.
[[nodiscard]] Image turned_frame(const Image& image, TexelRect rect, FrameTurn turn);

/// What a block's face shows: a part of a texture, tinted.
struct Sprite {
    TextureId texture{};              ///< With none, plain `tint`.
    std::optional<TexelRect> rect{};  ///< Inside the texture. With none, all of it.
    Color tint{};
    FrameTurn turn{};
    float glow = 0;  ///< As `Block::glow`. The greater of the two counts.

    bool operator==(const Sprite&) const = default;
};

/// What a block plays.
using SpriteClip = Clip<Sprite>;

/// A Sprite that holds its texture, and so belongs to no Art. Loaders return these, and `Art::add` takes them.
struct SharedSprite {
    std::shared_ptr<const Texture> texture{};  ///< With none, plain `tint`.
    std::optional<TexelRect> rect{};           ///< Inside the texture. With none, all of it.
    Color tint{};
    FrameTurn turn{};
    float glow = 0;  ///< As `Block::glow`. The greater of the two counts.

    bool operator==(const SharedSprite&) const = default;
};

using SharedClip = Clip<SharedSprite>;

}  // namespace skewfall
