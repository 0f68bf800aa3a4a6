#pragma once

#include <memory>

#include <skewfall/core/time.hpp>

#include <game/net/address.hpp>
#include <game/net/transport.hpp>

// Transports over ENet. Each has one UDP socket, and a thread that serves it however slow the frames are. Destroying
// one waits a moment for its peers to confirm that they have its last messages.

namespace skewfall::game::net {

struct Listener {
    std::unique_ptr<Transport> transport;
    Address address;
};

/// A host's transport. With port 0 it takes any that is free.
Result<Listener> listen_at(Address address);

struct JoinOptions {
    bool loopback_only = false;     ///< No name is looked up, and no other machine is spoken to.
    Milliseconds patience{10'000};  ///< For looking the name up, and connecting.
};

/// A guest's transport, whose first arrival says whether it connected. It sends no broadcast.
Result<std::unique_ptr<Transport>> connect_to(const Destination& destination, JoinOptions options = {});

}  // namespace skewfall::game::net
