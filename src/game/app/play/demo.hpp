#pragma once

#include <memory>

#include <game/app/play/bot_player.hpp>
#include <game/app/play/game_choice.hpp>
#include <game/board/game_view.hpp>

namespace skewfall::game {

/// The bot playing for show, in a bare well: game after game, none of them heard or saved.
class Demo {
public:
    /// The stage must outlive it.
    Demo(ViewStyle& style, std::shared_ptr<const GameFile> file);

    /// It rests while it is not called.
    void update(Milliseconds now);
    /// The well stands on the foot of `area`.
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
