#pragma once

#include <span>
#include <string_view>

#include <skewfall/core/time.hpp>

#include <game/replay/review.hpp>
#include <game/ui/ui_painter.hpp>

namespace skewfall::game {

/// The controls under a replay: where each is, and how they are drawn.
struct ReplayBar {
    struct State {
        Milliseconds time{0};
        Milliseconds length{0};
        bool playing = false;
        std::string_view speed;
        PixelPoint pointer;
        std::span<const Milliseconds> round_starts;
        std::span<const PlayedPiece> pieces;
    };

    /// In units.
    static constexpr float height = 44;

    CanvasRect panel;
    CanvasRect play;
    CanvasRect track;  ///< As high as the panel, to be easy to hit.
    CanvasRect slower;
    CanvasRect faster;

    /// Centred in `strip`.
    [[nodiscard]] static ReplayBar in(const UiPainter& ui, const CanvasRect& strip);

    /// The time under `point`, clamped to the track.
    [[nodiscard]] Milliseconds time_at(PixelPoint point, Milliseconds length) const;
    void draw(const UiPainter& ui, const State& state) const;
};

}  // namespace skewfall::game
