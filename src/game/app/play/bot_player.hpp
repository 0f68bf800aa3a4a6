#pragma once

#include <game/bot/bot.hpp>
#include <game/replay/session.hpp>

namespace skewfall::game {

/// Applies the bot's inputs to a running session, each at its own time, up to the wall time `now`.
void let_bot_play(rules::Bot& bot, Session& session, Milliseconds now);

}  // namespace skewfall::game
