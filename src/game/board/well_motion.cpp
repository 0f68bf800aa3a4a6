#include <algorithm>
#include <cmath>
#include <numbers>

#include <game/board/well_motion.hpp>
#include <game/ui/easing.hpp>

namespace skewfall::game {
namespace {

constexpr Milliseconds recoil_time{300};
constexpr Milliseconds lean_time{45};
constexpr float farthest_lean = 0.14f;

/// -1 or 1 while a held direction pushes the piece against that wall, and otherwise 0.
float pushed_wall(const rules::Game& game) {
    const std::optional<rules::Piece> piece = game.piece();
    if (!piece) return 0;
    const rules::Figure& figure = game.mode().figures[piece->figure];
    for (std::size_t block = 0; block < figure.blocks.size(); ++block) {
        const int x = rules::cell_of(figure, *piece, block).x;
        if (x == 0 && game.is_down(rules::Action::left)) return -1;
        if (x == game.mode().columns - 1 && game.is_down(rules::Action::right)) return 1;
    }
    return 0;
}

}  // namespace

void WellMotion::follow(const rules::Game& game, std::span<const rules::Event> events, Milliseconds time) {
    for (const rules::Event& event : events) {
        if (const auto* drop = event.as<rules::HardDropped>())
            push(0.08f + 0.004f * static_cast<float>(std::min(drop->from.position.y - drop->to.position.y, 20)),
                 event.time);
        if (const auto* cleared = event.as<rules::RowsCleared>())
            push(rules::is_difficult(cleared->clear) ? 0.3f : 0.18f, event.time);
        if (event.is<rules::GarbageRose>()) push(-0.14f, event.time);
    }
    const float step = Seconds{std::max(time - time_, Milliseconds{0})} / Seconds{lean_time};
    lean_ = std::lerp(pushed_wall(game) * farthest_lean, lean_, std::exp(-step));
    time_ = time;
}

void WellMotion::push(float cells, Milliseconds time) {
    push_ = cells;
    pushed_at_ = time;
}

/// Quickly out, slowly back, and a little past the place of rest.
float WellMotion::recoil_at(Milliseconds time) const {
    const float share = share_of(time - pushed_at_, recoil_time);
    return 1.25f * push_ * (1 - share) * (1 - share) * std::sin(1.6f * std::numbers::pi_v<float> * std::sqrt(share));
}

}  // namespace skewfall::game
