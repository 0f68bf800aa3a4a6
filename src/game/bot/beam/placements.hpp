#pragma once

#include <vector>

#include <game/bot/beam/shape.hpp>

namespace skewfall::rules::beam {

/// Replaces `found` with every place where a piece at `from`, which must fit, can come to rest. No two cover the same
/// cells. `ceiling` is the board's height, and `wedged` is `AttackTable::wedged_spin`.
void find_placements(const Field& field, int ceiling, const Shape& shape, const Placement& from, Spin wedged,
                     std::vector<Placement>& found);

}  // namespace skewfall::rules::beam
