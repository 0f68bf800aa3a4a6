#pragma once

#include <memory>

#include <game/app/play/bot_player.hpp>
#include <game/app/play/game_choice.hpp>
#include <game/board/game_view.hpp>

namespace skewfall::game {

/// The bot playing one game after another in a well with no panels. The games are silent and are not saved.
class Demo {
public:
    /// `style` must outlive the demo.
    Demo(ViewStyle& style, std::shared_ptr<const GameFile> file);

    /// The game pauses while this is not called.
    void update(Milliseconds now);
    /// Draws the well at the bottom of `area`.
    void draw(Painter& painter, const CanvasRect& area);

private:
    struct Round {
        Round(ViewStyle& style, const GameChoice& choice);

        Session session;
        rules::Bot bot;
        GameView view;
        Milliseconds time{0};
    };

    ViewStyle& style_;
    GameChoice choice_;
    std::unique_ptr<Round> round_;
    Milliseconds updated_{0};
};

}  // namespace skewfall::game
