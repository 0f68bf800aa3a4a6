#include <skewfall/render/detail/gl.hpp>

#include <studio/viewport.hpp>

namespace skewfall::studio {
namespace {

/// Remembers the window's framebuffer, and binds it again at the end.
class WindowTarget {
public:
    WindowTarget() = default;
    WindowTarget(const WindowTarget&) = delete;
    WindowTarget& operator=(const WindowTarget&) = delete;
    ~WindowTarget() { glBindFramebuffer(GL_FRAMEBUFFER, name_); }

    /// Copies all of the bound framebuffer into `area`.
    void receive(const Area& area) const {
        const auto [width, height] = area.size();
        const int left = static_cast<int>(area.low.x);
        const int bottom = static_cast<int>(ImGui::GetIO().DisplaySize.y - area.high.y);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, name_);
        glBlitFramebuffer(0, 0, width, height, left, bottom, left + width, bottom + height, GL_COLOR_BUFFER_BIT,
                          GL_NEAREST);
    }

private:
    GLuint name_ = static_cast<GLuint>(detail::gl_integer(GL_DRAW_FRAMEBUFFER_BINDING));
};

}  // namespace

DrawStats Viewport::show(const char* id, const Area& area, game::Painter& painter, preview::Exhibit& exhibit,
                         const Viewing& viewing) {
    const PixelSize size = area.size();
    if (size.empty()) return {};
    const Camera home = viewing.camera.value_or(camera_framing(exhibit.bounds, viewing.projection));
    steer(id, area, home, navigator_);

    const WindowTarget window;
    if (!target_ || target_->size() != size) target_.emplace(size);
    target_->bind();
    exhibit.seek(viewing.time);
    painter.begin(size);
    paint_background(painter, viewing.background, viewing.own_background);
    preview::draw(painter, exhibit, {navigator_.camera(home), viewing.projection});
    const DrawStats stats = painter.finish();
    window.receive(area);
    ImGui::GetWindowDrawList()->AddRect(area.low, area.high, ink::edge);
    return stats;
}

}  // namespace skewfall::studio
