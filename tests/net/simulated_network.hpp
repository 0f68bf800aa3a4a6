#pragma once

#include <algorithm>
#include <deque>
#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include <skewfall/core/time.hpp>

#include <game/net/transport.hpp>

#include "support/dice.hpp"

namespace skewfall::test {

/// A host and its guests, with no sockets and no real time. A message takes 150 ms, and up to 60 ms of jitter. One in
/// ten takes 400 ms more, as if it had been lost and sent again, and holds up those behind it.
class SimulatedNetwork {
public:
    struct Link {
        std::deque<std::pair<Milliseconds, game::net::Arrival>> to_host;
        std::deque<std::pair<Milliseconds, game::net::Arrival>> to_guest;
        bool closed = false;
        bool cut = false;  ///< Nothing more arrives, and neither end is told.
        /// May change each message that is sent. If it makes one empty, that is a heartbeat.
        std::function<void(std::string&)> on_way_to_host;
        std::function<void(std::string&)> on_way_to_guest;
    };

    explicit SimulatedNetwork(int seed) : dice_{seed} {}

    [[nodiscard]] std::unique_ptr<game::net::Transport> host() { return std::make_unique<End>(*this, 0); }

    /// Guests are numbered from 1.
    [[nodiscard]] std::unique_ptr<game::net::Transport> guest(std::string address = {}) {
        links_.emplace_back();
        const std::size_t number = links_.size();
        if (address.empty()) address = "10.0.0." + std::to_string(number);
        for (const bool to_host : {true, false}) post(to_host, {Kind::connected, number, address});
        return std::make_unique<End>(*this, number);
    }

    [[nodiscard]] Link& link(std::size_t guest) { return links_[guest - 1]; }

    Milliseconds now{0};
    game::net::Advert advert;

private:
    using Kind = game::net::Arrival::Kind;

    class End final : public game::net::Transport {
    public:
        End(SimulatedNetwork& network, std::size_t guest) : network_{network}, guest_{guest} {}
        ~End() override {
            for (std::size_t number = 1; number <= network_.links_.size(); ++number)
                if (guest_ == 0 || guest_ == number) close(number);
        }

        std::vector<game::net::Arrival> take_arrivals() override {
            std::vector<game::net::Arrival> arrivals;
            for (std::size_t number = 1; number <= network_.links_.size(); ++number) {
                Link& link = network_.link(number);
                if (link.cut || (guest_ != 0 && guest_ != number)) continue;
                auto& queue = guest_ == 0 ? link.to_host : link.to_guest;
                for (; !queue.empty() && queue.front().first <= network_.now; queue.pop_front())
                    arrivals.push_back(std::move(queue.front().second));
            }
            return arrivals;
        }
        void send(game::net::PeerId peer, std::string bytes) override {
            const Link& link = network_.link(peer);
            if (const auto& change = guest_ == 0 ? link.on_way_to_guest : link.on_way_to_host) change(bytes);
            if (!link.closed) network_.post(guest_ != 0, {Kind::message, peer, std::move(bytes)});
        }
        void close(game::net::PeerId peer) override {
            if (!std::exchange(network_.link(peer).closed, true)) network_.post(guest_ != 0, {Kind::closed, peer});
        }
        void advertise(game::net::Advert given) override { network_.advert = std::move(given); }

    private:
        SimulatedNetwork& network_;
        std::size_t guest_;  ///< 0 for the host.
    };

    void post(bool to_host, game::net::Arrival arrival) {
        const Milliseconds delay{150 + dice_.whole(0, 60) + (dice_.one_in(10) ? 400 : 0)};
        auto& queue = to_host ? link(arrival.peer).to_host : link(arrival.peer).to_guest;
        queue.emplace_back(now + delay, std::move(arrival));
    }

    Dice dice_;
    std::deque<Link> links_;
};

}  // namespace skewfall::test
