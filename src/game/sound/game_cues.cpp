#include <algorithm>
#include <cmath>

#include <game/rules/danger.hpp>
#include <game/sound/game_cues.hpp>

namespace skewfall::game {
namespace {

/// Each clear of a combo is the next note of a pentatonic scale, which suits the chords that it sounds over.
float combo_pitch(int combo) {
    constexpr std::array semitones{0.0f, 2.0f, 4.0f, 7.0f, 9.0f, 12.0f, 14.0f, 16.0f, 19.0f, 21.0f, 24.0f};
    return std::exp2(semitones[std::min(static_cast<std::size_t>(combo - 1), semitones.size() - 1)] / 12);
}

struct CueListener {
    GameCues& cues;

    void operator()(const rules::Moved& moved) const {
        if (moved.motion == rules::Motion::shift) cues[Cue::move] = 1;
    }
    void operator()(const rules::Turned& turned) const {
        cues[Cue::turn] = turned.spin == rules::Spin::none ? 1 : 1.5f;
    }
    void operator()(const rules::Held& /*held*/) const { cues[Cue::hold] = 1; }
    void operator()(const rules::HardDropped& /*dropped*/) const { cues[Cue::hard_drop] = 1; }
    void operator()(const rules::Locked& locked) const {
        if (!cues[Cue::hard_drop]) cues[Cue::lock] = 1;
        if (locked.clear.spin != rules::Spin::none) cues[Cue::spin] = 1;
    }
    void operator()(const rules::RowsCleared& cleared) const {
        constexpr std::array by_lines{Cue::clear_1, Cue::clear_2, Cue::clear_3, Cue::clear_4};
        const rules::Clear& clear = cleared.clear;
        cues[by_lines[std::min(static_cast<std::size_t>(clear.lines), by_lines.size()) - 1]] = 1;
        if (clear.combo > 0) cues[Cue::combo] = combo_pitch(clear.combo);
        if (clear.perfect) cues[Cue::perfect_clear] = 1;
    }
    void operator()(const rules::LevelUp& /*up*/) const { cues[Cue::level_up] = 1; }
    void operator()(const rules::GarbageRose& /*rose*/) const { cues[Cue::garbage] = 1; }
    void operator()(const rules::Wiped& /*wiped*/) const { cues[Cue::undo] = 0.7f; }
    void operator()(const rules::Undone& /*undone*/) const { cues[Cue::undo] = 1; }
    void operator()(const rules::GameOver& over) const {
        cues[over.ending == rules::Ending::goal_reached ? Cue::finish : Cue::game_over] = 1;
    }
    void operator()(const auto& /*silent*/) const {}
};

}  // namespace

GameCues cues_for(const rules::Game& game, bool was_in_danger) {
    GameCues cues{.in_danger = was_in_danger};
    if (game.events().empty()) return cues;
    for (const rules::Event& event : game.events()) std::visit(CueListener{cues}, event.what);
    cues.in_danger = in_danger(game);
    if (cues.in_danger && !was_in_danger) cues[Cue::danger] = 1;
    return cues;
}

}  // namespace skewfall::game
