#pragma once

#include <memory>

#include <game/board/backdrop.hpp>
#include <game/board/view_style.hpp>
#include <game/modes/mode_file.hpp>
#include <game/sound/sounds.hpp>

namespace skewfall::preview {

/// A theme on the game's own screen, backdrop included, while the bot plays. The game is always the same, so it can be
/// scrubbed. Draw and destroy it with the painter's context current.
class GamePreview {
public:
    /// The game starts again after this long.
    static constexpr Milliseconds period{30'000};

    explicit GamePreview(std::shared_ptr<const game::Theme> theme);
    GamePreview(const GamePreview&) = delete;
    GamePreview& operator=(const GamePreview&) = delete;
    ~GamePreview();

    /// Accepts any time that is not negative, in any order. A short step forward plays its effects on `sounds`, if
    /// given.
    void seek(Milliseconds time, game::Sounds* sounds = nullptr);
    /// Covers the painter's target, which must be bound, and leaves the painter with the theme's font.
    void draw(game::Painter& painter);

private:
    struct Round;

    std::shared_ptr<const game::Theme> theme_;
    game::ViewStyle style_{*theme_};
    game::Backdrop backdrop_{style_};
    game::GameFile file_;
    std::unique_ptr<Round> round_;
    Milliseconds time_{0};  ///< Within the period.
};

}  // namespace skewfall::preview
