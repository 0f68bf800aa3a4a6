#pragma once

#include <cstddef>
#include <functional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <skewfall/formats/detail/atlas/frames.hpp>

// Aseprite can put several sprites, layers or tags on one sheet, and leave frames out. Only the frames' names record
// that. They are `title (layer) #tag number.aseprite`, unless the artist chose another format.
namespace skewfall::detail {

using NameSet = std::set<std::string, std::less<>>;

struct SheetFrame {
    std::size_t index = 0;   ///< On the sheet.
    std::size_t number = 0;  ///< From 0, in its sprite. With a `tag`, it may count from that tag's first frame.
    std::string tag;         ///< The tag in the frame's name, if any.
};

struct SheetLayer {
    std::string name;                ///< Empty unless the layers were split.
    std::vector<SheetFrame> frames;  ///< In the sheet's order. At least one.
};

struct SheetSprite {
    std::string title;
    std::vector<SheetLayer> layers;  ///< At least one.
    NameSet tags;                    ///< The tags in its frames' names.
    std::size_t last_number = 0;
    bool has_gaps = false;  ///< Some numbers below the last are missing.
};

/// The sprites that the names of a sheet's `frames` show, in order. `layers` are those that the sheet lists, if any.
[[nodiscard]] std::vector<SheetSprite> sprites_on_sheet(std::span<const AtlasFrame> frames, std::span<const Tag> tags,
                                                        const NameSet& layers);

/// `text` without the words `part` and the punctuation beside them. Unchanged if `part` is absent.
[[nodiscard]] std::string without_words(std::string_view text, std::string_view part);

}  // namespace skewfall::detail
