#pragma once

#include <game/rules/mode.hpp>
#include <game/rules/random.hpp>

namespace skewfall::rules {

/// Small figures in a narrow well, so that rows fill by chance, with specials and a kind of well that `seed` picks.
inline Mode random_chain_mode(Seed seed) {
    Random random{seed};
    const auto below = [&random](int bound) { return static_cast<int>(random.below(static_cast<Seed>(bound))); };
    Mode mode{.columns = 4,
              .rows = 12,
              .hidden_rows = 4,
              .figures = {{.name = "T", .blocks = {{0, 0}}},
                          {.name = "Pair", .blocks = {{0, 0}, {0, 1}}},
                          {.name = "Square", .blocks = {{0, 0}, {0, 1}, {1, 0}, {1, 1}}, .pivot = {1, 1}},
                          {.name = "Corner", .blocks = {{0, 0}, {0, 1}, {1, 0}}, .specials = {0, 1, 0}}},
              .clear_pause = Milliseconds{150 * below(3)},
              .top_out = TopOut::wipe,
              .specials = {{.name = "Bomb",
                            .shape = static_cast<BlastShape>(below(3)),
                            .reach = {{1, 1}, {2, 3}},
                            .points = 10,
                            .one_block_every = 2,
                            .all_blocks_every = 9,
                            .garbage_percent = 40},
                           {.name = "Quake", .loosens = true, .one_block_every = 5},
                           {.name = "Plug", .attack = 1, .garbage_percent = 70, .plugs_hole = true}},
              .chain = {.cascade = below(3) > 0,
                        .blast_step = Milliseconds{1 + 60 * below(2)},
                        .fall_step = Milliseconds{1 + 40 * below(2)}}};
    if (seed % 4 == 1) mode.garbage_rows = 3;
    if (seed % 4 == 2) mode.walls = {{0, 3}, {0}, {}, {}, {3}};
    if (seed % 4 == 3) mode.garbage_timer = GarbageTimer{.interval = Milliseconds{900}};
    return mode;
}

}  // namespace skewfall::rules
