#pragma once

#include <game/bot/bot.hpp>

namespace skewfall::rules {

/// Lets the bot play until `time`, or until the game ends.
inline void play_until(Game& game, Bot& bot, Milliseconds time) {
    while (bot.due() <= time) {
        game.advance_to(bot.due());
        if (const std::optional<Input> input = bot.act(game)) game.apply(*input);
    }
}

}  // namespace skewfall::rules
