#include <algorithm>
#include <span>

#include <game/bot/beam/forecast.hpp>
#include <game/bot/beam/placements.hpp>

namespace skewfall::rules::beam {
namespace {

/// Rows and lines count up to this, which keeps sums of values within an int.
constexpr int most_lines = 100'000;

int lines_after(std::span<const Packet> packets, Milliseconds time) {
    int lines = 0;
    for (const Packet& packet : packets)
        if (packet.ready > time) lines = std::min(lines + packet.lines, most_lines);
    return lines;
}

/// What breaking the chain would send. It counts as earned already, or the search would break chains to collect it.
int surge_of(const AttackTable& table, int chain) { return table.surge > 0 && chain >= table.surge ? chain : 0; }

/// A piece drops a row as it spawns, if it can.
std::optional<Placement> entry(const Node& node, const Shape& shape) {
    Placement above = shape.spawn;
    if (above.y < node.risen) return std::nullopt;
    above.y = static_cast<std::uint8_t>(above.y - node.risen);
    if (!shape.fits(node.field, above)) return std::nullopt;
    if (above.y == 0) return above;
    Placement below = above;
    --below.y;
    return shape.fits(node.field, below) ? below : above;
}

}  // namespace

Forecast::Forecast(const Mode& mode) : mode_{mode} {
    for (std::size_t figure = 0; figure < mode.figures.size(); ++figure) {
        shapes_.emplace_back(mode, static_cast<FigureIndex>(figure));
        lowest_spawn_ = std::min<int>(lowest_spawn_, shapes_.back().spawn.y);
    }
}

Node Forecast::start(const Situation& situation, bool holds) {
    Node root{.field = field_of(situation.board),
              .chain = situation.tally.chain,
              .streak = situation.tally.streak,
              .waiting = lines_after(situation.incoming, Milliseconds::min()),
              .sent = static_cast<int>(std::min<std::int64_t>(situation.tally.sent, most_lines))};
    queue_.assign(1, &shapes_[situation.piece.figure]);
    for (const FigureIndex figure : situation.previews) queue_.push_back(&shapes_[figure]);
    if (holds && mode_.hold && situation.held) {
        root.spare = &shapes_[*situation.held];
        root.holding = true;
    } else if (holds && mode_.hold && queue_.size() > 1) {
        root.spare = queue_.front();
        queue_.erase(queue_.begin());
    }
    queue_.resize(std::min<std::size_t>(queue_.size(), max_previews + 1));

    unready_.clear();
    for (int piece = 1; piece <= depth(); ++piece)
        unready_.push_back(lines_after(situation.incoming, situation.time + situation.piece_time * piece));
    plugs_ = plugs_of(situation.board);
    first_ = situation.piece;
    can_hold_ = situation.can_hold;
    pieces_before_ = situation.tally.pieces;
    attack_permille_ = situation.attack_permille;
    return root;
}

std::optional<Option> Forecast::option(const Node& node, bool spare) const {
    const Option option{spare ? node.spare : queue_[node.pieces], spare};
    if (option.shape == nullptr) return std::nullopt;
    if (!needs_hold(node, option)) return option;
    const bool alike = node.spare == queue_[node.pieces];
    return alike || (node.pieces == 0 && !can_hold_) ? std::nullopt : std::optional{option};
}

void Forecast::find(const Node& node, const Option& option, std::vector<Placement>& found) const {
    const Shape& shape = *option.shape;
    const bool in_play = node.pieces == 0 && !needs_hold(node, option);
    const std::optional<Placement> from = in_play ? shape.placement_of(first_) : entry(node, shape);
    const int ceiling = mode_.rows + mode_.hidden_rows - node.risen;
    Field solid = node.field;
    for (int x = 0; x < field_columns; ++x) solid.columns[x] |= plugs_[x] & solid.plugged;
    if (from && shape.fits(solid, *from))
        find_placements(solid, ceiling, shape, *from, mode_.attack.wedged_spin, found);
    else found.clear();
}

bool Forecast::play(Node& node, const Option& option, const Placement& placement) const {
    if (placement.y + node.risen >= mode_.rows) return false;
    node.holding = node.holding || needs_hold(node, option);
    if (option.spare) node.spare = queue_[node.pieces];
    option.shape->put(node.field, placement);
    if (node.field.plugged != 0) unplug(node.field, *option.shape, placement);

    if (const Rows full = node.field.full_rows(); full != 0) clear(node, full, placement.spin);
    else node.streak = 0;
    if (node.waiting > 0 && (node.streak == 0 || !mode_.incoming.clears_block)) {
        const int rising = std::clamp(node.waiting - unready_[node.pieces], 0, mode_.incoming.cap);
        node.waiting -= rising;
        node.risen += rising;
    }
    ++node.pieces;
    return has_room(node);
}

/// Fills the rows of the plugs that are stacked directly under a piece.
void Forecast::unplug(Field& field, const Shape& shape, const Placement& placement) const {
    for (const Point block : shape.facings[placement.orientation].blocks) {
        const int x = placement.x + block.x;
        for (Rows row = row_bit(placement.y + block.y) >> 1; (plugs_[x] & field.plugged & row) != 0; row >>= 1) {
            field.plugged &= ~row;
            field.columns[x] |= row;
        }
    }
}

void Forecast::clear(Node& node, Rows rows, Spin spin) const {
    const AttackTable& table = mode_.attack;
    const AttackContext context{node.chain, (rows & node.field.garbage) != 0, attack_permille_};
    node.field.remove(rows);
    const Clear cleared{.lines = count_rows(rows),
                        .spin = spin,
                        .combo = node.streak++,
                        .perfect = node.risen == 0 && node.field.used_rows() == 0};
    const Attack attack = attack_for(table, cleared, context);
    const int lines = attack.lines() + surge_of(table, attack.chain) - surge_of(table, node.chain);
    node.earned += discounted(lines * line_value, node.pieces);
    node.chain = attack.chain;

    const bool opening = pieces_before_ + node.pieces < table.opener_pieces;
    for (const int packet : attack.packets) {
        const int strength = opening && node.waiting >= node.sent ? 2 * packet : packet;
        node.sent += std::max(packet - node.waiting, 0);
        node.waiting = std::max(node.waiting - strength, 0);
    }
}

/// Whether the next piece can enter. Past the previews, every figure must be able to.
bool Forecast::has_room(const Node& node) const {
    const int height = height_of(node.field.used_rows()) + node.risen;
    if (height <= lowest_spawn_) return true;
    if (height > mode_.rows + mode_.hidden_rows) return false;
    const auto enters = [&](const Shape& shape) { return entry(node, shape).has_value(); };
    if (node.spare != nullptr && !node.holding) return enters(*node.spare);
    return node.pieces < depth() ? enters(*queue_[node.pieces]) : std::ranges::all_of(shapes_, enters);
}

}  // namespace skewfall::rules::beam
