#pragma once

#include <memory>

#include <game/board/backdrop.hpp>
#include <game/board/game_view.hpp>
#include <game/replay/playhead.hpp>
#include <game/storage/settings.hpp>

namespace skewfall::cli {

/// A replay on the game's own screen, without the controls for watching it. Draw and destroy it with the painter's
/// context current.
class ReplayPicture {
public:
    /// `replay` must have its true outcome. It and `theme` must outlive this. The first picture is to be of `start`.
    ReplayPicture(const game::Replay& replay, const game::Theme& theme, std::shared_ptr<const game::GameFile> mode,
                  const game::Settings& settings, Milliseconds start);

    /// Covers the painter's target. `time` must not go back. After the game's end, only its animations go on.
    void draw(game::Painter& painter, Milliseconds time);

private:
    void draw_header(game::Painter& painter, const game::Layout& layout) const;

    const game::Replay& replay_;
    std::shared_ptr<const game::GameFile> mode_;
    game::ViewStyle style_;
    game::Backdrop backdrop_{style_};
    game::Playhead playhead_{replay_};
    game::GameView view_{style_, *mode_, playhead_.game()};
};

}  // namespace skewfall::cli
