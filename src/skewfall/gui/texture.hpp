#pragma once

#include <array>
#include <memory>

#include <imgui.h>

#include <skewfall/core/image.hpp>

namespace skewfall::gui {

/// An image on the GPU, whose texels stay square when enlarged. Use it while a Gui is building.
class ImageTexture {
public:
    /// `image` is premultiplied. It is scaled down if it exceeds the GPU's limit.
    explicit ImageTexture(const Image& image);
    ImageTexture(ImageTexture&&) noexcept;
    ImageTexture& operator=(ImageTexture&&) noexcept;
    ~ImageTexture();

    /// Fills the rectangle from `low` to `high` in the current window. `corners` are the places in the texture, from 0
    /// to 1, that go to its corners, clockwise from the top left. `tint` is premultiplied.
    void draw(ImVec2 low, ImVec2 high, const std::array<ImVec2, 4>& corners, ImU32 tint) const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace skewfall::gui
