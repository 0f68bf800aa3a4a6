#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include <skewfall/core/time.hpp>

#include <game/rules/game.hpp>

namespace skewfall::game {

using Date = std::chrono::sys_time<Milliseconds>;

/// A game's clock stops here, which bounds the work of recomputing any replay.
inline constexpr std::chrono::hours longest_game{100};

struct RecordedInput {
    Milliseconds time{0};  ///< On the game's clock.
    rules::Input input;

    bool operator==(const RecordedInput&) const = default;
};

struct Outcome {
    std::int64_t score = 0;
    int lines = 0;
    int pieces = 0;
    int level = 1;
    Milliseconds time{0};
    std::optional<rules::Ending> ending;  ///< None if it is still going, or the player ended it.

    bool operator==(const Outcome&) const = default;
};

/// How a game differs from one that was played in one go.
struct Interruptions {
    bool paused = false;                ///< It went on after a pause.
    bool continued = false;             ///< It was left, and went on later.
    std::optional<Outcome> taken_over;  ///< Where a replay stood when the player took it over.

    bool operator==(const Interruptions&) const = default;
};

/// Everything needed to play a game again, and its outcome.
struct Replay {
    rules::Mode mode;
    rules::Handling handling;
    rules::Seed seed = 0;
    std::vector<RecordedInput> inputs;  ///< In order, and none after `outcome.time`.
    Outcome outcome;
    Date date;  ///< When it was last played.
    bool bot = false;
    std::string file_name;           ///< Its name in an Archive. Not stored in the file.
    bool seed_given = false;         ///< The player chose the seed, so a restart uses it again.
    std::uint64_t mode_file_id = 0;  ///< See `id_of_mode_file`. 0 if it is not known.
    Interruptions interruptions;

    std::string picks;  ///< The options that the player chose, for a restart: see `picks_text`.

    bool operator==(const Replay&) const = default;
};

/// A game that has not begun, with a unique file name.
[[nodiscard]] Replay new_game(rules::Mode mode, rules::Handling handling, rules::Seed seed, bool bot = false);

/// A new game, for a person, that is `replay` up to `moment`. That is the outcome of playing `replay` until some time.
[[nodiscard]] Replay take_over(Replay replay, const Outcome& moment);

/// Whether a piece has locked, apart from those of a replay that was taken over.
[[nodiscard]] bool has_own_pieces(const Replay& replay);
[[nodiscard]] std::int64_t count_presses(const Replay& replay);

/// Tells apart the files of modes that play alike but look different. It is a checksum of the path, so that a shared
/// replay does not name the player's folders. 0 for an empty path.
[[nodiscard]] std::uint64_t id_of_mode_file(const std::filesystem::path& file);

[[nodiscard]] Outcome outcome_of(const rules::Game& game);
/// A name for a replay. The UTC time sorts the names, and 64 random bits prevent collisions between programs.
[[nodiscard]] std::string fresh_file_name(Date date);

[[nodiscard]] Date date_now();

}  // namespace skewfall::game
