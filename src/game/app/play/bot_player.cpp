#include <algorithm>

#include <game/app/play/bot_player.hpp>

namespace skewfall::game {

void let_bot_play(rules::Bot& bot, Session& session, Milliseconds now) {
    if (session.paused()) return;
    const Milliseconds origin = now - session.time(now);
    while (bot.due() <= std::min<Milliseconds>(session.time(now), longest_game)) {
        const Milliseconds due = origin + std::max(bot.due(), session.game().time());
        session.advance(due);
        if (session.overworked()) return;
        if (const auto input = bot.act(session.game())) session.apply(*input, due);
    }
}

}  // namespace skewfall::game
