#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include <game/replay/replay.hpp>

namespace skewfall::game {

/// The header of a replay file: enough to list the game and to rank it.
struct Record {
    std::filesystem::path file;
    std::string mode_name;
    std::uint64_t mode_key = 0;  ///< See `key_of`.
    bool ranked_by_time = false;
    bool bot = false;
    Date date;
    Outcome outcome;

    bool operator==(const Record&) const = default;
};

[[nodiscard]] Record record_of(const Replay& replay, std::filesystem::path file = {});

/// Equal for two modes only if they have the same name and rules. The player's choice of rotation is ignored.
[[nodiscard]] std::uint64_t key_of(const rules::Mode& mode);

/// Whether a game can be a personal best: a person played it, and if its time is what matters, reached the goal.
[[nodiscard]] bool counts(const Record& record);

/// Whether `record` is better than `other`. Both must count, and be of one mode. The earlier game wins a tie.
[[nodiscard]] bool beats(const Record& record, const Record& other);

}  // namespace skewfall::game
