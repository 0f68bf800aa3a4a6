#pragma once

#include <optional>
#include <string>

#include <game/app/screens/network/network_page.hpp>
#include <game/net/game_search.hpp>

namespace skewfall::game {

/// The games on this machine's networks, and a way to type an address. It searches only while it is the top screen.
class JoinScreen final : public NetworkPage {
public:
    explicit JoinScreen(Context& context);

    void activate(Milliseconds now) override;
    void deactivate(Milliseconds /*now*/) override { search_.reset(); }
    void relabel() override;
    void update(Milliseconds now) override;

private:
    [[nodiscard]] Row row_of(const net::FoundGame& game) const;
    void ask_for_address();

    std::optional<net::GameSearch> search_;
    std::string address_;  ///< The last one typed.
};

}  // namespace skewfall::game
