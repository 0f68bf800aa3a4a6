#pragma once

#include <tools/studio/sheet_textures.hpp>

namespace skewfall::studio {

/// The sheet with its frames outlined, to pan and zoom, over a line about the frame under the pointer.
class SheetPanel {
public:
    /// The frames of `clip`, which may be null, stand out, and `showing` most. Returns a frame that was clicked.
    std::optional<std::size_t> show(Area area, const Sheet& sheet, SheetTextures& textures, const SheetClip* clip,
                                    std::optional<std::size_t> showing);

    [[nodiscard]] Navigator& navigator() { return navigator_; }

private:
    Navigator navigator_;
};

}  // namespace skewfall::studio
