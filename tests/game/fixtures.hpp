#pragma once

#include <game/modes/mode_file.hpp>
#include <game/rules/game.hpp>
#include <game/theme/theme.hpp>

#include "support/corpus.hpp"

namespace skewfall::test {

inline const game::Theme& shipped_theme() {
    static const game::Theme theme = game::load_theme(source_path("assets/themes/default/theme.xml")).value();
    return theme;
}

/// A game file with no art of its own.
inline game::GameFile file_of(const rules::Mode& mode) {
    game::GameFile file{.mode = mode};
    for (const rules::Figure& figure : mode.figures)
        file.figures.push_back({.blocks = std::vector<game::BlockArt>(figure.blocks.size())});
    return file;
}

/// Every piece is a bar that fills a row, and none falls by itself.
inline rules::Mode bar_mode() {
    return {.name = "Bars",
            .columns = 5,
            .rows = 6,
            .figures = {{.name = "Bar", .blocks = {{-2, 0}, {-1, 0}, {0, 0}, {1, 0}, {2, 0}}}},
            .gravity = {rules::Microseconds{0}}};
}

inline void tap(rules::Game& game, rules::Action action) {
    game.apply({action, true});
    game.apply({action, false});
}

}  // namespace skewfall::test
