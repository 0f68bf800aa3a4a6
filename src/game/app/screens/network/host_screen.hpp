#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <game/app/screens/network/network_page.hpp>
#include <game/net/enet_transport.hpp>
#include <game/net/host_lobby.hpp>

namespace skewfall::game {

/// The lobby of a hosted match. The match takes its place.
class HostScreen final : public NetworkPage {
public:
    /// `mode` is that of `file`, with the player's choices. Throws Error if it cannot be played over a network, or if
    /// the port is in use.
    HostScreen(Context& context, std::shared_ptr<const GameFile> file, const rules::Mode& mode);

    void relabel() override;
    void update(Milliseconds now) override;
    [[nodiscard]] bool runs_when_covered() const override { return true; }

    [[nodiscard]] std::uint16_t port() const { return listener_.address.port; }
    [[nodiscard]] const std::vector<net::Applicant>& applicants() const { return applicants_; }

private:
    void describe(const rules::Mode& mode);
    void add_applicant_rows(std::vector<Row>& rows);
    void open_handicap(std::size_t board);
    void start();

    std::shared_ptr<const GameFile> file_;
    net::Listener listener_;               ///< `lobby_` has taken its transport.
    std::optional<net::HostLobby> lobby_;  ///< None once the match has begun.
    // As the rows show them.
    std::vector<net::Member> members_;
    std::vector<net::Applicant> applicants_;
    std::optional<net::Member> edited_;  ///< Whose handicap a screen above is changing.
    Milliseconds now_{0};
};

}  // namespace skewfall::game
