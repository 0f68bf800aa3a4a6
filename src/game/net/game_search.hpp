#pragma once

#include <cstdint>
#include <vector>

#include <skewfall/core/time.hpp>

#include <game/net/advert.hpp>
#include <game/net/udp_socket.hpp>

namespace skewfall::game::net {

struct FoundGame {
    std::uint64_t id = 0;  ///< As `Answer::game`.
    Address address;
    Advert advert;
    Milliseconds heard{0};
};

/// Finds the games on this machine's networks, by broadcasting a query on each once a second for as long as it exists.
class GameSearch {
public:
    explicit GameSearch(std::uint16_t port) : port_{port} {}

    /// Call it in every frame. Returns whether the list has changed.
    bool update(Milliseconds now);
    /// In the order found, and one for each address. A game that stops answering leaves the list.
    [[nodiscard]] const std::vector<FoundGame>& games() const { return games_; }

private:
    bool take(const Datagram& datagram, Milliseconds now);

    std::uint16_t port_;
    UdpSocket socket_{any_ip};
    std::uint64_t nonce_ = secret_number();
    Milliseconds next_query_{0};
    std::vector<FoundGame> games_;
};

}  // namespace skewfall::game::net
