#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include <game/board/attack_flights.hpp>
#include <game/board/game_view.hpp>
#include <game/board/match_layout.hpp>
#include <game/rules/match.hpp>

namespace skewfall::game {

/// Draws a round of a match: each board with its panels, the attacks between them, and the score. `style`, `file` and
/// `round` must outlive it.
class MatchView {
public:
    /// `names` has one for each board. `before` is where the match stood as the round began: the view itself adds the
    /// round's win.
    MatchView(ViewStyle& style, const GameFile& file, const rules::Round& round, std::vector<std::string> names,
              const rules::Standing& before);

    /// Rebuilds the view after the round has jumped or been assigned to. Clear its events first.
    void reset(const rules::Standing& before);
    /// Acts on the round's events, which the caller must then clear. `time` is on the round's clock; it may be
    /// negative, and goes on after the verdict. A board that is behind it is shown at its own time.
    void follow(Milliseconds time);
    /// `layout` is from `lay_out_match`, with the same style.
    void draw(Painter& painter, const MatchLayout& layout);

    [[nodiscard]] const AttackFlights& flights() const { return *flights_; }

private:
    struct Seat {
        std::string name;
        std::optional<GameView> view;
        Milliseconds time{0};  ///< The game's, but it goes on after the game or the round has ended.
        int wins_before = 0;
    };

    void launch_flights(std::size_t board);
    void draw_header(const UiPainter& ui, const CanvasRect& header) const;
    [[nodiscard]] bool has_won(std::size_t board) const { return verdict_ && verdict_->winner == board; }

    ViewStyle& style_;
    const GameFile& file_;
    const rules::Round& round_;
    std::array<Seat, rules::most_boards> seats_;
    std::optional<AttackFlights> flights_;
    std::optional<rules::Verdict> verdict_;
    int rounds_before_ = 0;
    Milliseconds time_{0};
    int revision_ = 0;  ///< Of `style_`, when `flights_` was made.
};

}  // namespace skewfall::game
