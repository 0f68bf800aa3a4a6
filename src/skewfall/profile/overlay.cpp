#include <optional>
#include <utility>

#include <skewfall/gui/gui.hpp>
#include <skewfall/profile/detail/overlay_panels.hpp>
#include <skewfall/profile/overlay.hpp>
#include <skewfall/profile/profiler.hpp>
#include <skewfall/render/detail/gl/pass.hpp>

namespace skewfall {

struct Overlay::Parts {
    Profiler& profiler;
    detail::FrameStudy study;
    detail::RendererTools tools;
    OverlayMode mode = OverlayMode::off;
    std::optional<gui::Gui> gui;
};

Overlay::Overlay(Profiler& profiler, Renderer& renderer, OverlayOptions options)
    : parts_{new Parts{.profiler = profiler,
                       .study = detail::FrameStudy{profiler.history()},
                       .tools = {renderer, std::move(options.shader_folder)}}} {
    set_mode(options.mode);
}

Overlay::Overlay(Overlay&&) noexcept = default;
Overlay& Overlay::operator=(Overlay&&) noexcept = default;
Overlay::~Overlay() = default;

void Overlay::draw(const Frame& frame) {
    for (const TimedEvent& timed : frame.events) handle(timed.event);
    if (!frame.minimised) draw(frame.size, frame.content_scale);
}

bool Overlay::handle(const WindowEvent& event) {
    if (const auto* key = std::get_if<KeyChanged>(&event)) {  // No other key is taken from the program.
        if (key->key != Key::f3) return false;
        using enum OverlayMode;
        if (key->pressed) set_mode(mode() == off ? compact : mode() == compact ? full : off);
        return true;
    }
    return mode() == OverlayMode::full && parts_->gui && parts_->gui->handle(event);
}

void Overlay::draw(PixelSize target, float content_scale) {
    if (mode() == OverlayMode::off) return;
    const detail::Pass pass{detail::overlay_pass};
    if (!parts_->gui) parts_->gui.emplace();

    parts_->study.update();
    const FrameHistory& history = parts_->profiler.history();
    const Seconds step = history.empty() ? Nanoseconds{} : history.back().duration;
    parts_->gui->draw(target, content_scale, step, [this] {
        if (mode() == OverlayMode::compact) detail::compact_panel(parts_->study);
        else detail::full_panels(parts_->study, parts_->tools);
    });
}

OverlayMode Overlay::mode() const { return parts_->mode; }

void Overlay::set_mode(OverlayMode mode) {
    if (std::exchange(parts_->mode, mode) == mode) return;
    parts_->profiler.want_gpu_times(mode != OverlayMode::off);
    parts_->study.resume();
    // Release the button, since the GUI may now miss the real release.
    if (parts_->gui) parts_->gui->handle(ButtonChanged{.button = PointerButton::left, .position = {-1, -1}});
}

}  // namespace skewfall
