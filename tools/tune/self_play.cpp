#include "self_play.hpp"

#include <algorithm>
#include <utility>

#include <game/rules/movement.hpp>
#include <game/rules/queue.hpp>

namespace skewfall::tune {
namespace {

using namespace rules;
using beam::Node;
using beam::Tactics;

/// What losing is worth, in lines. A safe position is worth about 20.
constexpr float loss_lines = -20;

constexpr int careless_percent = 30;
constexpr int alone_percent = 20;

Mode mode_for(Tactics tactics) {
    const auto table = tactics == Tactics::straight ? 0 : static_cast<std::size_t>(tactics);
    return {.attack = attack_table_called(attack_table_names[table]).value()};
}

Level level_for(Tactics tactics, int nodes) {
    return {
        .technique = tactics == Tactics::straight ? Technique::quads : Technique::spins, .depth = 6, .nodes = nodes};
}

Board board_of(const Mode& mode, const beam::Field& field) {
    Board board{mode};
    for (int x = 0; x < beam::field_columns; ++x) {
        for (beam::Rows rows = field.columns[x]; rows != 0; rows &= rows - 1) {
            const int y = std::countr_zero(rows);
            board.set({x, y}, {(field.garbage & beam::row_bit(y)) != 0 ? Cell::garbage : FigureIndex{0}});
        }
    }
    return board;
}

}  // namespace

SelfPlay::SelfPlay(Tactics tactics, int nodes, const beam::Network& network, Seed seed)
    : tactics_{tactics},
      network_{&network},
      forecast_{mode_for(tactics)},
      search_{forecast_.mode(), level_for(tactics, nodes), network},
      random_{seed} {}

Sample SelfPlay::play() {
    Seat& seat = seats_[0];
    const bool careless = random_.below(100) < careless_percent;
    const Node start = careless ? after_careless_move(seat.node) : seat.node;
    Node mirrored = start;
    std::ranges::reverse(mirrored.field.columns);
    Sample sample{{features_of(start), features_of(mirrored)}, loss_lines};

    const Situation situation = situation_for(start, seat.alone ? 0 : seat.arriving);
    const bool enters = fits(situation.board, forecast_.mode().figures[situation.piece.figure], situation.piece);
    const bool lives = enters && !search_.run(situation).empty() && search_.best();
    if (lives) sample.lines = static_cast<float>(search_.best()->value) / beam::line_value;
    if (careless) return sample;

    seat.arriving = 0;
    seat.node = lives ? search_.best()->end : Node{};
    if (random_.below(30) == 0) seat.alone = random_.below(100) < alone_percent;
    seats_[1].arriving += seat.node.sent;
    record_.pieces += seat.node.pieces;
    record_.attack += static_cast<double>(seat.node.earned) / beam::line_value;
    record_.losses += lives ? 0 : 1;
    std::swap(seats_[0], seats_[1]);
    return sample;
}

Record SelfPlay::take_record() { return std::exchange(record_, {}); }

/// In a real game, garbage arrives between any two pieces, and its holes show as soon as it rises. So most packets
/// here rise before the search, and only some wait to be cancelled.
Situation SelfPlay::situation_for(const Node& node, int arriving) {
    const Mode& mode = forecast_.mode();
    Queue queue{mode, random_.next()};
    Situation situation{.board = board_of(mode, node.field),
                        .piece = spawned(mode, queue.take()),
                        .can_hold = true,
                        .previews = {queue.previews().begin(), queue.previews().end()},
                        .tally = {.pieces = mode.attack.opener_pieces, .streak = node.streak, .chain = node.chain}};
    if (node.spare != nullptr) situation.held = node.spare->figure;
    int waiting = node.waiting;
    int rising = node.risen;
    const bool early = node.streak == 0 && random_.below(100) < 60;
    const int now =
        early ? std::min(arriving, std::max(mode.rows - 4 - rising - situation.board.stack_height(), 0)) : 0;
    rising += now * 3 / 4;  // The rest would have been cancelled.
    waiting += arriving - now;
    raise(situation.board, rising);
    if (waiting > 0) situation.incoming = {{waiting, situation.piece_time * static_cast<int>(random_.below(4))}};
    return situation;
}

/// The best of a few random moves. The search must know what such positions are worth, though it seldom plays them.
Node SelfPlay::after_careless_move(const Node& node) {
    Node settled = node;
    settled.waiting = 0;
    const Situation situation = situation_for(settled, 0);
    if (!fits(situation.board, forecast_.mode().figures[situation.piece.figure], situation.piece)) return node;
    const Node root = forecast_.start(situation, true);
    const beam::Option option = forecast_.option(root, !root.holding).value();
    forecast_.find(root, option, placements_);
    std::optional<beam::Line> best;
    for (std::uint64_t tries = 2 + random_.below(10); tries > 0; --tries) {
        Node child = root;
        if (!forecast_.play(child, option, placements_[random_.below(placements_.size())])) continue;
        const beam::Value value = child.earned + network_->rate(features_of(child));
        if (!best || value > best->value) best = {child, value};
    }
    return best ? best->end : node;
}

beam::Features SelfPlay::features_of(const Node& node) const {
    return beam::features_of(node, tactics_, forecast_.mode().rows);
}

/// In packets of about four rows.
void SelfPlay::raise(Board& board, int rows) {
    while (rows > 0) {
        const auto hole = static_cast<int>(random_.below(beam::field_columns));
        for (std::uint64_t packet = 1 + random_.below(6); packet > 0 && rows > 0; --packet, --rows)
            board.raise_garbage(hole);
    }
}

}  // namespace skewfall::tune
