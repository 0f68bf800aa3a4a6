#pragma once

#include <optional>

#include <skewfall/geometry/cabinet.hpp>

namespace skewfall::studio {

/// Edits `chosen`, which is empty while the file's `own` projection applies.
void projection_controls(std::optional<Cabinet>& chosen, const Cabinet& own);

}  // namespace skewfall::studio
