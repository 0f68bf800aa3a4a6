#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <game/replay/bytes.hpp>
#include <game/replay/match_replay.hpp>

// Timed inputs and steps as bytes, for files and for the network. Most take one or two bytes.

namespace skewfall::game {

/// `before` is the time of the step before, which must not be later.
void write_step(ByteWriter& out, const RecordedStep& step, Milliseconds before);
/// Throws as ByteReader does, also for a step after `end`. Without `has_held`, as before version 3, a direction that
/// was held in the countdown has no time after it.
[[nodiscard]] RecordedStep read_step(ByteReader& in, Milliseconds before, Milliseconds end, bool has_held = true);

/// A count, and then the steps, which are in order and none before `start`.
void write_steps(ByteWriter& out, std::span<const RecordedStep> steps, Milliseconds start = {});
/// The steps are in order, from `start`, which is not negative, to `end`. A `Receive` is from a board below
/// `rules::most_boards`. Throws as ByteReader does, also for more than `most` steps.
[[nodiscard]] std::vector<RecordedStep> read_steps(ByteReader& in, Milliseconds start, Milliseconds end,
                                                   std::size_t most);

}  // namespace skewfall::game
