#pragma once

#include <cstdint>

#include <game/net/address.hpp>

namespace skewfall::game {

struct NetworkOptions {
    /// Hosts and joins only on this machine, and searches for no games. So an App in a test reaches no network.
    bool loopback_only = true;
    std::uint16_t port = net::default_port;  ///< To host on, and to search on.
};

}  // namespace skewfall::game
