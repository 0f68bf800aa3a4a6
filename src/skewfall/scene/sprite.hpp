#pragma once

#include <cstdint>
#include <memory>
#include <optional>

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
};

/// What a block's face shows: a part of a texture, tinted.
struct Sprite {
    TextureId texture{};              ///< With none, plain `tint`.
    std::optional<TexelRect> rect{};  ///< Inside the texture. With none, all of it.
    Color tint{};

    bool operator==(const Sprite&) const = default;
};

/// What a block plays.
using SpriteClip = Clip<Sprite>;

/// A Sprite that holds its texture, and so belongs to no Art. Loaders return these, and `Art::add` takes them.
struct SharedSprite {
    std::shared_ptr<const Texture> texture{};  ///< With none, plain `tint`.
    std::optional<TexelRect> rect{};           ///< Inside the texture. With none, all of it.
    Color tint{};

    bool operator==(const SharedSprite&) const = default;
};

using SharedClip = Clip<SharedSprite>;

}  // namespace skewfall
