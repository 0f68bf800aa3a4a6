#pragma once

#include <skewfall/profile/detail/overlay_study.hpp>
#include <skewfall/profile/detail/overlay_tools.hpp>

// The overlay's windows. Call these inside `Gui::draw`.

namespace skewfall::detail {

void compact_panel(const FrameStudy& study);

/// A panel at each side, which leaves the middle of the picture clear: all the frames on the left, and on the right
/// where their time goes.
void full_panels(FrameStudy& study, RendererTools& tools);

}  // namespace skewfall::detail
