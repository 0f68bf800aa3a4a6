#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace skewfall::game {

enum class Cue : std::uint8_t {
    move,
    turn,
    hold,
    lock,
    hard_drop,
    clear_1,
    clear_2,
    clear_3,
    clear_4,
    spin,
    combo,
    perfect_clear,
    level_up,
    garbage,
    blast,  ///< A special goes off.
    undo,
    danger,
    game_over,
    finish,
    countdown,  ///< Each number.
    go,         ///< The countdown's end.
    menu_move,  ///< Also a setting's change.
    menu_choose,
    menu_back,
    send,      ///< Garbage leaves for another board.
    cancel,    ///< An attack cancels garbage.
    incoming,  ///< Garbage joins the meter.
    knock_out,
    spin_clear,    ///< A full spin clears rows.
    back_to_back,  ///< A chain grows.
    flourish,      ///< Over a long combo, or another perfect clear.
};

/// As a theme names them, in the order of `Cue`.
inline constexpr auto cue_names = std::to_array<std::string_view>(
    {"move",    "turn",      "hold",     "lock",          "hard-drop",  "clear-1",      "clear-2",     "clear-3",
     "clear-4", "spin",      "combo",    "perfect-clear", "level-up",   "garbage",      "blast",       "undo",
     "danger",  "game-over", "finish",   "countdown",     "go",         "menu-move",    "menu-choose", "menu-back",
     "send",    "cancel",    "incoming", "knock-out",     "spin-clear", "back-to-back", "flourish"});
static_assert(cue_names.size() == static_cast<std::size_t>(Cue::flourish) + 1);

}  // namespace skewfall::game
