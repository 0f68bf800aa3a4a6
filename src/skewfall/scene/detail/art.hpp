#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <utility>
#include <vector>

#include <skewfall/scene/detail/index_table.hpp>
#include <skewfall/scene/scene.hpp>

namespace skewfall::detail {

/// How much of what lies behind can show. The order matters: a mixture is the greatest of its parts.
enum class Opacity : std::uint8_t {
    opaque,
    cutout,  ///< Each texel is opaque or clear: it hides no neighbour, but needs no sorting.
    translucent,
};

/// A rectangle of a texture that some frame shows.
struct Patch {
    std::uint32_t texture;
    TexelRect rect;

    [[nodiscard]] std::uint64_t hash() const;
    bool operator==(const Patch&) const = default;
};

struct FrameEntry {
    Milliseconds end;  ///< From the start of a pass.
    std::uint32_t patch;
    Color tint;
};

struct ClipEntry {
    SpriteClip source;
    Milliseconds duration;
    std::uint32_t first_frame;
    std::uint32_t sides;  ///< Its own index, unless its sides have another clip.
    Opacity opacity;      ///< Of the least opaque frame, on any face.
    std::string label;    ///< What a file called it, if anything; for tools to show.
};

/// A scene's textures and clips. It only grows. Texture, patch, clip and clip set 0 are plain white, plain white, one
/// frame of plain white, and no clips: what a null id means.
class Art {
public:
    Art();

    TextureId add_texture(Texture texture);
    ClipId add_clip(SpriteClip clip, ClipId sides);
    ClipSetId add_clip_set(std::vector<NamedClip> clips);

    void set_label(ClipId clip, std::string label) { clips_[index_of(clip)].label = std::move(label); }

    /// Gives every texture so far `filter`. It is too late once they have been drawn.
    void set_filter(Filter filter) {
        for (std::size_t i = 1; i < textures_.size(); ++i) textures_[i].filter = filter;
    }

    template <class Tag> [[nodiscard]] std::uint32_t index_of(Handle<Tag> id) const {
        expect(id.generation == serial_ || id == Handle<Tag>{}, "Scene: expected an id that this scene gave out");
        return id.index;
    }

    template <class Id> [[nodiscard]] Id id_at(std::uint32_t index) const {
        return index == 0 ? Id{} : Id{index, serial_};
    }

    [[nodiscard]] const Texture& texture(std::uint32_t index) const { return textures_[index]; }
    [[nodiscard]] std::size_t clip_count() const { return clips_.size(); }
    [[nodiscard]] const ClipEntry& clip(std::uint32_t index) const { return clips_[index]; }
    [[nodiscard]] const std::vector<NamedClip>& clip_set(std::uint32_t index) const { return clip_sets_[index]; }
    [[nodiscard]] const IndexTable<Patch>& patches() const { return patches_; }
    /// Whether any clip is a cut-out, whether or not a block shows it yet.
    [[nodiscard]] bool has_cutouts() const { return has_cutouts_; }
    /// Those of every clip, one clip after another.
    [[nodiscard]] const std::vector<FrameEntry>& frames() const { return frames_; }

private:
    std::uint32_t patch_of(const Sprite& sprite);

    std::uint32_t serial_;  ///< The generation of every id from here, which tells them from another scene's.
    std::deque<Texture> textures_;
    std::deque<ClipEntry> clips_;
    std::vector<std::vector<NamedClip>> clip_sets_;
    IndexTable<Patch> patches_;
    std::vector<Opacity> patch_opacities_;
    std::vector<FrameEntry> frames_;
    bool has_cutouts_ = false;
};

}  // namespace skewfall::detail
