#pragma once

#include <tools/studio/transport.hpp>
#include <tools/studio/widgets.hpp>

namespace skewfall::studio {

[[nodiscard]] float transport_bar_height();

/// Play, pause, step and speed, under a scrubber.
void transport_bar(const Area& area, Transport& transport, const TimeSpan& span);

}  // namespace skewfall::studio
