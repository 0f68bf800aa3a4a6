#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include <skewfall/core/result.hpp>

#include <game/replay/record.hpp>

// The bytes of a replay, which docs/replays.md describes.

namespace skewfall::game {

[[nodiscard]] std::string encode_replay(const Replay& replay);

/// Any bytes give either an error or a playable game. `file` is named in the error.
Result<Replay> decode_replay(std::string_view bytes, const std::filesystem::path& file = {});
Result<Replay> load_replay(const std::filesystem::path& file);

/// Reads only the header, and checks the file's length. A file from before version 3 is read whole.
Result<Record> load_record(const std::filesystem::path& file);

}  // namespace skewfall::game
