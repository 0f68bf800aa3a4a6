#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <skewfall/core/result.hpp>

#include <game/fumen/fumen.hpp>
#include <game/rules/game.hpp>

namespace skewfall::game {

/// A game between two pieces.
struct PracticePosition {
    rules::Board board;
    std::vector<rules::FigureIndex> queue;  ///< From the piece in play.
    std::size_t given = 0;                  ///< How many of `queue` were chosen. The rest were dealt at random.
    std::optional<rules::FigureIndex> held;
    rules::Tally tally;

    bool operator==(const PracticePosition&) const = default;
};

/// The well, figures and scoring of `mode`, with no gravity, timed lock, goal or garbage.
[[nodiscard]] rules::Mode practice_mode(const rules::Mode& mode = {});

/// What the player of `game` sees. Any clear in progress is finished first.
[[nodiscard]] PracticePosition position_in(rules::Game game);

/// Plays on until there is a piece, or the game is over.
void finish_clear(rules::Game& game);

/// A quiz in the page's comment gives the queue and hold. Otherwise the page's piece, if any, is dealt first.
/// The mode must be one that `takes_fumens`.
[[nodiscard]] PracticePosition position_on(const FumenPage& page, const rules::Mode& mode);
[[nodiscard]] bool takes_fumens(const rules::Mode& mode);

/// With the hold and queue as a quiz, if the figures have a fumen's letters. Nothing if the board does not fit.
[[nodiscard]] std::optional<std::string> fumen_of(const PracticePosition& position, const rules::Mode& mode);

/// The figures that `letters` name, in any case. Spaces and commas are skipped.
Result<std::vector<rules::FigureIndex>> read_figures_named(std::string_view letters, const rules::Mode& mode);

/// The hold and queue as a player types them: `[L]TIO`. It has the chosen pieces, and at least those that show.
[[nodiscard]] std::string queue_text(const PracticePosition& position, const rules::Mode& mode);
Result<PracticePosition> with_queue(PracticePosition position, std::string_view text, const rules::Mode& mode);

}  // namespace skewfall::game
