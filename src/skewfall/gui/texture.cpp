#include <algorithm>
#include <cstdint>

#include <skewfall/gui/texture.hpp>
#include <skewfall/render/detail/gl/gl.hpp>

namespace skewfall::gui {
namespace {

Image halved(const Image& image) {
    Image half{{(image.width() + 1) / 2, (image.height() + 1) / 2}};
    for (int y = 0; y < half.height(); ++y)
        for (int x = 0; x < half.width(); ++x) half.at(x, y) = image.at(2 * x, 2 * y);
    return half;
}

void blend_premultiplied(const ImDrawList* /*list*/, const ImDrawCmd* /*command*/) {
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glBindSampler(0, 0);  // Newer back ends bind one of their own, which would blur the texels.
}

}  // namespace

struct ImageTexture::Parts {
    detail::GlTexture texture;
};

ImageTexture::ImageTexture(const Image& image) : parts_{std::make_unique<Parts>()} {
    const int limit = detail::gl_integer(GL_MAX_TEXTURE_SIZE);
    Image reduced;
    const Image* shown = &image;
    for (; std::max(shown->width(), shown->height()) > limit; shown = &reduced) reduced = halved(*shown);
    detail::bind_texture(0, GL_TEXTURE_2D, parts_->texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, shown->width(), shown->height(), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 shown->pixels().data());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

ImageTexture::ImageTexture(ImageTexture&&) noexcept = default;
ImageTexture& ImageTexture::operator=(ImageTexture&&) noexcept = default;
ImageTexture::~ImageTexture() = default;

void ImageTexture::draw(ImVec2 low, ImVec2 high, const std::array<ImVec2, 4>& corners, ImU32 tint) const {
    // The id is a pointer in some versions of Dear ImGui, and a number in others.
    // NOLINTNEXTLINE(performance-no-int-to-ptr, readability-qualified-auto)
    const auto id = ImTextureID(static_cast<std::uintptr_t>(parts_->texture.name()));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddCallback(blend_premultiplied, nullptr);
    list.AddImageQuad(id, low, {high.x, low.y}, high, {low.x, high.y}, corners[0], corners[1], corners[2], corners[3],
                      tint);
    list.AddCallback(ImDrawCallback_ResetRenderState, nullptr);
}

}  // namespace skewfall::gui
