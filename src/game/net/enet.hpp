#pragma once

#include <string_view>

#include <enet/enet.h>

#include <support/windows.hpp>  // Before ENet, which would include all of Windows' header.

#include <game/net/address.hpp>

// ENet's header, and what the files that use it share. No other module includes this.

namespace skewfall::game::net {

/// Keeps the system's sockets available. Windows counts the calls.
class EnetLibrary {
public:
    EnetLibrary() { enet_initialize(); }
    EnetLibrary(const EnetLibrary&) = delete;
    EnetLibrary& operator=(const EnetLibrary&) = delete;
    ~EnetLibrary() { enet_deinitialize(); }
};

[[nodiscard]] inline ENetAddress to_enet(Address address) { return {ENET_HOST_TO_NET_32(address.ip), address.port}; }
[[nodiscard]] inline Address from_enet(ENetAddress address) {
    return {ENET_NET_TO_HOST_32(address.host), address.port};
}

/// A failure is ignored, as the datagram might be lost anyway.
inline void send_datagram(ENetSocket socket, Address to, std::string_view bytes) {
    const ENetAddress address = to_enet(to);
    ENetBuffer buffer{};
    buffer.data = const_cast<char*>(bytes.data());
    buffer.dataLength = bytes.size();
    enet_socket_send(socket, &address, &buffer, 1);
}

}  // namespace skewfall::game::net
