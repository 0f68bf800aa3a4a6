#include <algorithm>
#include <cstdlib>
#include <functional>
#include <tuple>
#include <utility>

#include <game/bot/beam/search.hpp>
#include <game/rules/random.hpp>

namespace skewfall::rules::beam {
namespace {

/// For one piece, however long the search may think. It bounds the memory at about 100 MB.
constexpr std::size_t most_children = 2'000'000;

/// A parent has about 50 children, so this keeps the table of parents under a quarter full.
constexpr std::size_t children_per_entry = 8;
constexpr std::size_t most_entries = 1 << 14;

constexpr std::int64_t rank_offset = std::int64_t{1} << 31;

std::uint64_t rank_of(Value value, std::size_t index) {
    return static_cast<std::uint64_t>(value + rank_offset) << 32 | index;
}

Value value_in(std::uint64_t rank) { return static_cast<Value>(static_cast<std::int64_t>(rank >> 32) - rank_offset); }

/// The cost of passing through a position, for the garbage that may yet be sent. Without it, a deep search stays near
/// the top, always planning to come down with its last pieces.
Value risk_of(const Node& node, int rows) {
    constexpr int safe_room = 12;
    const int room = rows - height_of(node.field.used_rows()) - node.risen - node.waiting;
    const int lack = std::clamp(safe_room - room, 0, 2 * safe_room);
    return 10 * lack * lack;
}

/// A beginner's judgement: low, level, and with nothing covered.
Value rate_flatness(const Field& field, int care_percent) {
    Value bulk = 0;
    Value flaws = 0;
    int last = height_of(field.columns.front());
    for (const Rows column : field.columns) {
        const int height = height_of(column);
        const int blocks = count_rows(column);
        bulk += 130 * blocks + 4 * height * height;
        flaws += 430 * (height - blocks) * care_percent / 100 + 60 * std::abs(height - last);
        last = height;
    }
    return -bulk - flaws;
}

}  // namespace

Search::Search(const Mode& mode, const Level& level, const Network& network)
    : forecast_{mode},
      level_{level},
      tactics_{level.technique == Technique::spins ? tactics_for(mode.attack) : Tactics::straight},
      network_{&network} {}

std::vector<Choice> Search::run(const Situation& situation, std::optional<Milliseconds> think,
                                const std::stop_token& stop) {
    const Clock::time_point start = think ? Clock::now() : Clock::time_point{};
    const Node root = forecast_.start(situation, level_.holds);
    const int depth = std::min(level_.depth, forecast_.depth());
    firsts_.clear();
    next_.clear();
    expand({root});
    int nodes = level_.nodes;
    for (int pieces = 1; pieces < depth && !next_.ranks.empty() && !stop.stop_requested(); ++pieces) {
        nodes -= static_cast<int>(next_.ranks.size());
        const int left = depth - pieces;
        Share share{think ? most_children : static_cast<std::size_t>(std::max(nodes / left, 1))};
        if (think) {
            const Clock::time_point now = Clock::now();
            share.end = now + (start + *think - now) / left;
        }
        deepen(share, stop);
    }

    best_.reset();
    if (!next_.ranks.empty()) {
        const std::uint64_t rank = std::ranges::max(next_.ranks);
        best_ = Line{build(next_, rank).node, value_in(rank)};
    }
    std::ranges::stable_sort(firsts_, std::greater{},
                             [](const First& first) { return std::pair{first.pieces, first.value}; });
    std::vector<Choice> choices;
    choices.reserve(firsts_.size());
    for (const First& first : firsts_) choices.push_back(first.choice);
    return choices;
}

void Search::deepen(const Share& share, const std::stop_token& stop) {
    std::swap(last_, next_);
    next_.clear();
    seen_.assign(std::min(std::bit_ceil(share.nodes / children_per_entry + 1), most_entries), 0);
    const auto is_spent = [&] {
        if (next_.ranks.empty()) return false;
        return next_.ranks.size() >= share.nodes || stop.stop_requested() || (share.end && Clock::now() >= *share.end);
    };
    std::vector<std::uint64_t>& ranks = last_.ranks;
    // Few of the nodes are continued, so they are sorted a batch at a time.
    for (auto batch = ranks.begin(); batch != ranks.end();) {
        const auto end = batch + std::min(std::ssize(ranks) / 24 + 8, ranks.end() - batch);
        std::nth_element(batch, end, ranks.end(), std::greater{});
        std::sort(batch, end, std::greater{});
        for (; batch != end; ++batch) {
            if (const Parent parent = build(last_, *batch); is_new(parent.node)) expand(parent);
            if (is_spent()) return;
        }
    }
}

void Search::expand(const Parent& parent) {
    next_.parents.push_back(parent);
    for (const bool spare : {false, true}) {
        const std::optional<Option> option = forecast_.option(parent.node, spare);
        if (!option) continue;
        forecast_.find(parent.node, *option, placements_);
        for (Placement placement : placements_) {
            if (level_.technique != Technique::spins) {
                if (!placement.straight) continue;
                placement.spin = Spin::none;
            }
            add_child(parent, *option, placement);
        }
    }
}

void Search::add_child(const Parent& parent, const Option& option, const Placement& placement) {
    Node node = parent.node;
    if (!forecast_.play(node, option, placement)) return;
    const Value value = node.earned - parent.risk + discounted(rate(node), node.pieces);
    next_.ranks.push_back(rank_of(value, next_.children.size()));
    next_.children.push_back({static_cast<std::uint32_t>(next_.parents.size() - 1), placement, option.spare});
    if (node.pieces == 1) {
        // A spin that clears nothing is not worth a soft drop.
        const Spin spin = node.streak == 0 && placement.straight ? Spin::none : placement.spin;
        const Choice choice{Forecast::needs_hold(parent.node, option), option.shape->piece_at(placement), spin};
        firsts_.push_back({choice, 1, value});
    } else if (First& first = firsts_[parent.first]; node.pieces > first.pieces || value > first.value) {
        first.pieces = node.pieces;
        first.value = value;
    }
}

Search::Parent Search::build(const Layer& layer, std::uint64_t rank) const {
    const auto index = static_cast<std::uint32_t>(rank);
    const Child& child = layer.children[index];
    Parent built = layer.parents[child.parent];
    if (built.node.pieces == 0) built.first = index;
    std::ignore = forecast_.play(built.node, forecast_.option(built.node, child.spare).value(), child.placement);
    built.risk += risk_of(built.node, forecast_.mode().rows);
    return built;
}

/// Whether no better line has come to the same position. Nodes come best first.
bool Search::is_new(const Node& node) {
    std::uint64_t key = node.field.hash();
    const int spare = node.spare == nullptr ? -1 : node.spare->figure;
    for (const int part : {node.chain, node.streak, node.waiting, node.risen, spare})
        key = Random{key + static_cast<std::uint64_t>(part)}.next();
    return std::exchange(seen_[key & (seen_.size() - 1)], key) != key;
}

Value Search::rate(const Node& node) const {
    if (level_.technique == Technique::flat) return rate_flatness(node.field, level_.care_percent);
    return network_->rate(features_of(node, tactics_, forecast_.mode().rows));
}

}  // namespace skewfall::rules::beam
