#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include <glm/common.hpp>

#include <skewfall/geometry/detail/flat_region.hpp>

namespace skewfall::detail {
namespace {

using FlatValue = FlatRegion::Value;

FlatValue inverted_if(bool inverted, FlatValue value) { return {value.step, value.inverted != inverted}; }

/// Appends steps, but none whose result is already known.
class FlatBuilder {
public:
    FlatValue add(const PlacedPrimitive& shape, Cover cover) {
        return cover == Cover::part ? append({.shape = shape}) : FlatValue{.inverted = cover == Cover::all};
    }

    FlatValue add(SetOperation operation, FlatValue first, FlatValue second) {
        if (first.constant()) std::swap(first, second);
        if (!second.constant() && second.step != first.step)
            return append({.operation = operation, .first = first, .second = second});
        // The outcome depends on one step at most.
        const auto given = [&](bool held) {
            return outcome(operation, held != first.inverted, (held && !second.constant()) != second.inverted);
        };
        return {given(false) == given(true) ? FlatValue::no_step : first.step, given(false)};
    }

    /// Drops the steps that `result` turned out not to need.
    FlatRegion finish(FlatValue result) {
        if (result.constant()) return {.result = result};
        std::vector<std::uint32_t> places(result.step + 1, FlatValue::no_step);
        places.back() = 0;
        for (std::size_t step = places.size(); step-- > 0;)
            if (places[step] != FlatValue::no_step && steps_[step].shape.primitive == nullptr)
                places[steps_[step].first.step] = places[steps_[step].second.step] = 0;

        std::uint32_t kept = 0;
        for (std::size_t step = 0; step < places.size(); ++step) {
            if (places[step] == FlatValue::no_step) continue;
            places[step] = kept;
            FlatRegion::Step& moved = steps_[kept++] = steps_[step];
            if (moved.shape.primitive != nullptr) continue;
            moved.first.step = places[moved.first.step];
            moved.second.step = places[moved.second.step];
        }
        steps_.resize(kept);
        return {std::move(steps_), {kept - 1, result.inverted}};
    }

private:
    FlatValue append(const FlatRegion::Step& step) {
        steps_.push_back(step);
        return {static_cast<std::uint32_t>(steps_.size() - 1)};
    }

    std::vector<FlatRegion::Step> steps_;
};

/// Walks down a region with a stack of its own, as a region may be deeper than a thread's.
class Flattener {
public:
    Flattener(const Box2& window, const CoverJudge& judge)
        : window_{window.grown(2 * rounding * window.magnitude())}, judge_{&judge} {}

    std::optional<FlatRegion> run(const Term& root, std::size_t most_parts) {
        enter(root, {});
        for (std::size_t parts = 1; !open_.empty();) {
            Visit& visit = open_.back();
            if (visit.entered == 2 || (visit.entered == 1 && decides(visit.term->node->operation, latest_))) {
                leave();
                continue;
            }
            if (++parts > most_parts) return std::nullopt;
            visit.first = latest_;
            const RegionNode& node = *visit.term->node;
            enter(visit.entered++ == 0 ? node.first : node.second, visit.transform);
        }
        return builder_.finish(latest_);
    }

private:
    struct Visit {
        const Term* term;
        Transform transform;
        int entered = 0;  ///< How many of its operands.
        FlatValue first;
    };
    using Key = std::tuple<const RegionNode*, bool, double, double, double, double>;

    static Key key_of(const Term& term, const Transform& at) {
        return {term.node.get(), at.swaps, at.scale.x, at.scale.y, at.offset.x, at.offset.y};
    }

    static bool decides(SetOperation operation, FlatValue first) {
        return first.constant() &&
               outcome(operation, first.inverted, false) == outcome(operation, first.inverted, true);
    }

    /// Either finds the term's value, or opens it.
    void enter(const Term& term, const Transform& outer) {
        latest_ = {.inverted = term.inverted};
        if (!term.node) return;
        const Transform transform = outer * term.transform;
        const Horizon horizon = placed(term.node->horizon, transform);
        if (!horizon.extent.grown(horizon.doubt).meets(window_)) {
            latest_ = inverted_if(horizon.beyond, latest_);
        } else if (const auto known = known_.find(key_of(term, transform)); known != known_.end()) {
            latest_ = inverted_if(term.inverted, known->second);
        } else if (const std::optional<Primitive>& primitive = term.node->primitive) {
            const PlacedPrimitive shape{&*primitive, transform};
            settle(term, transform, builder_.add(shape, *judge_ ? (*judge_)(shape) : Cover::part));
        } else {
            open_.push_back({&term, transform});
        }
    }

    void leave() {
        const Visit visit = open_.back();
        open_.pop_back();
        settle(*visit.term, visit.transform,
               visit.entered == 1 ? latest_ : builder_.add(visit.term->node->operation, visit.first, latest_));
    }

    void settle(const Term& term, const Transform& transform, FlatValue value) {
        if (term.node.use_count() > 1 && !open_.empty()) known_.emplace(key_of(term, transform), value);
        latest_ = inverted_if(term.inverted, value);
    }

    Box2 window_;
    const CoverJudge* judge_;
    FlatBuilder builder_;
    std::vector<Visit> open_;
    std::map<Key, FlatValue> known_;  ///< The nodes that may be met again.
    FlatValue latest_;
};

}  // namespace

Cover PlacedPrimitive::cover(const Box2& box) const {
    return primitive->cover(transform.undo(box.grown(transform.doubt + rounding * box.magnitude())));
}

std::optional<FlatRegion> flatten(const Region& region, const Box2& window, std::size_t most_parts,
                                  const CoverJudge& judge) {
    return Flattener{window, judge}.run(term_of(region), most_parts);
}

FlatRegion narrowed(const FlatRegion& flat, const CoverJudge& judge) {
    if (flat.result.constant()) return flat;
    FlatBuilder builder;
    std::vector<FlatValue> values;
    values.reserve(flat.steps.size());
    const auto now = [&](FlatValue old) { return inverted_if(old.inverted, values[old.step]); };
    for (const FlatRegion::Step& step : flat.steps)
        values.push_back(step.shape.primitive != nullptr
                             ? builder.add(step.shape, judge(step.shape))
                             : builder.add(step.operation, now(step.first), now(step.second)));
    return builder.finish(now(flat.result));
}

}  // namespace skewfall::detail
