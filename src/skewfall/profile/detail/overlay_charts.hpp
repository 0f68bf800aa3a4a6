#pragma once

#include <cstddef>
#include <optional>

#include <skewfall/profile/detail/overlay_study.hpp>

// Each chart is a Dear ImGui item that fills the window's width. Heights are in lines of text.

namespace skewfall::detail {

/// The frames at [first, first + count) of a history. Those before its start are blank.
struct FrameRange {
    std::ptrdiff_t first = 0;
    std::ptrdiff_t count = 0;
};

/// As many frames as the window has room to show one by one: the latest, or else the page that holds the picked one.
[[nodiscard]] FrameRange close_range(const FrameStudy& study);

/// The whole capacity of the history.
[[nodiscard]] FrameRange whole_range(const FrameHistory& history);

/// The length of the longest frame in `range`; zero if it has none.
[[nodiscard]] Nanoseconds slowest_time(const FrameHistory& history, FrameRange range);

/// Frame times as bars, with the budget marked and stutters in red. The scale fits the longest. Where frames outnumber
/// bars, a bar is the slowest of its frames. Returns the index of a frame that the pointer is pressing.
std::optional<std::size_t> frame_graph(const char* id, const FrameStudy& study, FrameRange range, float lines);

/// A histogram of frame times. Heights are logarithmic, so that one slow frame shows beside a thousand others.
void frame_histogram(const FrameStudy& study, float lines);

/// A frame's scopes along its length, each under the one that it is inside.
void flame_chart(const FrameRecord& frame, int levels);

/// The colour of the scope or pass called `name`, the same in every chart and table.
[[nodiscard]] unsigned scope_color(std::string_view name);

}  // namespace skewfall::detail
