#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <skewfall/formats/detail/atlas/builder.hpp>
#include <skewfall/formats/detail/atlas/sheet_sprites.hpp>

namespace skewfall::detail {

/// The program that wrote a sheet, which decides what its frame numbers count.
enum class SheetWriter : std::uint8_t {
    aseprite,  ///< The frames of one sprite, whether or not they were exported.
    pack,      ///< The sheet's frames. A tag is not changed by those inside it.
    other,     ///< The sheet's frames.
};

/// What a JSON file in Aseprite's shape says beside its frames, with frame numbers as written.
struct TaggedSheet {
    std::size_t first = 0;  ///< The atlas index of the sheet's first frame. There must be one.
    std::size_t count = 0;
    SheetWriter writer = SheetWriter::aseprite;
    std::vector<Tag> tags;
    std::vector<int> lines;  ///< One for each tag.
    NameSet layers;
    std::vector<AtlasSlice> slices;
};

/// Adds the sheet's slices, and a clip for each tag. If layers were split, a tag has a clip for each: `run`, `run
/// (Hat)`.
void add_tags_and_slices(const TaggedSheet& sheet, AtlasBuilder& builder);

}  // namespace skewfall::detail
