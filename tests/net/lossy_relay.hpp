#pragma once

#include <atomic>
#include <chrono>
#include <map>
#include <string>
#include <thread>
#include <utility>

#include <game/net/udp_socket.hpp>

#include "support/dice.hpp"

namespace skewfall::test {

/// The first `count` datagrams that contain `text` are lost.
struct CertainLoss {
    std::string text;
    int count = 0;
};

/// Stands between one guest and its host on loopback. In each direction it loses one datagram in ten, and delays the
/// rest by 150 ms and up to 60 ms of jitter, which reorders them.
class LossyRelay {
public:
    LossyRelay(game::net::Address host, int seed, CertainLoss certain = {})
        : host_{host}, dice_{seed}, certain_{std::move(certain)} {}
    LossyRelay(const LossyRelay&) = delete;
    LossyRelay& operator=(const LossyRelay&) = delete;
    ~LossyRelay() {
        stopping_ = true;
        thread_.join();
    }

    [[nodiscard]] game::net::Address address() const { return socket_.address(); }
    /// From now on it loses everything.
    void cut() { stopping_ = true; }

private:
    using Clock = std::chrono::steady_clock;

    void run() {
        std::multimap<Clock::time_point, game::net::Datagram> delayed;
        game::net::Address guest;
        for (; !stopping_; std::this_thread::sleep_for(std::chrono::milliseconds{2})) {
            while (std::optional<game::net::Datagram> datagram = socket_.receive()) {
                if (datagram->from != host_) guest = datagram->from;
                if (datagram->bytes.find(certain_.text) != std::string::npos && certain_.count-- > 0) continue;
                const std::chrono::milliseconds delay{150 + dice_.whole(0, 60)};
                if (!dice_.one_in(10)) delayed.emplace(Clock::now() + delay, std::move(*datagram));
            }
            for (; !delayed.empty() && delayed.begin()->first <= Clock::now(); delayed.erase(delayed.begin())) {
                const game::net::Datagram& datagram = delayed.begin()->second;
                socket_.send(datagram.from == host_ ? guest : host_, datagram.bytes);
            }
        }
    }

    game::net::Address host_;
    Dice dice_;
    CertainLoss certain_;
    game::net::UdpSocket socket_{game::net::loopback_ip};
    std::atomic<bool> stopping_ = false;
    std::thread thread_{[this] { run(); }};
};

}  // namespace skewfall::test
