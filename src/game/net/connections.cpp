#include <utility>

#include <game/net/connections.hpp>

namespace skewfall::game::net {
namespace {

/// A heartbeat is an empty message.
constexpr Milliseconds heartbeat_interval{500};
constexpr Milliseconds usual_silence{2000};

}  // namespace

void Connections::poll(Milliseconds now) {
    for (Arrival& arrival : transport_->take_arrivals()) {
        const bool is_message = arrival.kind == Arrival::Kind::message;
        if (is_message && !heard_.contains(arrival.peer)) continue;
        if (arrival.kind == Arrival::Kind::closed) heard_.erase(arrival.peer);
        else heard_[arrival.peer] = now;
        if (!is_message || !arrival.bytes.empty()) arrivals_.push_back(std::move(arrival));
    }
    const auto is_silent = [now](const auto& entry) { return now - entry.second > silence_limit; };
    for (const auto& entry : heard_) {
        if (!is_silent(entry)) continue;
        transport_->close(entry.first);
        arrivals_.push_back({Arrival::Kind::closed, entry.first});
    }
    std::erase_if(heard_, is_silent);

    if (now < next_heartbeat_) return;
    next_heartbeat_ = now + heartbeat_interval;
    for (const auto& entry : heard_) transport_->send(entry.first, {});
}

std::optional<Arrival> Connections::next() {
    if (arrivals_.empty()) return std::nullopt;
    Arrival arrival = std::move(arrivals_.front());
    arrivals_.pop_front();
    return arrival;
}

void Connections::close(PeerId peer) {
    transport_->close(peer);
    heard_.erase(peer);
    std::erase_if(arrivals_, [peer](const Arrival& arrival) { return arrival.peer == peer; });
}

bool Connections::is_responding(PeerId peer, Milliseconds now) const {
    const auto found = heard_.find(peer);
    return found != heard_.end() && now - found->second < usual_silence;
}

}  // namespace skewfall::game::net
