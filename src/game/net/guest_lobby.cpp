#include <utility>

#include <fmt/core.h>

#include <game/net/guest_lobby.hpp>
#include <game/net/guest_match.hpp>

namespace skewfall::game::net {

std::unique_ptr<NetworkMatch> GuestLobby::update(Milliseconds now) {
    if (!connections_) return nullptr;
    connections_->poll(now);
    while (failure_.empty()) {
        const std::optional<Arrival> arrival = connections_->next();
        if (!arrival) return nullptr;
        if (arrival->kind == Arrival::Kind::connected) {
            host_ = arrival->peer;
            connections_->send(arrival->peer, hello_);
        } else if (arrival->kind == Arrival::Kind::closed) {
            failure_ = arrival->bytes.empty() ? "The host closed the game, or the connection was lost" : arrival->bytes;
        } else if (std::unique_ptr<NetworkMatch> match = take(decode(arrival->bytes), now)) {
            return match;
        }
    }
    connections_.reset();
    return nullptr;
}

std::unique_ptr<NetworkMatch> GuestLobby::take(const std::optional<Message>& message, Milliseconds now) {
    const Message* const valid = message ? &*message : nullptr;
    if (const auto* start = std::get_if<Start>(valid))
        return std::make_unique<GuestMatch>(*std::exchange(connections_, {}), *host_, *start, now);
    if (const auto* roster = std::get_if<Roster>(valid)) roster_ = *roster;
    else if (const auto* refused = std::get_if<Refused>(valid)) failure_ = refusal_text(*refused);
    else failure_ = "The host sent something invalid, or a match that cannot be played";
    return nullptr;
}

std::string refusal_text(const Refused& refused) {
    switch (refused.why) {
        case Refusal::by_host: return "The host did not let you in";
        case Refusal::full: return "The game is full";
        case Refusal::begun: return "The match has already begun";
        case Refusal::other_version: break;
    }
    return fmt::format("The host has Skewfall {}, and you have {}. You need the same version", refused.version,
                       own_version());
}

}  // namespace skewfall::game::net
