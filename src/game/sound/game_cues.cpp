#include <algorithm>
#include <cmath>

#include <game/sound/game_cues.hpp>

namespace skewfall::game {
namespace {

/// Each clear of a combo is the next note of a pentatonic scale, which suits the chords that it sounds over.
float combo_pitch(int combo) {
    constexpr std::array semitones{0.0f, 2.0f, 4.0f, 7.0f, 9.0f, 12.0f, 14.0f, 16.0f, 19.0f, 21.0f, 24.0f};
    return std::exp2(semitones[std::min(static_cast<std::size_t>(combo - 1), semitones.size() - 1)] / 12);
}

void add_clear_cues(GameCues& cues, const rules::Clear& clear) {
    constexpr std::array by_lines{Cue::clear_1, Cue::clear_2, Cue::clear_3, Cue::clear_4};
    cues[by_lines[std::min(static_cast<std::size_t>(clear.lines), by_lines.size()) - 1]] = 1;
    if (clear.combo > 0) cues[Cue::combo] = combo_pitch(clear.combo);
    if (clear.perfect) cues[Cue::perfect_clear] = 1;
}

/// A heavy attack sounds lower.
void add_attack_cues(GameCues& cues, const rules::Attacked& attacked) {
    if (attacked.cancelled > 0) cues[Cue::cancel] = 1;
    if (attacked.sent != rules::Attack::Packets{}) cues[Cue::send] = attacked.lines >= 4 ? 0.75f : 1;
}

void add_cues(GameCues& cues, const rules::Event& event) {
    using namespace rules;
    if (const auto* move = event.as<Moved>(); move != nullptr && move->motion == Motion::shift) cues[Cue::move] = 1;
    if (const auto* turn = event.as<Turned>()) cues[Cue::turn] = turn->spin == Spin::none ? 1 : 1.5f;
    if (event.is<Held>()) cues[Cue::hold] = 1;
    if (event.is<HardDropped>()) cues[Cue::hard_drop] = 1;
    if (event.is<Locked>() && !cues[Cue::hard_drop]) cues[Cue::lock] = 1;
    if (const auto* lock = event.as<Locked>(); lock != nullptr && lock->clear.spin != Spin::none) cues[Cue::spin] = 1;
    if (const auto* cleared = event.as<RowsCleared>()) add_clear_cues(cues, cleared->clear);
    if (event.is<LevelUp>()) cues[Cue::level_up] = 1;
    if (event.is<GarbageRose>()) cues[Cue::garbage] = 1;
    if (event.is<GarbageArrived>()) cues[Cue::incoming] = 1;
    if (const auto* attacked = event.as<Attacked>()) add_attack_cues(cues, *attacked);
    // Each link of a chain sounds a little higher.
    if (const auto* fired = event.as<SpecialFired>())
        cues[Cue::blast] = std::exp2(static_cast<float>(std::min(fired->link, 8) - 1) / 9);
    if (event.is<Wiped>()) cues[Cue::undo] = 0.7f;
    if (event.is<Undone>()) cues[Cue::undo] = 1;
    if (const auto* over = event.as<GameOver>())
        cues[over->ending == Ending::goal_reached ? Cue::finish : Cue::game_over] = 1;
}

}  // namespace

float opponent_gain(Cue cue) {
    using enum Cue;
    if (cue == knock_out) return 1;
    constexpr std::array heard{clear_1, clear_2, clear_3, clear_4, spin, perfect_clear};
    return std::ranges::count(heard, cue) > 0 ? 0.25f : 0;
}

GameCues cues_for(const rules::Game& game, bool was_in_danger) {
    GameCues cues{.in_danger = was_in_danger};
    if (game.events().empty()) return cues;
    for (const rules::Event& event : game.events()) add_cues(cues, event);
    if (game.mode().match) std::swap(cues[Cue::game_over], cues[Cue::knock_out]);
    else cues[Cue::send].reset();  // Alone, there is nobody to send lines to.
    cues.in_danger = game.in_danger();
    if (cues.in_danger && !was_in_danger) cues[Cue::danger] = 1;
    return cues;
}

}  // namespace skewfall::game
