#pragma once

#include <utility>

#include <game/app/play/bot_player.hpp>
#include <game/app/play/countdown.hpp>
#include <game/app/play/game_choice.hpp>
#include <game/app/play/player_keys.hpp>
#include <game/app/screens/pause_screen.hpp>
#include <game/board/game_view.hpp>
#include <game/storage/autosave.hpp>
#include <game/storage/best_gap.hpp>

namespace skewfall::game {

/// One game, played by a person or the bot. Its clock runs only while it is the top screen.
class PlayScreen final : public Screen {
public:
    PlayScreen(Context& context, const GameChoice& choice)
        : PlayScreen{context, choice, begin_game(choice, context.settings)} {}
    /// Carries on with `game`, which must be of the choice's mode.
    PlayScreen(Context& context, GameChoice choice, Replay game);

    void activate(Milliseconds now) override;
    void deactivate(Milliseconds now) override;
    void relabel() override;
    void handle(const TimedEvent& timed) override;
    void update(Milliseconds now) override;
    void draw(Painter& painter, Milliseconds now) override;

    [[nodiscard]] const Session& session() const { return session_; }

private:
    [[nodiscard]] std::pair<rules::Handling, rules::RotationChoice> handling_in_settings() const {
        return {context_.settings.handling, context_.settings.rotation()};
    }
    void play_until(Milliseconds now);
    void begin(Milliseconds now);
    [[nodiscard]] bool interrupts(const WindowEvent& event) const;
    void restart();
    void show_result();
    void look_up_best();
    [[nodiscard]] GameExits exits();
    void draw_header(const UiPainter& ui, const Layout& layout) const;
    void draw_progress(const UiPainter& ui, const Layout& layout) const;
    void draw_hints(const UiPainter& ui, const Layout& layout);

    Context& context_;
    GameChoice choice_;
    std::shared_ptr<const LiveMode> mode_;
    Session session_;
    Autosave autosave_{context_.archive, session_};
    GameView view_;
    PlayerKeys keys_{context_.settings.bindings,
                     [this](rules::Input input, Milliseconds now) { session_.apply(input, now); }};
    std::optional<rules::Bot> bot_;
    std::optional<Countdown> countdown_;      ///< Only while this is the top screen.
    std::optional<Milliseconds> focus_lost_;  ///< When a loss of focus paused the game.
    /// Of a game that has just been taken over: how it began, for a restart.
    std::optional<Replay> taken_over_;
    bool begun_ = false;
    /// Kept in order to detect a change in the settings.
    std::pair<rules::Handling, rules::RotationChoice> chosen_handling_ = handling_in_settings();

    ShortText standing_;  ///< Under the mode's name.
    bool best_known_ = false;
    std::optional<BestGap> best_gap_;
    std::optional<std::int64_t> gap_;
    std::vector<Hint> play_hints_;
    std::vector<Hint> menu_hints_;
    CanvasRect pause_button_;
};

/// Closes every screen and carries on with `game`, after a countdown.
void carry_on(Context& context, Replay game);
/// Closes every screen and carries on with one of `Archive::kept`, after a countdown; or reports why it cannot.
void continue_game(Context& context, const Record& kept);

}  // namespace skewfall::game
