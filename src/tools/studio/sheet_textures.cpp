#include <algorithm>
#include <array>

#include <tools/studio/sheet_textures.hpp>

namespace skewfall::studio {

void SheetTextures::draw(const SheetPage& page, TexelRect rect, const Area& area, AtlasTurn turn, Color tint) {
    const auto corner = [&page](int x, int y) {
        return ImVec2{static_cast<float>(x) / static_cast<float>(page.image.width()),
                      static_cast<float>(y) / static_cast<float>(page.image.height())};
    };
    std::array corners{corner(rect.x, rect.y), corner(rect.x + rect.width, rect.y),
                       corner(rect.x + rect.width, rect.y + rect.height), corner(rect.x, rect.y + rect.height)};
    std::ranges::rotate(corners, corners.begin() + static_cast<int>(turn));  // Both go clockwise, by quarters.

    const gui::ImageTexture& texture = textures_.try_emplace(&page, page.image).first->second;
    texture.draw(area.low, area.high, corners, gui_color(premultiplied(tint)));
}

}  // namespace skewfall::studio
