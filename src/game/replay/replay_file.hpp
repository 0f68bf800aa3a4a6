#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include <skewfall/core/result.hpp>

#include <game/replay/record.hpp>

// The bytes of a replay, which docs/replays.md describes.

namespace skewfall::game {

[[nodiscard]] std::string encode_replay(const Replay& replay);
/// `match` has at least one round.
[[nodiscard]] std::string encode_replay(const MatchReplay& match);

/// Any bytes give either an error or a playable game or match. `file` is named in the error.
Result<AnyReplay> decode_any_replay(std::string_view bytes, const std::filesystem::path& file = {});
Result<AnyReplay> load_any_replay(const std::filesystem::path& file);

/// `replay`, or an error if it is a match.
Result<Replay> solo_game(Result<AnyReplay> replay, const std::filesystem::path& file);

inline Result<Replay> decode_replay(std::string_view bytes, const std::filesystem::path& file = {}) {
    return solo_game(decode_any_replay(bytes, file), file);
}
inline Result<Replay> load_replay(const std::filesystem::path& file) { return solo_game(load_any_replay(file), file); }

/// Reads only the header, and checks the file's length. A file from before version 3 is read whole.
Result<Record> load_record(const std::filesystem::path& file);

}  // namespace skewfall::game
