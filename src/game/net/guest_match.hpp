#pragma once

#include <game/net/network_match.hpp>

namespace skewfall::game::net {

/// A guest's side of a match. It follows the host's decisions, and checks all that the host sends. Its limits are twice
/// the host's, so an honest host always acts first.
class GuestMatch final : public NetworkMatch {
public:
    GuestMatch(Connections connections, PeerId host, const Start& start, Milliseconds now)
        : NetworkMatch{std::move(connections), {host}, start, now, 0} {}

private:
    void take(std::size_t from, const std::optional<Message>& message) override;
    void supervise() override;

    [[nodiscard]] std::optional<Cause> follow(const Message& message);
    [[nodiscard]] std::optional<Cause> take_progress(const Progress& progress);
    void give_up(Cause cause);
};

}  // namespace skewfall::game::net
