#pragma once

#include <game/play/session.hpp>
#include <rules/bot/bot.hpp>

namespace skewfall::game {

/// Has `bot` press its keys in a session that is running, each at its own time, up to the wall time `now`.
void let_bot_play(rules::Bot& bot, Session& session, Milliseconds now);

}  // namespace skewfall::game
