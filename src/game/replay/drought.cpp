#include <algorithm>

#include <game/replay/drought.hpp>

namespace skewfall::game {
namespace {

bool is_straight_four(const rules::Figure& figure) {
    if (figure.blocks.size() != 4) return false;
    const rules::Bounds box = rules::bounds(figure);
    return std::min(box.width(), box.height()) == 1;
}

}  // namespace

void Drought::follow(const rules::Mode& mode, std::span<const rules::Event> events) {
    if (mode.randomiser != rules::Randomiser::nes) return;
    for (const rules::Event& event : events) {
        const auto* spawned = event.as<rules::Spawned>();
        const auto* locked = event.as<rules::Locked>();
        if (spawned != nullptr && is_straight_four(mode.figures[spawned->piece.figure])) pieces = 0;
        if (locked != nullptr && !is_straight_four(mode.figures[locked->piece.figure]))
            longest = std::max(longest, ++pieces);
    }
}

bool has_droughts(const rules::Mode& mode) {
    return mode.randomiser == rules::Randomiser::nes && std::ranges::any_of(mode.figures, is_straight_four);
}

int quad_percent(const rules::Tally& tally) {
    const std::int64_t quads = tally.count(rules::ClearKind::quad);
    return tally.lines == 0 ? 0 : static_cast<int>((400 * quads + tally.lines / 2) / tally.lines);
}

}  // namespace skewfall::game
