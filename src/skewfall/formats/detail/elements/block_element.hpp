#pragma once

#include <cstdint>
#include <map>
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

    [[nodiscard]] Block read(const XmlElement& element);

private:
    /// Null after an error.
    ClipId clip_of(const XmlElement& animation);
    ClipSetId set_of(std::vector<NamedClip> clips);

    ArtReader reader_;
    Art art_;
    std::map<std::pair<const void*, Loops>, ClipId> clips_;
    std::map<std::vector<std::pair<std::string, std::uint32_t>>, ClipSetId> sets_;
};

}  // namespace skewfall::detail
