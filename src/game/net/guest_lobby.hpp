#pragma once

#include <memory>
#include <optional>
#include <string>

#include <game/net/network_match.hpp>

namespace skewfall::game::net {

/// A guest's way from connecting to the start of the match.
class GuestLobby {
public:
    GuestLobby(std::unique_ptr<Transport> transport, Hello hello)
        : connections_{std::move(transport)}, hello_{std::move(hello)} {}

    /// Call it in every frame, until it returns the match.
    [[nodiscard]] std::unique_ptr<NetworkMatch> update(Milliseconds now);

    [[nodiscard]] bool connected() const { return host_.has_value(); }
    /// There is one once the host has admitted this guest.
    [[nodiscard]] const std::optional<Roster>& roster() const { return roster_; }
    /// Why this guest will not play; empty while it may.
    [[nodiscard]] const std::string& failure() const { return failure_; }

private:
    [[nodiscard]] std::unique_ptr<NetworkMatch> take(const std::optional<Message>& message, Milliseconds now);

    std::optional<Connections> connections_;  ///< None after a failure, so that the socket is closed.
    Hello hello_;
    std::optional<PeerId> host_;
    std::optional<Roster> roster_;
    std::string failure_;
};

/// What a guest is told.
[[nodiscard]] std::string refusal_text(const Refused& refused);

}  // namespace skewfall::game::net
