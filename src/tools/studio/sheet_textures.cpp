#include <algorithm>
#include <array>

#include <tools/studio/sheet_textures.hpp>

namespace skewfall::studio {
namespace {

Image page_halved(const Image& image) {
    Image half{{(image.width() + 1) / 2, (image.height() + 1) / 2}};
    for (int y = 0; y < half.height(); ++y)
        for (int x = 0; x < half.width(); ++x) half.at(x, y) = image.at(2 * x, 2 * y);
    return half;
}

/// A page beyond the GPU's limit is shown in less detail.
void upload_page(const Image& page) {
    const int limit = detail::gl_integer(GL_MAX_TEXTURE_SIZE);
    Image reduced;
    const Image* image = &page;
    for (; std::max(image->width(), image->height()) > limit; image = &reduced) reduced = page_halved(*image);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image->width(), image->height(), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image->pixels().data());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void blend_premultiplied(const ImDrawList* /*list*/, const ImDrawCmd* /*command*/) {
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glBindSampler(0, 0);  // Newer back ends bind one of their own, which would blur the texels.
}

}  // namespace

void SheetTextures::draw(const SheetPage& page, TexelRect rect, const Area& area, AtlasTurn turn, Color tint) {
    const auto [texture, is_new] = textures_.try_emplace(&page);
    if (is_new) {
        detail::bind_texture(0, GL_TEXTURE_2D, texture->second);
        upload_page(page.image);
    }

    const auto corner = [&page](int x, int y) {
        return ImVec2{static_cast<float>(x) / static_cast<float>(page.image.width()),
                      static_cast<float>(y) / static_cast<float>(page.image.height())};
    };
    std::array corners{corner(rect.x, rect.y), corner(rect.x + rect.width, rect.y),
                       corner(rect.x + rect.width, rect.y + rect.height), corner(rect.x, rect.y + rect.height)};
    std::ranges::rotate(corners, corners.begin() + static_cast<int>(turn));  // Both go clockwise, by quarters.

    // It is a pointer in some versions of Dear ImGui, and a number in others.
    // NOLINTNEXTLINE(performance-no-int-to-ptr, readability-qualified-auto)
    const auto id = ImTextureID(static_cast<std::uintptr_t>(texture->second.name()));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddCallback(blend_premultiplied, nullptr);
    list.AddImageQuad(id, area.low, {area.high.x, area.low.y}, area.high, {area.low.x, area.high.y}, corners[0],
                      corners[1], corners[2], corners[3], gui_color(tint * Color{tint.a, tint.a, tint.a}));
    list.AddCallback(ImDrawCallback_ResetRenderState, nullptr);
}

}  // namespace skewfall::studio
