#pragma once

#include <string_view>

#include <game/replay/review.hpp>
#include <game/ui/ui_painter.hpp>

namespace skewfall::game {

/// The row above a `ReplayBar`: steps by piece and by mark, the player's keys, and a way to play on.
struct ReviewBar {
    struct State {
        const PlayerLog& log;
        const rules::Game& game;
        Milliseconds time{0};
        bool playing = false;  ///< If not, the keys of the present piece are listed in order.
        std::string_view player;
        std::string_view action;
        PixelPoint pointer;
    };

    /// Two buttons, with a label between them.
    struct Stepper {
        CanvasRect back;
        CanvasRect on;
    };

    /// In units.
    static constexpr float height = 38;

    CanvasRect panel;
    CanvasRect player;  ///< No width unless there are several players.
    Stepper piece;
    Stepper mark;
    CanvasRect keys;
    CanvasRect action;

    /// As wide as `below`.
    [[nodiscard]] static ReviewBar above(const UiPainter& ui, const CanvasRect& below, bool has_players);

    void draw(const UiPainter& ui, const State& state) const;
};

}  // namespace skewfall::game
