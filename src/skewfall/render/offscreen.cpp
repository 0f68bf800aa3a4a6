#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include <skewfall/core/detail/alpha.hpp>
#include <skewfall/core/detail/expect.hpp>
#include <skewfall/core/diagnostic.hpp>
#include <skewfall/render/detail/gl/gl.hpp>
#include <skewfall/render/offscreen.hpp>

namespace skewfall {
namespace {

/// Reads tightly into memory, whatever packing the host has set.
void read_rows(Image& image) {
    std::array<std::pair<GLenum, GLint>, 4> packing{
        {{GL_PACK_ALIGNMENT, 1}, {GL_PACK_ROW_LENGTH, 0}, {GL_PACK_SKIP_PIXELS, 0}, {GL_PACK_SKIP_ROWS, 0}}};
    GLint buffer = 0;
    const auto swap_with_gl = [&] {
        for (auto& [name, value] : packing) glPixelStorei(name, std::exchange(value, detail::gl_integer(name)));
        glBindBuffer(GL_PIXEL_PACK_BUFFER,
                     static_cast<GLuint>(std::exchange(buffer, detail::gl_integer(GL_PIXEL_PACK_BUFFER_BINDING))));
    };
    swap_with_gl();
    glReadPixels(0, 0, image.width(), image.height(), GL_RGBA, GL_UNSIGNED_BYTE, image.pixels().data());
    swap_with_gl();
}

}  // namespace

struct Offscreen::Parts {
    PixelSize size;
    detail::GlFramebuffer framebuffer;
    detail::GlRenderbuffer color;
    detail::GlRenderbuffer depth;
};

Offscreen::Offscreen(PixelSize size) {
    detail::expect(detail::gl_is_loaded(), "Offscreen: expected a Renderer to be made first");
    detail::expect(!size.empty(), "Offscreen: expected a size that is not empty");
    const int limit = detail::gl_integer(GL_MAX_RENDERBUFFER_SIZE);
    if (std::max(size.width, size.height) > limit)
        throw Error{{.message = fmt::format("cannot draw a picture of {}x{}", size.width, size.height),
                     .remedy = fmt::format("this GPU allows at most {} pixels on a side", limit)}};

    parts_ = std::make_unique<Parts>();
    parts_->size = size;
    bind();
    const auto attach = [size](const detail::GlRenderbuffer& buffer, GLenum format, GLenum attachment) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer.name());
        glRenderbufferStorage(GL_RENDERBUFFER, format, size.width, size.height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.name());
    };
    attach(parts_->color, GL_RGBA8, GL_COLOR_ATTACHMENT0);
    attach(parts_->depth, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
    detail::set_label(GL_FRAMEBUFFER, parts_->framebuffer.name(), "offscreen");
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        throw Error{{.message = fmt::format("the GPU has no room for a picture of {}x{}", size.width, size.height),
                     .remedy = "ask for a smaller one"}};
}

Offscreen::Offscreen(Offscreen&&) noexcept = default;
Offscreen& Offscreen::operator=(Offscreen&&) noexcept = default;
Offscreen::~Offscreen() = default;

void Offscreen::bind() const { glBindFramebuffer(GL_FRAMEBUFFER, parts_->framebuffer.name()); }

PixelSize Offscreen::size() const { return parts_->size; }

Image read_pixels(PixelSize size) {
    detail::expect(detail::gl_is_loaded(), "read_pixels: expected a Renderer to be made first");
    Image image{size};
    if (size.empty()) return image;
    read_rows(image);

    // GL's rows run upwards, and what we draw is premultiplied.
    for (int y = 0; y < size.height / 2; ++y)
        std::swap_ranges(&image.at(0, y), &image.at(0, y + 1), &image.at(0, size.height - 1 - y));
    detail::unpremultiply(image);
    return image;
}

void wait_for_gpu() { glFinish(); }

}  // namespace skewfall
