#pragma once

#include <tools/studio/sheet_textures.hpp>

namespace skewfall::studio {

/// The clips of a sheet to choose from, each with a small picture, under a row that chooses none.
class ClipList {
public:
    /// `no_clip` is the name of that first row.
    void show(const Area& area, const Sheet& sheet, SheetTextures& textures, const char* no_clip,
              std::optional<std::size_t>& chosen);

private:
    std::optional<std::size_t> revealed_;  ///< The last choice that was scrolled into view.
};

}  // namespace skewfall::studio
