#include <skewfall/render/detail/gl/gl.hpp>
#include <skewfall/render/detail/gl/layer.hpp>

namespace skewfall::detail {
namespace {

GLuint bound_framebuffer(GLenum binding) { return static_cast<GLuint>(gl_integer(binding)); }

}  // namespace

Layer::Binding::Binding(unsigned framebuffer)
    : drawn_{bound_framebuffer(GL_DRAW_FRAMEBUFFER_BINDING)}, read_{bound_framebuffer(GL_READ_FRAMEBUFFER_BINDING)} {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
}

Layer::Binding::~Binding() {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, drawn_);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, read_);
}

// A new Offscreen binds itself, which the Binding undoes.
Layer::Layer(PixelSize size) : Layer{size, Binding{0}} {}

Layer::Layer(PixelSize size, const Binding& /*host*/)
    : target_{size}, framebuffer_{bound_framebuffer(GL_DRAW_FRAMEBUFFER_BINDING)} {}

void Layer::paste(int left) const {
    const GLuint read = bound_framebuffer(GL_READ_FRAMEBUFFER_BINDING);
    const auto [width, height] = size();
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_);
    glBlitFramebuffer(0, 0, width, height, left, 0, left + width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, read);
}

}  // namespace skewfall::detail
