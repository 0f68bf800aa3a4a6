#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <skewfall/scene/sprite.hpp>

namespace skewfall {

class Art;

namespace detail {
class ArtData;
[[nodiscard]] const std::shared_ptr<ArtData>& data_of(const Art& art);
}  // namespace detail

/// A member of a clip set, which blocks play by its name.
struct NamedClip {
    std::string name{};
    ClipId clip{};
};

/// Textures, clips and clip sets. Copies are the same art, so scenes can share it, and a renderer then uploads it once.
/// It needs no GL. Use it, and the scenes that share it, from one thread at a time.
///
/// Passing an id from another Art, or one that has been removed, is a bad call that stops the program.
class Art {
public:
    Art();

    /// Its image must not be empty.
    TextureId add_texture(Texture texture);
    /// A block's sides carry its front's frame, unless `sides` gives them a clip of their own, played in step.
    ClipId add_clip(SpriteClip clip, ClipId sides = {});
    /// For `Block::clips`.
    ClipSetId add_clip_set(std::vector<NamedClip> clips);

    /// Adds the sprite's texture, without copying it, unless it is here already.
    Sprite add(const SharedSprite& sprite);
    /// The same for a clip. An equal clip that was added in this way is used again. `name` is for tools to show.
    ClipId add(const SharedClip& clip, ClipId sides = {}, const std::string& name = {});

    // Every block of every scene follows these at once. Each call takes time in step with the number of frames here,
    // and with the number of blocks if it changes a clip's length or how much shows through it.

    /// The image may have another size. A rectangle that no longer fits is cut to it.
    void replace(TextureId id, Texture texture);
    void replace(TextureId id, std::shared_ptr<const Texture> texture);
    /// Blocks that play it keep their start, speed and count of loops. Its sides keep their clip.
    void replace(ClipId id, SpriteClip clip);
    /// Frees its memory, on the GPU too. Frames that showed it become their plain tint.
    void remove(TextureId id);
    /// Blocks that played it become their plain colour, and clip sets lose it.
    void remove(ClipId id);
    void remove(ClipSetId id);
    /// Samples every texture with `filter` in place of its own, including those added later.
    void override_filter(std::optional<Filter> filter);
    [[nodiscard]] std::optional<Filter> overriding_filter() const;

    // A reference lasts until what it refers to is replaced or removed.

    [[nodiscard]] const Texture& texture(TextureId id) const;
    [[nodiscard]] const SpriteClip& clip(ClipId id) const;
    /// The clip that the sides of a block play when its front plays `id`.
    [[nodiscard]] ClipId sides(ClipId id) const;
    /// What `add` was told, if anything.
    [[nodiscard]] const std::string& name(ClipId id) const;
    [[nodiscard]] std::vector<ClipId> clips() const;
    /// The reverse of `add`.
    [[nodiscard]] SharedSprite shared(const Sprite& sprite) const;

private:
    friend const std::shared_ptr<detail::ArtData>& detail::data_of(const Art& art);

    std::shared_ptr<detail::ArtData> data_;
};

}  // namespace skewfall
