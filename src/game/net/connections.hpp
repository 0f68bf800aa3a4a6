#pragma once

#include <deque>
#include <map>
#include <memory>
#include <optional>

#include <game/net/messages.hpp>
#include <game/net/transport.hpp>

namespace skewfall::game::net {

/// A peer from which nothing has come for this long is lost.
inline constexpr Milliseconds silence_limit{10'000};

/// A transport with heartbeats, which notices peers that fall silent. Arrivals are taken one at a time, so a lobby can
/// hand it on to a match with the match's first messages still in it.
class Connections {
public:
    explicit Connections(std::unique_ptr<Transport> transport) : transport_{std::move(transport)} {}

    /// Call it once a frame, and then `next` until it returns nothing.
    void poll(Milliseconds now);
    [[nodiscard]] std::optional<Arrival> next();

    void send(PeerId peer, const Message& message) { transport_->send(peer, encode(message)); }
    /// No more of the peer's messages arrive.
    void close(PeerId peer);
    void advertise(Advert advert) { transport_->advertise(std::move(advert)); }

    /// Whether the peer has been heard from in the last moments.
    [[nodiscard]] bool is_responding(PeerId peer, Milliseconds now) const;

private:
    std::unique_ptr<Transport> transport_;
    std::map<PeerId, Milliseconds> heard_;
    std::deque<Arrival> arrivals_;
    Milliseconds next_heartbeat_{0};
};

}  // namespace skewfall::game::net
