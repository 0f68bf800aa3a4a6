#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <game/net/address.hpp>

namespace skewfall::game::net {

struct Datagram {
    Address from;
    std::string bytes;
};

/// A socket that never waits. If it cannot be opened, it sends and receives nothing.
class UdpSocket {
public:
    /// On a free port. Only one on `any_ip` may broadcast.
    explicit UdpSocket(Ip own);
    UdpSocket(const UdpSocket&) = delete;
    UdpSocket& operator=(const UdpSocket&) = delete;
    ~UdpSocket();

    [[nodiscard]] Address address() const;
    void send(Address to, std::string_view bytes) const;
    [[nodiscard]] std::optional<Datagram> receive() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// A network that this machine is on.
struct Interface {
    Ip own = any_ip;
    Ip broadcast = any_ip;  ///< `any_ip` if it has none.
};

/// Those that are up, with loopback last. It sends nothing.
[[nodiscard]] std::vector<Interface> list_interfaces();

}  // namespace skewfall::game::net
