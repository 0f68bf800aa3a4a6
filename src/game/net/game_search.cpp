#include <algorithm>
#include <utility>

#include <game/net/game_search.hpp>

namespace skewfall::game::net {
namespace {

constexpr Milliseconds search_interval{1000};
constexpr Milliseconds listed_time{3500};
constexpr std::size_t most_games = 32;
constexpr int most_answers_a_frame = 64;

}  // namespace

bool GameSearch::update(Milliseconds now) {
    if (now >= next_query_) {
        next_query_ = now + search_interval;
        for (const Interface& each : list_interfaces())
            if (each.broadcast != any_ip) socket_.send({each.broadcast, port_}, encode_query(nonce_));
    }
    bool changed = false;
    for (int count = 0; count < most_answers_a_frame; ++count) {
        const std::optional<Datagram> datagram = socket_.receive();
        if (!datagram) break;
        changed = take(*datagram, now) || changed;
    }
    return std::erase_if(games_, [now](const FoundGame& game) { return now - game.heard > listed_time; }) > 0 ||
           changed;
}

bool GameSearch::take(const Datagram& datagram, Milliseconds now) {
    const std::optional<Answer> answer = decode_answer(datagram.bytes);
    if (!answer || answer->nonce != nonce_ || datagram.from.port != port_) return false;
    const FoundGame found{answer->game, datagram.from, answer->advert, now};
    if (const auto known = std::ranges::find(games_, found.address, &FoundGame::address); known != games_.end())
        return std::exchange(*known, found).advert != found.advert;
    // A host on several of this machine's networks answers on each.
    if (games_.size() == most_games || std::ranges::count(games_, found.id, &FoundGame::id) > 0) return false;
    games_.push_back(found);
    return true;
}

}  // namespace skewfall::game::net
