#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include <skewfall/profile/frame_record.hpp>

namespace skewfall::detail {

/// Where the time of a run of frames went: a tree in which spans of one name under one parent are added together.
class Breakdown {
public:
    struct Row {
        std::string_view name;
        int depth = 0;
        Nanoseconds total{};  ///< Over all the frames.
        Nanoseconds worst{};  ///< In any one frame.
        Nanoseconds last{};   ///< In the frame added last.
    };

    void clear();

    /// Adds a frame's scopes, its idle time, and as "other" what they leave of it. So the top rows add up to the frame.
    void add_scopes(const FrameRecord& frame);

    /// Adds a frame's GPU passes, unless they have yet to arrive.
    void add_passes(const FrameRecord& frame);

    /// Each row is followed by those inside it.
    [[nodiscard]] std::span<const Row> rows() const { return rows_; }

    [[nodiscard]] Nanoseconds mean(const Row& row) const;
    [[nodiscard]] Nanoseconds mean_before_last(const Row& row) const;

    /// The mean of all the rows called `name`, added together.
    [[nodiscard]] Nanoseconds mean_of(std::string_view name) const;

    /// The sum of the top rows' means.
    [[nodiscard]] Nanoseconds mean() const;

private:
    void start_frame();
    void add(std::string_view name, int depth, Nanoseconds duration);

    std::vector<Row> rows_;
    std::vector<std::size_t> path_;  ///< The rows of the span added last and of those round it, outermost first.
    int frames_ = 0;
};

}  // namespace skewfall::detail
