#pragma once

#include <string_view>

#include <skewfall/profile/frame_record.hpp>

namespace skewfall {

/// One sentence on what keeps the frame's scenes off the fast path, or nothing if they are on it. Of several causes it
/// names the one that is likely to cost most. It judges by what was drawn, so a fast GPU gets the same answer.
[[nodiscard]] std::string_view slow_path_cause(const FrameRecord& frame);

}  // namespace skewfall
