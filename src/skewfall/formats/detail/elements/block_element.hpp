#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include <skewfall/formats/detail/elements/art_reader.hpp>
#include <skewfall/scene/scene.hpp>

namespace skewfall::detail {

/// Reads a `<Block>`, or any element that says what blocks look like, and adds its clips to a scene.
/// The frames of a file are read once, however many blocks name it.
class BlockReader {
public:
    BlockReader(const XmlElement& root, Scene& scene) : art_{root}, scene_{&scene} {}

    [[nodiscard]] Block read(const XmlElement& element);

private:
    /// Null after an error.
    ClipId clip_of(const XmlElement& animation);
    ClipSetId set_of(std::vector<NamedClip> clips);

    ArtReader art_;
    SceneArt scene_art_;
    Scene* scene_;
    std::map<std::pair<const void*, Loops>, ClipId> clips_;
    std::map<std::vector<std::pair<std::string, std::uint32_t>>, ClipSetId> sets_;
};

}  // namespace skewfall::detail
