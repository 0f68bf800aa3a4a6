#include <algorithm>
#include <array>
#include <cstring>
#include <span>
#include <utility>

#include <game/net/enet.hpp>
#include <game/net/udp_socket.hpp>

#ifdef _WIN32
#include <ws2tcpip.h>
#else
#include <ifaddrs.h>
#include <net/if.h>
#endif

namespace skewfall::game::net {
namespace {

Ip ip_in(const void* socket_address) {
    sockaddr_in address{};
    std::memcpy(&address, socket_address, sizeof address);
    return ENET_NET_TO_HOST_32(address.sin_addr.s_addr);
}

void add_interface(std::vector<Interface>& list, const void* address, const void* mask, unsigned long flags) {
    if ((flags & IFF_UP) == 0) return;
    const bool broadcasts = (flags & (IFF_BROADCAST | IFF_LOOPBACK)) != 0;
    list.push_back({ip_in(address), broadcasts ? ip_in(address) | ~ip_in(mask) : any_ip});
}

#ifdef _WIN32
std::vector<Interface> system_interfaces() {
    const EnetLibrary library;
    const ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    std::array<INTERFACE_INFO, 64> all{};
    DWORD size = 0;
    if (WSAIoctl(socket, SIO_GET_INTERFACE_LIST, nullptr, 0, all.data(), sizeof all, &size, nullptr, nullptr) != 0)
        size = 0;
    enet_socket_destroy(socket);
    std::vector<Interface> list;
    for (const INTERFACE_INFO& each : std::span{all}.first(size / sizeof(INTERFACE_INFO)))
        add_interface(list, &each.iiAddress, &each.iiNetmask, each.iiFlags);
    return list;
}
#else
std::vector<Interface> system_interfaces() {
    std::vector<Interface> list;
    ifaddrs* all = nullptr;
    if (getifaddrs(&all) != 0) return list;
    for (const ifaddrs* each = all; each != nullptr; each = each->ifa_next)
        if (each->ifa_addr != nullptr && each->ifa_netmask != nullptr && each->ifa_addr->sa_family == AF_INET)
            add_interface(list, each->ifa_addr, each->ifa_netmask, each->ifa_flags);
    freeifaddrs(all);
    return list;
}
#endif

}  // namespace

struct UdpSocket::State {
    EnetLibrary library;
    ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
};

UdpSocket::UdpSocket(Ip own) : state_{std::make_unique<State>()} {
    const ENetAddress address = to_enet({own, 0});
    enet_socket_set_option(state_->socket, ENET_SOCKOPT_NONBLOCK, 1);
    enet_socket_set_option(state_->socket, ENET_SOCKOPT_BROADCAST, own == any_ip ? 1 : 0);
    if (enet_socket_bind(state_->socket, &address) == 0) return;
    enet_socket_destroy(std::exchange(state_->socket, ENET_SOCKET_NULL));
}

UdpSocket::~UdpSocket() { enet_socket_destroy(state_->socket); }

Address UdpSocket::address() const {
    ENetAddress address{};
    enet_socket_get_address(state_->socket, &address);
    return from_enet(address);
}

void UdpSocket::send(Address to, std::string_view bytes) const { send_datagram(state_->socket, to, bytes); }

std::optional<Datagram> UdpSocket::receive() const {
    std::array<char, ENET_PROTOCOL_MAXIMUM_MTU> bytes{};
    ENetBuffer buffer{};
    buffer.data = bytes.data();
    buffer.dataLength = bytes.size();
    ENetAddress from{};
    const int size = enet_socket_receive(state_->socket, &from, &buffer, 1);
    if (size <= 0) return std::nullopt;
    return Datagram{from_enet(from), {bytes.data(), static_cast<std::size_t>(size)}};
}

std::vector<Interface> list_interfaces() {
    std::vector<Interface> list = system_interfaces();
    std::ranges::stable_partition(list, [](const Interface& each) { return !is_loopback(each.own); });
    return list;
}

}  // namespace skewfall::game::net
