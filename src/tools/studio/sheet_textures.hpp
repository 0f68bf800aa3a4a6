#pragma once

#include <map>

#include <skewfall/gui/texture.hpp>

#include <tools/studio/sheet.hpp>
#include <tools/studio/widgets.hpp>

namespace skewfall::studio {

/// Draws parts of one sheet in the Gui. A page goes to the GPU when it is first seen.
class SheetTextures {
public:
    /// Fills `area` with `rect` of the page, undoing `turn`.
    void draw(const SheetPage& page, TexelRect rect, const Area& area, AtlasTurn turn = AtlasTurn::none,
              Color tint = {});

private:
    std::map<const SheetPage*, gui::ImageTexture> textures_;
};

}  // namespace skewfall::studio
