#include <algorithm>

#include <skewfall/profile/detail/overlay_breakdown.hpp>

namespace skewfall::detail {

void Breakdown::clear() {
    rows_.clear();
    frames_ = 0;
}

void Breakdown::add_scopes(const FrameRecord& frame) {
    start_frame();
    Nanoseconds other = frame.duration - frame.idle;
    add("idle", 0, frame.idle);
    for (const ScopeTime& scope : frame.scopes) {
        add(scope.name, scope.depth, scope.duration);
        if (scope.depth == 0) other -= scope.duration;
    }
    add("other", 0, std::max(other, Nanoseconds{}));
}

void Breakdown::add_passes(const FrameRecord& frame) {
    if (!frame.gpu) return;
    start_frame();
    for (const PassTime& pass : frame.passes) add(pass.name, 0, pass.duration);
}

Nanoseconds Breakdown::mean(const Row& row) const { return row.total / std::max(frames_, 1); }

Nanoseconds Breakdown::mean_before_last(const Row& row) const {
    return (row.total - row.last) / std::max(frames_ - 1, 1);
}

Nanoseconds Breakdown::mean_of(std::string_view name) const {
    Nanoseconds sum{};
    for (const Row& row : rows_)
        if (row.name == name) sum += mean(row);
    return sum;
}

Nanoseconds Breakdown::mean() const {
    Nanoseconds sum{};
    for (const Row& row : rows_)
        if (row.depth == 0) sum += mean(row);
    return sum;
}

void Breakdown::start_frame() {
    ++frames_;
    path_.clear();
    for (Row& row : rows_) row.last = {};
}

void Breakdown::add(std::string_view name, int depth, Nanoseconds duration) {
    depth = std::clamp(depth, 0, static_cast<int>(path_.size()));
    path_.resize(depth);

    // Look through the parent's rows. A new one goes at their end, which moves none of the rows on the path.
    const auto inside_parent = rows_.begin() + (path_.empty() ? 0 : path_.back() + 1);
    auto row = std::find_if(inside_parent, rows_.end(), [&](const Row& other) {
        return other.depth < depth || (other.depth == depth && other.name == name);
    });
    if (row == rows_.end() || row->depth < depth) row = rows_.insert(row, {.name = name, .depth = depth});
    path_.push_back(row - rows_.begin());

    row->total += duration;
    row->last += duration;
    row->worst = std::max(row->worst, row->last);
}

}  // namespace skewfall::detail
