#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <skewfall/scene/art.hpp>
#include <skewfall/scene/detail/id_table.hpp>
#include <skewfall/scene/detail/index_table.hpp>

namespace skewfall::detail {

struct PreparedFrames;
struct SceneData;

/// How much of what lies behind can show. The order matters: a mixture is the greatest of its parts.
enum class Opacity : std::uint8_t {
    opaque,
    cutout,  ///< Each texel is opaque or clear: it hides no neighbour, but needs no sorting.
    translucent,
};

struct TextureEntry {
    /// The image must not be empty.
    explicit TextureEntry(std::shared_ptr<const Texture> held);

    std::shared_ptr<const Texture> texture;
    std::uint32_t version = unique_number();  ///< Tells these pixels from any that they replace.
};

/// A rectangle of a texture that some frame shows. Equal patches have equal pixels.
struct Patch {
    std::uint32_t texture;
    std::uint32_t version;
    TexelRect rect;
    Filter filter;
    FrameTurn turn;

    /// As it is shown.
    [[nodiscard]] PixelSize size() const {
        return turn.quarters % 2 == 0 ? PixelSize{rect.width, rect.height} : PixelSize{rect.height, rect.width};
    }
    [[nodiscard]] std::uint64_t hash() const;
    bool operator==(const Patch&) const = default;
};

struct FrameEntry {
    Milliseconds end;  ///< From the start of a pass.
    std::uint32_t patch;
    Color tint;
    float glow;
};

/// What the texels of some frames have in common.
struct Coverage {
    Opacity opacity = Opacity::opaque;
    bool any_opaque = false;  ///< So they may cast a shadow.

    void include(Coverage other) { *this = {std::max(opacity, other.opacity), any_opaque || other.any_opaque}; }
    bool operator==(const Coverage&) const = default;
};

struct ClipEntry {
    SpriteClip source;
    ClipId sides;  ///< For every face but +z, unless `faces` says otherwise.
    FaceLooks faces;
    ClipId base;  ///< If it came from `Art::add_faces`: the clip that `source` is a copy of.
    std::string name;

    // These follow from the rest.
    Milliseconds duration{0};
    std::uint32_t first_frame = 0;
    std::size_t frame_count = 0;
    Coverage coverage;
    bool has_faces = false;
    bool textured = false;
    bool lost_a_clip = false;  ///< Since the last `rebuild`.

    /// Some are null.
    [[nodiscard]] std::array<ClipId, 5> other_clips() const {
        return {sides, faces.top.clip, faces.bottom.clip, faces.sides.clip, faces.front.clip};
    }
    /// Stops referring to a clip that is being removed.
    void forget(ClipId id) {
        for (ClipId* const held :
             {&sides, &base, &faces.top.clip, &faces.bottom.clip, &faces.sides.clip, &faces.front.clip})
            if (*held == id) lost_a_clip = static_cast<bool>(std::exchange(*held, {}));
    }
};

/// The contents of an Art, and the tables that renderers read. Between revisions, the tables only grow.
class ArtData {
public:
    ArtData();

    ClipId add_clip(ClipEntry clip);
    /// Makes the tables afresh, after a texture or a clip has changed. Returns, by index, the clips that were removed
    /// or that changed in duration, coverage or faces.
    std::vector<bool> rebuild();

    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    [[nodiscard]] const IndexTable<Patch>& patches() const { return tables_.patches; }
    [[nodiscard]] const Image& image_of(const Patch& patch) const { return textures.at(patch.texture).texture->image; }
    /// Those of every clip, one clip after another.
    [[nodiscard]] const std::vector<FrameEntry>& frames() const { return tables_.frames; }
    /// Whether any clip is a cut-out, whether or not a block shows it yet.
    [[nodiscard]] bool has_cutouts() const { return tables_.has_cutouts; }

    // The null ids mean plain white, one frame of plain white, and no clips.
    IdTable<TextureId, TextureEntry> textures;
    IdTable<ClipId, ClipEntry> clips;
    IdTable<ClipSetId, std::vector<NamedClip>> clip_sets{{}};
    std::optional<Filter> filter;  ///< In place of each texture's own.

    // What `Art::add` and `Art::add_faces` have added. A clip's key is all the numbers that describe it.
    std::map<const Texture*, TextureId> shared_textures;
    std::map<std::vector<std::int64_t>, ClipId> shared_clips;

    std::vector<std::weak_ptr<SceneData>> scenes;      ///< Those that share it.
    mutable std::shared_ptr<PreparedFrames> prepared;  ///< Left by `prepare_to_draw`, for a renderer to take.

private:
    struct Tables {
        IndexTable<Patch> patches;
        std::vector<Coverage> coverages;  ///< By patch.
        std::vector<FrameEntry> frames;
        bool has_cutouts = false;
    };

    /// `old` may already know the coverage of its patches, which is slow to find.
    void add_frames(ClipEntry& clip, const Tables* old);
    std::uint32_t patch_of(const Sprite& sprite, const Tables* old);

    Tables tables_;
    std::uint64_t revision_ = 0;
};

}  // namespace skewfall::detail
