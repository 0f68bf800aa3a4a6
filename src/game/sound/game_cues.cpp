#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include <game/sound/game_cues.hpp>

namespace skewfall::game {
namespace {

// The steps that a growing event climbs, in semitones. They keep its sound in the music's scale.
constexpr std::array pentatonic_steps{0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24};
/// For a sound that holds a fifth, whose upper note must be in the scale too.
constexpr std::array fifth_steps{-5, -3, 0, 2, 7, 9, 12};

/// A combo this long gets a flourish.
constexpr int long_combo = 4;

float pitch_at(std::span<const int> steps, int step) {
    return std::exp2(static_cast<float>(steps[std::min(static_cast<std::size_t>(step), steps.size() - 1)]) / 12);
}

/// Each step from 0 is higher, and the first `louder_steps` are louder.
void add_growing_cue(GameCues& cues, Cue cue, std::span<const int> steps, int step, int louder_steps) {
    cues[cue] = pitch_at(steps, step);
    const float left = static_cast<float>(std::max(louder_steps - step, 0)) / static_cast<float>(louder_steps);
    cues.softening[static_cast<std::size_t>(cue)] = 0.4f * left;
}

void add_clear_cues(GameCues& cues, const rules::Clear& clear, const rules::Tally& tally) {
    constexpr std::array by_lines{Cue::clear_1, Cue::clear_2, Cue::clear_3, Cue::clear_4};
    cues[by_lines[std::min(static_cast<std::size_t>(clear.lines), by_lines.size()) - 1]] = 1;
    if (clear.spin == rules::Spin::full)
        add_growing_cue(cues, Cue::spin_clear, std::span{fifth_steps}.subspan(1), clear.lines - 1, 2);
    if (clear.back_to_back) add_growing_cue(cues, Cue::back_to_back, fifth_steps, std::max(tally.chain - 1, 0), 4);
    if (clear.combo > 0) cues[Cue::combo] = pitch_at(pentatonic_steps, clear.combo - 1);
    if (clear.perfect) cues[Cue::perfect_clear] = 1;
    const int earlier_perfect = clear.perfect ? tally.count(rules::ClearKind::perfect) - 1 : 0;
    if (const int step = std::max(clear.combo - long_combo, earlier_perfect - 1); step >= 0)
        add_growing_cue(cues, Cue::flourish, std::span{pentatonic_steps}.first(6), step, 4);
}

/// A heavy attack sounds lower.
void add_attack_cues(GameCues& cues, const rules::Attacked& attacked) {
    if (attacked.cancelled > 0) cues[Cue::cancel] = 1;
    if (attacked.sent != rules::Attack::Packets{}) cues[Cue::send] = attacked.lines >= 4 ? 0.75f : 1;
}

void add_cues(GameCues& cues, const rules::Event& event, const rules::Tally& tally) {
    using namespace rules;
    if (const auto* move = event.as<Moved>(); move != nullptr && move->motion == Motion::shift) cues[Cue::move] = 1;
    if (const auto* turn = event.as<Turned>()) cues[Cue::turn] = turn->spin == Spin::none ? 1 : 1.5f;
    if (event.is<Held>()) cues[Cue::hold] = 1;
    if (event.is<HardDropped>()) cues[Cue::hard_drop] = 1;
    if (event.is<Locked>() && !cues[Cue::hard_drop]) cues[Cue::lock] = 1;
    if (const auto* lock = event.as<Locked>(); lock != nullptr && lock->clear.spin != Spin::none) cues[Cue::spin] = 1;
    if (const auto* cleared = event.as<RowsCleared>()) add_clear_cues(cues, cleared->clear, tally);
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
    constexpr std::array heard{clear_1, clear_2, clear_3, clear_4, spin, spin_clear, back_to_back, perfect_clear};
    return std::ranges::count(heard, cue) > 0 ? 0.25f : 0;
}

GameCues cues_for(const rules::Game& game, bool was_in_danger) {
    GameCues cues{.in_danger = was_in_danger};
    if (game.events().empty()) return cues;
    for (const rules::Event& event : game.events()) add_cues(cues, event, game.tally());
    if (game.mode().match) std::swap(cues[Cue::game_over], cues[Cue::knock_out]);
    else cues[Cue::send].reset();  // Alone, there is nobody to send lines to.
    cues.in_danger = game.in_danger();
    if (cues.in_danger && !was_in_danger) cues[Cue::danger] = 1;
    return cues;
}

}  // namespace skewfall::game
