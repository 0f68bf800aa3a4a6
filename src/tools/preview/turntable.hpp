#pragma once

#include <skewfall/geometry/view.hpp>

#include <tools/preview/loop.hpp>

namespace skewfall::preview {

/// `view`, whose projection is an Orbit, after the blocks have made `turns` on a turntable. The light stays with the
/// viewer.
[[nodiscard]] View on_turntable(View view, double turns);

/// Even frames that last for one turn: about six seconds, and a whole number of the loops of `plan`.
[[nodiscard]] LoopPlan turntable_plan(LoopPlan plan);

}  // namespace skewfall::preview
