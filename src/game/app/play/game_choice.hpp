#pragma once

#include <memory>
#include <optional>

#include <game/modes/mode_file.hpp>
#include <game/replay/replay.hpp>
#include <game/storage/settings.hpp>

namespace skewfall::game {

/// Which game to play, and to play again.
struct GameChoice {
    std::shared_ptr<const GameFile> file;
    std::optional<rules::Seed> seed;  ///< With none, each game has a new one.
    bool countdown = false;
    bool bot = false;
    Picks picks;  ///< A seed among them comes before `seed`, and has bests of its own.
};

/// The same for everyone on one day in UTC.
[[nodiscard]] rules::Seed seed_of_day(Date date);

/// The mode of `file` as `picks` make it on `date`.
[[nodiscard]] rules::Mode picked_mode(const GameFile& file, const Picks& picks, Date date);

/// `picks` with `seed`, if there is one.
[[nodiscard]] Picks with_seed(Picks picks, std::optional<rules::Seed> seed);

[[nodiscard]] rules::Seed fresh_seed();

/// A new game of `choice`, with the player's rotation and handling.
[[nodiscard]] Replay begin_game(const GameChoice& choice, const Settings& settings);

}  // namespace skewfall::game
