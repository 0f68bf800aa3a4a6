#pragma once

#include <optional>
#include <string>
#include <utility>

#include <game/app/screens/menu_screen.hpp>
#include <game/net/address.hpp>
#include <game/net/guest_lobby.hpp>

namespace skewfall::game {

/// Connects to a host, and waits in its lobby. The match takes its place.
class GuestScreen final : public MenuScreen {
public:
    GuestScreen(Context& context, net::Destination destination);

    void relabel() override;
    void update(Milliseconds now) override;
    void draw(Painter& painter, Milliseconds now) override;
    [[nodiscard]] bool animating(Milliseconds now) const override { return lobby_ || MenuScreen::animating(now); }
    [[nodiscard]] bool is_overlay() const override { return true; }
    [[nodiscard]] bool runs_when_covered() const override { return lobby_.has_value(); }

private:
    void go_back() override;
    void connect();
    void fail(std::string why);
    /// A heading, and the words under it.
    [[nodiscard]] std::pair<std::string, std::string> state_text() const;

    net::Destination destination_;
    std::optional<net::GuestLobby> lobby_;
    std::string failure_;  ///< Why it could not join. Empty while it may.
};

}  // namespace skewfall::game
