#pragma once

#include <studio/transport.hpp>
#include <studio/widgets.hpp>

namespace skewfall::studio {

[[nodiscard]] float transport_bar_height();

/// Play, pause, step and speed, over a timeline to scrub.
void transport_bar(const Area& area, Transport& transport, const Timeline& timeline);

}  // namespace skewfall::studio
