#pragma once

#include <bitset>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <game/app/context.hpp>
#include <game/app/play/countdown.hpp>
#include <game/app/play/player_keys.hpp>
#include <game/app/screens/match/match_dialogs.hpp>
#include <game/board/match_view.hpp>
#include <game/replay/live_match.hpp>

namespace skewfall::game {

/// A board that a person plays at this machine.
struct LocalSeat {
    std::size_t board = 0;
    /// With none, the player has their usual bindings, on the keyboard and on every pad.
    std::optional<Bindings> bindings;
    /// With `bindings`: the `Pad::slot` that is theirs. With none, they use the keyboard.
    std::optional<int> pad;
};

/// The best known key or button for each action that `mode` allows.
[[nodiscard]] std::vector<Hint> keys_of(const Context& context, const LocalSeat& seat, const rules::Mode& mode);

/// Any match in real time: its countdowns, rounds, dialogs and rematches. It saves each match in which a piece was
/// placed. Leaving goes back to the screen under it, or else to the title.
class MatchScreen final : public Screen {
public:
    /// `file` has the art for the match's mode. `seats` is empty for a match that is only watched.
    MatchScreen(Context& context, std::shared_ptr<const GameFile> file, std::shared_ptr<LiveMatch> match,
                std::vector<LocalSeat> seats);
    /// Leaves the match, if it is not over.
    ~MatchScreen() override;

    void activate(Milliseconds now) override;
    void deactivate(Milliseconds now) override;
    void relabel() override;
    void handle(const TimedEvent& timed) override;
    void update(Milliseconds now) override;
    void draw(Painter& painter, Milliseconds now) override;
    [[nodiscard]] bool ignores_quit() const override { return seats_.size() > 1; }
    [[nodiscard]] bool runs_when_covered() const override { return !can_pause_; }

    [[nodiscard]] const LiveMatch& match() const { return *match_; }

private:
    struct Player {
        PlayerKeys keys;
        std::vector<Button> pad_held;  ///< For a player with a pad of their own.
    };

    [[nodiscard]] const Bindings& bindings_of(const LocalSeat& seat) const {
        return seat.bindings ? *seat.bindings : context_.settings.bindings;
    }
    [[nodiscard]] const rules::Round& round() const { return match_->recorder().round(); }
    [[nodiscard]] bool interrupts(const WindowEvent& event) const;
    void play_until(Milliseconds now);
    void begin_play(Milliseconds now);
    void give_to_player(std::size_t index, const TimedEvent& timed);
    void follow_rounds();
    void leave_match();
    void save();
    void rematch();
    void close();
    [[nodiscard]] MatchExits exits();
    void draw_header(const UiPainter& ui, const CanvasRect& header);
    void draw_countdowns(Painter& painter, const MatchLayout& layout, Milliseconds now) const;

    Context& context_;
    std::shared_ptr<const LiveMode> mode_;
    std::shared_ptr<LiveMatch> match_;
    const std::vector<LocalSeat> seats_;
    std::vector<Player> players_;  ///< One for each of `seats_`.
    std::bitset<rules::most_boards> own_boards_;
    std::optional<MatchView> view_;
    std::string shown_match_;  ///< Its `MatchReplay::file_name`.
    std::size_t shown_round_ = 0;

    Countdown countdown_;                     ///< On the round's clock.
    std::optional<Countdown> resuming_;       ///< After a pause, on the wall clock.
    std::optional<Milliseconds> focus_lost_;  ///< When a loss of focus paused the match.
    std::optional<Milliseconds> over_at_;
    Milliseconds now_{0};  ///< The latest that the match has been given.
    bool on_top_ = false;
    bool can_pause_ = true;
    bool paused_ = false;
    bool playing_ = false;  ///< Whether buttons go to the boards.
    bool saved_ = false;
    bool result_shown_ = false;

    std::vector<PlayerHints> key_hints_;  ///< One for each of `seats_`.
    std::vector<Hint> menu_hints_;
    std::string status_;
    CanvasRect pause_button_;
};

}  // namespace skewfall::game
