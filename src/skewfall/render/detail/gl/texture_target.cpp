#include <algorithm>

#include <fmt/core.h>

#include <skewfall/core/diagnostic.hpp>
#include <skewfall/render/detail/gl/texture_target.hpp>

namespace skewfall::detail {

TextureTarget::TextureTarget(const char* label, PixelSize size, std::initializer_list<GLenum> formats) : size_{size} {
    const auto no_room = [&] {
        return Error{{.message = fmt::format("the GPU has no room for {} of {}x{}", label, size.width, size.height),
                      .remedy = "draw a smaller picture"}};
    };
    if (std::max(size.width, size.height) > gl_integer(GL_MAX_TEXTURE_SIZE)) throw no_room();
    glBindFramebuffer(GL_FRAMEBUFFER, name());
    std::vector<GLenum> colors;
    for (const GLenum format : formats) {
        const bool is_depth = format == GL_DEPTH_COMPONENT24;
        const GLenum layout = is_depth ? GL_DEPTH_COMPONENT : format == GL_RGBA32UI ? GL_RGBA_INTEGER : GL_RGBA;
        const GLenum type = is_depth || format == GL_RGBA32UI ? GL_UNSIGNED_INT
                            : format == GL_RGBA8              ? GL_UNSIGNED_BYTE
                                                              : GL_FLOAT;
        const GlTexture& texture = textures_.emplace_back();
        detail::bind_texture(0, GL_TEXTURE_2D, texture);
        glTexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(format), size.width, size.height, 0, layout, type, nullptr);
        for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
            glTexParameteri(GL_TEXTURE_2D, filter, GL_NEAREST);
        for (const GLenum wrap : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
            glTexParameteri(GL_TEXTURE_2D, wrap, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
        if (!is_depth) colors.push_back(GL_COLOR_ATTACHMENT0 + static_cast<GLenum>(colors.size()));
        glFramebufferTexture2D(GL_FRAMEBUFFER, is_depth ? GL_DEPTH_ATTACHMENT : colors.back(), GL_TEXTURE_2D,
                               texture.name(), 0);
    }
    if (colors.empty()) colors.push_back(GL_NONE);
    glDrawBuffers(static_cast<GLsizei>(colors.size()), colors.data());
    glReadBuffer(colors.front());
    set_label(GL_FRAMEBUFFER, name(), label);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) throw no_room();
}

void TextureTarget::bind(PixelSize size) const {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, name());
    glViewport(0, 0, size.width, size.height);
}

bool TextureTarget::suits(PixelSize size, int most_waste) const {
    return size_.width >= size.width && size_.height >= size.height &&
           1.0 * size_.width * size_.height <= 1.0 * most_waste * size.width * size.height;
}

}  // namespace skewfall::detail
