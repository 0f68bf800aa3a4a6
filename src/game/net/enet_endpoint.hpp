#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <game/net/enet.hpp>
#include <game/net/rate_limit.hpp>
#include <game/net/transport.hpp>

namespace skewfall::game::net {

struct EnetLimits {
    std::size_t peers = 1;
    std::size_t largest_message = 0;
    Rate messages;  ///< A long message counts as several. A peer that sends more is disconnected.
    Rate bytes;     ///< Of a peer's datagrams. More are dropped.
};

/// One ENet host, which filters and limits what reaches it. Only one thread may use it at a time.
class EnetEndpoint {
public:
    EnetEndpoint(const EnetEndpoint&) = delete;
    EnetEndpoint& operator=(const EnetEndpoint&) = delete;
    virtual ~EnetEndpoint() = default;

    /// False if the socket could not be opened. Nothing else may then be called.
    [[nodiscard]] bool is_open() const { return host_ != nullptr; }
    [[nodiscard]] Address address() const { return from_enet(host_->address); }

    /// Sends and receives, and waits up to a few milliseconds if there is nothing to do.
    [[nodiscard]] std::vector<Arrival> serve(Milliseconds now);
    void send(PeerId peer, std::string_view bytes);
    void close(PeerId peer);
    void close_all();
    /// Whether a connection is open, or has yet to finish closing.
    [[nodiscard]] bool has_peers() const;
    virtual void advertise(const Advert& /*advert*/) {}

protected:
    EnetEndpoint(Address address, const EnetLimits& limits);

    /// Called once in each `serve`.
    virtual void tick(Milliseconds /*now*/) {}
    /// Gets each datagram that belongs to no connection, and is no request for one.
    virtual void take_datagram(Address from, std::string_view bytes, Milliseconds now) = 0;
    [[nodiscard]] virtual bool may_connect(Ip /*from*/, std::uint32_t /*cookie*/, Milliseconds /*now*/) {
        return false;
    }

    [[nodiscard]] ENetHost& host() const { return *host_; }
    void report(Arrival arrival) { arrivals_.push_back(std::move(arrival)); }

private:
    struct Slot {
        PeerId peer = 0;  ///< 0 unless it is connected.
        RateLimit messages;
        RateLimit bytes;
    };

    struct DestroyHost {
        void operator()(ENetHost* host) const { enet_host_destroy(host); }
    };

    static int ENET_CALLBACK intercept(ENetHost* host, ENetEvent* event);
    [[nodiscard]] bool lets_in(Address from, std::string_view datagram);
    void take(const ENetEvent& event);
    [[nodiscard]] ENetPeer* find(PeerId peer) const;

    EnetLibrary library_;
    std::unique_ptr<ENetHost, DestroyHost> host_;
    EnetLimits limits_;
    std::vector<Slot> slots_;  ///< One for each of ENet's peers.
    PeerId last_peer_ = 0;
    Milliseconds now_{0};
    std::vector<Arrival> arrivals_;
};

}  // namespace skewfall::game::net
