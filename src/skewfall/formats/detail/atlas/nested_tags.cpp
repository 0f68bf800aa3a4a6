#include <algorithm>
#include <cstdint>
#include <iterator>
#include <utility>

#include <skewfall/formats/detail/atlas/nested_tags.hpp>
#include <support/limits.hpp>
#include <support/load_scope.hpp>

namespace skewfall::detail {
namespace {

/// How many one-way passes a tag makes inside another. A ping-pong with no count goes there and back.
Loops inner_pass_count(const Tag& tag) {
    if (tag.repeat > 0) return tag.repeat;
    return tag.is_ping_pong() && tag.from < tag.to ? 2 : 1;
}

/// All the passes of an inner tag, when it is entered going forward.
std::vector<std::size_t> repeated_passes(const Tag& tag, const std::vector<std::size_t>& forward,
                                         const std::vector<std::size_t>& backward) {
    charge(Cost::parts, std::uint64_t{inner_pass_count(tag)} * forward.size());
    std::vector<std::size_t> order;
    for (Loops pass = 0; pass < inner_pass_count(tag); ++pass) {
        const bool returns = tag.is_ping_pong() && pass % 2 == 1;
        const std::vector<std::size_t>& way = returns == tag.starts_backward() ? forward : backward;
        const bool shares_turn = tag.is_ping_pong() && pass > 0 && way.size() > 1;
        order.insert(order.end(), way.begin() + (shares_turn ? 1 : 0), way.end());
    }
    return order;
}

/// One pass over `frames` each way. `inner` are sorted, and none overlaps another in part.
TagPasses passes_through(std::span<const NumberedFrame> frames, std::span<const Tag* const> inner) {
    TagPasses passes;  // The backward pass is built from the end, and reversed last.
    for (auto frame = frames.begin(); frame != frames.end();) {
        if (inner.empty() || frame->number < inner.front()->from) {
            passes.forward.push_back(frame->index);
            passes.backward.push_back(frame->index);
            ++frame;
            continue;
        }
        const Tag& tag = *inner.front();
        const auto frames_end = std::ranges::upper_bound(frame, frames.end(), tag.to, {}, &NumberedFrame::number);
        const auto inner_end = std::ranges::upper_bound(inner, tag.to, {}, &Tag::from);
        if (frame != frames_end) {
            const auto [there, back] = passes_through({frame, frames_end}, {inner.begin() + 1, inner_end});
            std::ranges::copy(repeated_passes(tag, there, back), std::back_inserter(passes.forward));
            std::ranges::reverse_copy(repeated_passes(tag, back, there), std::back_inserter(passes.backward));
        }
        frame = frames_end;
        inner = {inner_end, inner.end()};
    }
    std::ranges::reverse(passes.backward);
    return passes;
}

}  // namespace

NestedTags::NestedTags(std::span<const Tag> tags) {
    std::ranges::copy_if(tags, std::back_inserter(tags_),
                         [](const Tag& tag) { return tag.starts_backward() || inner_pass_count(tag) > 1; });
    std::ranges::stable_sort(
        tags_, [](const Tag& a, const Tag& b) { return std::pair{a.from, b.to} < std::pair{b.from, a.to}; });
}

std::vector<const Tag*> NestedTags::inside(const Tag& outer) const {
    std::vector<const Tag*> inner;
    std::vector<std::size_t> open_ends;
    for (auto tag = std::ranges::lower_bound(tags_, outer.from, {}, &Tag::from);
         tag != tags_.end() && tag->from <= outer.to; ++tag) {
        charge(Cost::steps, 1);
        if (tag->to > outer.to || (tag->from == outer.from && tag->to == outer.to)) continue;
        while (!open_ends.empty() && open_ends.back() < tag->from) open_ends.pop_back();
        if ((!open_ends.empty() && open_ends.back() < tag->to) || std::ssize(open_ends) == deepest_nesting) return {};
        open_ends.push_back(tag->to);
        inner.push_back(&*tag);
    }
    return inner;
}

AtlasClip NestedTags::clip(const Tag& tag, std::span<const NumberedFrame> own,
                           const std::vector<AtlasFrame>& frames) const {
    expect(!own.empty(), "NestedTags::clip: expected a frame");
    return clip_of_passes(tag, passes_through(own, inside(tag)), frames);
}

}  // namespace skewfall::detail
