#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <game/net/advert.hpp>

namespace skewfall::game::net {

/// A connection. A transport never uses a number twice.
using PeerId = std::uint64_t;

inline constexpr std::size_t largest_guest_message = 8U << 10U;
inline constexpr std::size_t largest_host_message = 64U << 10U;

struct Arrival {
    enum class Kind : std::uint8_t {
        connected,  ///< `bytes` is the peer's address, without its port.
        message,
        closed,  ///< If a guest could not connect, `bytes` is a sentence that says why.
    };

    Kind kind = Kind::message;
    PeerId peer = 0;
    std::string bytes;
};

/// Carries messages whole and in order: between a host and its guests, or a guest and its host. No call waits.
/// Destroying it closes every connection, after what has been sent.
class Transport {
public:
    Transport() = default;
    Transport(const Transport&) = delete;
    Transport& operator=(const Transport&) = delete;
    virtual ~Transport() = default;

    /// What has happened since the last call.
    [[nodiscard]] virtual std::vector<Arrival> take_arrivals() = 0;
    /// Does nothing if the connection has closed.
    virtual void send(PeerId peer, std::string bytes) = 0;
    /// What has been sent is still delivered.
    virtual void close(PeerId peer) = 0;
    /// For a host.
    virtual void advertise(Advert advert) = 0;
};

}  // namespace skewfall::game::net
