#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <skewfall/formats/art_reader.hpp>
#include <skewfall/scene/scene.hpp>

namespace skewfall::detail {

/// Reads a `<Block>`, or any element that says what blocks look like, and adds its clips to an Art.
/// The frames of a file are read once, however many blocks name the file.
class BlockReader {
public:
    BlockReader(const XmlElement& root, Art art) : reader_{root}, art_{std::move(art)} {}

    /// The block's colour is `usual` unless the element gives it a colour or art.
    [[nodiscard]] Block read(const XmlElement& element, Color usual = {});

private:
    /// What a `<Top>`, `<Bottom>`, `<Sides>` or `<Front>` says.
    struct StatedFace {
        std::vector<NamedClip> clips;
        std::optional<Color> color;
    };
    using StatedFaces = std::array<StatedFace, 4>;  ///< In the order of FaceLooks.

    /// The `Texture` of `element`, or its `<Animation>`s. A `Texture` that is a whole block also fills `faces`.
    std::vector<NamedClip> clips_of(const XmlElement& element, StatedFaces& faces);
    /// Gives each of a block's `clips` the faces' clips of the same name, or else their first.
    void add_faces(std::vector<NamedClip>& clips, const StatedFaces& faces);
    /// Null after an error.
    ClipId clip_of(const XmlElement& animation);
    ClipSetId set_of(std::vector<NamedClip> clips);

    ArtReader reader_;
    Art art_;
    std::map<std::pair<const void*, Loops>, ClipId> clips_;
    std::map<std::vector<std::pair<std::string, std::uint32_t>>, ClipSetId> sets_;
};

}  // namespace skewfall::detail
