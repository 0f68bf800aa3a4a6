#pragma once

#include <game/replay/bytes.hpp>
#include <game/replay/session.hpp>

#include "support/dice.hpp"

namespace skewfall::test {

/// Presses and releases at random from `now` for `length`, and returns the time then.
inline Milliseconds mash(game::Session& session, Dice& dice, Milliseconds now, Milliseconds length) {
    for (const Milliseconds end = now + length; now < end;) {
        now += Milliseconds{dice.whole(0, 90)};
        const rules::Action action = rules::actions[dice.index(rules::actions.size())];
        if (action != rules::Action::hard_drop || dice.one_in(3)) session.apply({action, dice.one_in(2)}, now);
    }
    session.advance(now);
    return now;
}

inline game::Replay mashed_game(int seed, Milliseconds length, const rules::Mode& mode = {.name = "Mash"}) {
    Dice dice{seed};
    game::Session session{game::new_game(mode, {}, static_cast<rules::Seed>(seed))};
    session.resume({});
    mash(session, dice, {}, length);
    return session.replay();
}

/// A game that only claims its outcome, for what goes by the heads of files.
inline game::Replay claimed_game(const rules::Mode& mode, const game::Outcome& outcome, int second = 0) {
    game::Replay replay = game::new_game(mode, {}, 1);
    replay.outcome = outcome;
    replay.date = game::Date{std::chrono::seconds{1'800'000'000 + second}};
    return replay;
}

/// Mends both checksums after a change, as a faulty tool that writes replays would.
inline std::string resealed(std::string bytes) {
    for (const std::size_t end : {std::size_t{18} + static_cast<unsigned char>(bytes[10]), bytes.size() - 8}) {
        game::ByteWriter sum;
        sum.fixed(game::checksum(std::string_view{bytes}.substr(0, end)), 8);
        bytes.replace(end, 8, sum.bytes());
    }
    return bytes;
}

/// Whether two games look the same to a player.
inline bool alike(const rules::Game& one, const rules::Game& other) {
    return one.time() == other.time() && one.board() == other.board() && one.tally() == other.tally() &&
           one.piece() == other.piece() && one.held() == other.held() && one.ending() == other.ending();
}

}  // namespace skewfall::test
