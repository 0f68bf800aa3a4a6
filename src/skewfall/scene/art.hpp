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

/// What one face shows in place of what its block does. What is not given comes from the block.
struct FaceLook {
    ClipId clip{};  ///< It starts with the block's clip, and plays at its speed.
    std::optional<Color> color{};

    bool operator==(const FaceLook&) const = default;
};

/// The faces of a block, named by the scene's `up`.
struct FaceLooks {
    FaceLook top{};
    FaceLook bottom{};
    FaceLook sides{};  ///< The other four.
    FaceLook front{};  ///< In place of one side: +z if y is up, and -y if z is up.

    bool operator==(const FaceLooks&) const = default;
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
    /// Every face of a block shows its clip, unless `sides` gives all but the +z face another, played in step.
    ClipId add_clip(SpriteClip clip, ClipId sides = {});
    /// A clip that plays as `clip` does, but with looks of their own on some faces. `clip` may be null.
    /// The same arguments give the same id.
    ClipId add_faces(ClipId clip, const FaceLooks& faces);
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
    /// Blocks that play it keep their start, speed and count of loops. Its faces keep their looks.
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
    /// `id`, and the clips that it shows on other faces.
    [[nodiscard]] std::vector<ClipId> face_clips(ClipId id) const;
    /// Whether `id` came from `add_faces`, and so has no frames of its own.
    [[nodiscard]] bool is_made_of_others(ClipId id) const;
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
