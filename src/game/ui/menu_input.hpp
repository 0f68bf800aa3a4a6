#pragma once

#include <cmath>
#include <optional>

#include <skewfall/platform/event.hpp>

#include <game/input/menu_move.hpp>
#include <game/ui/painter.hpp>

namespace skewfall::game {

/// The move that `event` presses, if any. The right mouse button is `back`.
[[nodiscard]] std::optional<MenuMove> menu_move(const WindowEvent& event);

/// Menu moves, with a held direction repeating.
class MenuInput {
public:
    /// The move that the event presses. Give it every event, so that it sees releases.
    std::optional<MenuMove> handle(const TimedEvent& timed);
    /// The held direction, if it is due again. Call it once a frame.
    std::optional<MenuMove> repeat(Milliseconds now);

    /// While a direction is held, frames must keep coming.
    [[nodiscard]] bool repeating() const { return held_.has_value(); }
    /// For a screen that is being covered, and will miss the release.
    void forget() { held_.reset(); }

private:
    std::optional<MenuMove> held_;
    Milliseconds due_{0};
};

/// Accumulates a touchpad's fractional wheel steps.
class WheelSteps {
public:
    /// The whole steps that `turn` completes. The rest is kept.
    [[nodiscard]] int take(double turn) {
        double whole = 0;
        rest_ = std::modf(rest_ + turn, &whole);
        return static_cast<int>(whole);
    }

private:
    double rest_ = 0;
};

[[nodiscard]] bool contains(const CanvasRect& rect, PixelPoint point);
/// Where `event` moves the pointer to, and where it presses the left button.
[[nodiscard]] std::optional<PixelPoint> hover_of(const WindowEvent& event);
[[nodiscard]] std::optional<PixelPoint> click_of(const WindowEvent& event);
[[nodiscard]] bool clicks(const WindowEvent& event, const CanvasRect& rect);

}  // namespace skewfall::game
