#pragma once

#include <memory>

#include <game/app/play/replay_view.hpp>
#include <game/board/backdrop.hpp>
#include <game/storage/settings.hpp>

namespace skewfall::cli {

/// A replay on the game's own screen, without the controls for watching it. Draw and destroy it with the painter's
/// context current.
class ReplayPicture {
public:
    /// A game must have its true outcome. `theme` must outlive this. The first picture is to be of `start`.
    ReplayPicture(game::AnyReplay replay, const game::Theme& theme, std::shared_ptr<const game::GameFile> mode,
                  const game::Settings& settings, Milliseconds start);

    /// Covers the painter's target. `time` must not go back. After the game's end, only its animations go on.
    void draw(game::Painter& painter, Milliseconds time);

private:
    void draw_header(game::Painter& painter, const game::ReplayView::Places& places) const;

    game::ViewStyle style_;
    game::Backdrop backdrop_{style_};
    std::unique_ptr<game::ReplayView> view_;
};

}  // namespace skewfall::cli
