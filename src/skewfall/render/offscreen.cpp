#include <algorithm>
#include <array>
#include <mutex>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include <skewfall/core/detail/alpha.hpp>
#include <skewfall/core/detail/expect.hpp>
#include <skewfall/core/diagnostic.hpp>
#include <skewfall/render/detail/gl/gl.hpp>
#include <skewfall/render/detail/gl/state_guard.hpp>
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

GLuint bound_framebuffer(GLenum binding = GL_DRAW_FRAMEBUFFER_BINDING) {
    return static_cast<GLuint>(detail::gl_integer(binding));
}

/// The framebuffers that an Offscreen has taken the place of, latest last.
struct BindingHistory {
    std::mutex mutex;
    std::vector<GLuint> replaced;
};

BindingHistory& binding_history() {
    static BindingHistory history;
    return history;
}

}  // namespace

struct Offscreen::Parts {
    ~Parts() {
        const std::scoped_lock lock{history.mutex};
        std::erase(history.replaced, framebuffer.name());
        if (bound_framebuffer() != framebuffer.name() || history.replaced.empty()) return;
        if (glIsFramebuffer(history.replaced.back()) == GL_TRUE)
            glBindFramebuffer(GL_FRAMEBUFFER, history.replaced.back());
    }

    BindingHistory& history = binding_history();
    PixelSize size;
    detail::GlFramebuffer framebuffer;
    detail::GlTexture color;
    detail::GlRenderbuffer depth;
};

unsigned detail::texture_of(const Offscreen& offscreen) { return offscreen.parts_->color.name(); }

Offscreen::Offscreen(PixelSize size) {
    detail::expect(detail::gl_is_loaded(), "Offscreen: expected a Renderer to be made first");
    detail::expect(!size.empty(), "Offscreen: expected a size that is not empty");
    const int limit = std::min(detail::gl_integer(GL_MAX_RENDERBUFFER_SIZE), detail::gl_integer(GL_MAX_TEXTURE_SIZE));
    if (std::max(size.width, size.height) > limit)
        throw Error{{.message = fmt::format("cannot draw a picture of {}x{}", size.width, size.height),
                     .remedy = fmt::format("this GPU allows at most {} pixels on a side", limit)}};

    parts_ = std::make_unique<Parts>();
    parts_->size = size;
    bind();
    const detail::StateGuard guard;
    detail::bind_texture(0, GL_TEXTURE_2D, parts_->color);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.width, size.height, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, parts_->color.name(), 0);
    glBindRenderbuffer(GL_RENDERBUFFER, parts_->depth.name());
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, size.width, size.height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, parts_->depth.name());
    detail::set_label(GL_FRAMEBUFFER, parts_->framebuffer.name(), "offscreen");
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        throw Error{{.message = fmt::format("the GPU has no room for a picture of {}x{}", size.width, size.height),
                     .remedy = "ask for a smaller one"}};
}

Offscreen::Offscreen(Offscreen&&) noexcept = default;
Offscreen& Offscreen::operator=(Offscreen&&) noexcept = default;
Offscreen::~Offscreen() = default;

void Offscreen::bind() const {
    const std::scoped_lock lock{parts_->history.mutex};
    std::erase(parts_->history.replaced, bound_framebuffer());
    parts_->history.replaced.push_back(bound_framebuffer());
    glBindFramebuffer(GL_FRAMEBUFFER, parts_->framebuffer.name());
}

PixelSize Offscreen::size() const { return parts_->size; }

Image Offscreen::read() const {
    const TargetScope scope{*this};
    return read_pixels(size());
}

void Offscreen::copy_to(PixelSize target, int x, int y) const {
    const TargetScope scope;
    const auto [width, height] = size();
    const int top = target.height - y;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, parts_->framebuffer.name());
    glBlitFramebuffer(0, 0, width, height, x, top - height, x + width, top, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

void bind_window() { glBindFramebuffer(GL_FRAMEBUFFER, 0); }

TargetScope::TargetScope() : drawn_{bound_framebuffer()}, read_{bound_framebuffer(GL_READ_FRAMEBUFFER_BINDING)} {}

TargetScope::~TargetScope() {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, drawn_);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, read_);
}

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
