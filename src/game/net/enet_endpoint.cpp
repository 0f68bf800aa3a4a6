#include <algorithm>
#include <cstring>
#include <span>
#include <utility>

#include <game/net/enet_endpoint.hpp>

namespace skewfall::game::net {
namespace {

/// Enough for three guests behind one router, and one that is still closing.
constexpr std::size_t most_peers_an_address = 4;
constexpr std::size_t bytes_a_message = 256;
constexpr enet_uint32 idle_wait_ms = 3;
constexpr int most_events_a_turn = 256;
/// Longer than `silence_limit`, which decides when a peer is lost.
constexpr enet_uint32 enet_timeout_ms = 15'000;
constexpr enet_uint32 longest_resend_wait_ms = 1000;

/// ENet's callback has no argument for it.
thread_local EnetEndpoint* serving = nullptr;

/// ENet doubles a message's wait each time that it is lost, and has no setting to limit that. All later messages wait
/// behind it, so on a slow link five losses running would outlast `silence_limit`.
void limit_resend_waits(ENetHost& host) {
    for (ENetPeer& peer : std::span{host.peers, host.peerCount}) {
        ENetList* const sent = &peer.sentReliableCommands;
        for (ENetListIterator each = enet_list_begin(sent); each != enet_list_end(sent); each = enet_list_next(each)) {
            enet_uint32& wait = reinterpret_cast<ENetOutgoingCommand*>(each)->roundTripTimeout;
            if (wait <= longest_resend_wait_ms) continue;
            wait = longest_resend_wait_ms;
            peer.nextTimeout = host.serviceTime;  // ENet does not look at the waits again before this.
        }
    }
}

}  // namespace

EnetEndpoint::EnetEndpoint(Address address, const EnetLimits& limits) : limits_{limits}, slots_(limits.peers) {
    const ENetAddress own = to_enet(address);
    host_.reset(enet_host_create(&own, limits.peers, 1, 0, 0));
    if (!host_) return;
    enet_socket_set_option(host_->socket, ENET_SOCKOPT_BROADCAST, 0);
    host_->intercept = intercept;
    host_->duplicatePeers = most_peers_an_address;
    host_->maximumPacketSize = limits.largest_message;
    host_->maximumWaitingData = 4 * limits.largest_message;
}

std::vector<Arrival> EnetEndpoint::serve(Milliseconds now) {
    now_ = now;
    serving = this;
    tick(now);
    limit_resend_waits(*host_);
    ENetEvent event{};
    for (int count = 0; count < most_events_a_turn && enet_host_service(host_.get(), &event, 0) > 0; ++count)
        take(event);
    enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE;
    if (arrivals_.empty()) enet_socket_wait(host_->socket, &condition, idle_wait_ms);
    return std::exchange(arrivals_, {});
}

void EnetEndpoint::send(PeerId peer, std::string_view bytes) {
    ENetPeer* const found = find(peer);
    if (found == nullptr) return;
    ENetPacket* const packet = enet_packet_create(bytes.data(), bytes.size(), ENET_PACKET_FLAG_RELIABLE);
    // ENet has one limit for both directions.
    host_->maximumPacketSize = largest_host_message;
    if (packet != nullptr && enet_peer_send(found, 0, packet) != 0) enet_packet_destroy(packet);
    host_->maximumPacketSize = limits_.largest_message;
}

void EnetEndpoint::close(PeerId peer) {
    ENetPeer* const found = find(peer);
    if (found == nullptr) return;
    slots_[found->incomingPeerID].peer = 0;
    enet_peer_disconnect_later(found, 0);
}

void EnetEndpoint::close_all() {
    for (const Slot& slot : slots_) close(slot.peer);
}

bool EnetEndpoint::has_peers() const {
    return std::ranges::any_of(std::span{host_->peers, host_->peerCount},
                               [](const ENetPeer& peer) { return peer.state >= ENET_PEER_STATE_CONNECTED; });
}

int EnetEndpoint::intercept(ENetHost* host, ENetEvent* /*event*/) {
    const std::string_view datagram{reinterpret_cast<const char*>(host->receivedData), host->receivedDataLength};
    return serving->lets_in(from_enet(host->receivedAddress), datagram) ? 0 : 1;
}

/// ENet sees only the datagrams of its peers, and requests to connect that have the right cookie.
bool EnetEndpoint::lets_in(Address from, std::string_view datagram) {
    ENetProtocolHeader header{};
    ENetProtocolConnect request{};
    if (datagram.size() < sizeof header) return false;
    std::memcpy(&header, datagram.data(), sizeof header);
    const std::size_t slot = ENET_NET_TO_HOST_16(header.peerID) & ENET_PROTOCOL_MAXIMUM_PEER_ID;
    if (slot < slots_.size())
        return from_enet(host_->peers[slot].address) == from &&
               slots_[slot].bytes.allows(limits_.bytes, now_, std::ssize(datagram));
    const bool timed =
        (ENET_NET_TO_HOST_16(header.peerID) & ENET_PROTOCOL_HEADER_FLAG_MASK) == ENET_PROTOCOL_HEADER_FLAG_SENT_TIME;
    if (!timed || datagram.size() != sizeof header + sizeof request) {
        take_datagram(from, datagram, now_);
        return false;
    }
    std::memcpy(&request, &datagram[sizeof header], sizeof request);
    return may_connect(from.ip, ENET_NET_TO_HOST_32(request.data), now_);
}

void EnetEndpoint::take(const ENetEvent& event) {
    Slot& slot = slots_[event.peer->incomingPeerID];
    if (event.type == ENET_EVENT_TYPE_CONNECT) {
        slot = {.peer = ++last_peer_};
        enet_peer_timeout(event.peer, 0, enet_timeout_ms, enet_timeout_ms);
        report({Arrival::Kind::connected, slot.peer, ip_text(from_enet(event.peer->address).ip)});
        return;
    }
    if (event.type == ENET_EVENT_TYPE_RECEIVE) {
        const std::span data{event.packet->data, event.packet->dataLength};
        std::string bytes{data.begin(), data.end()};
        enet_packet_destroy(event.packet);
        if (slot.peer == 0) return;
        if (slot.messages.allows(limits_.messages, now_,
                                 static_cast<std::int64_t>(1 + bytes.size() / bytes_a_message))) {
            report({Arrival::Kind::message, slot.peer, std::move(bytes)});
            return;
        }
        enet_peer_disconnect_now(event.peer, 0);
    }
    if (slot.peer != 0) report({Arrival::Kind::closed, std::exchange(slot.peer, 0)});
}

ENetPeer* EnetEndpoint::find(PeerId peer) const {
    const auto slot = std::ranges::find(slots_, peer, &Slot::peer);
    return peer == 0 || slot == slots_.end() ? nullptr : &host_->peers[slot - slots_.begin()];
}

}  // namespace skewfall::game::net
