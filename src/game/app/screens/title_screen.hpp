#pragma once

#include <game/app/play/demo.hpp>
#include <game/app/screens/menu_screen.hpp>
#include <game/board/logo.hpp>

namespace skewfall::game {

/// The logo and the main menu, beside a bot's game and the table of controls.
class TitleScreen final : public MenuScreen {
public:
    explicit TitleScreen(Context& context);

    void activate(Milliseconds now) override {
        MenuScreen::activate(now);
        if (!first_seen_) first_seen_ = now;
    }
    void relabel() override;
    void update(Milliseconds now) override;
    void draw(Painter& painter, Milliseconds now) override;
    [[nodiscard]] bool animating(Milliseconds /*now*/) const override { return true; }

private:
    Demo demo_;
    Logo logo_;
    std::optional<Milliseconds> first_seen_;
    std::size_t kept_ = 0;  ///< How many games could be continued when the menu was made.
    std::vector<Hint> controls_;
    std::vector<Hint> hints_;
};

/// Closes every screen, which keeps any game in progress, and opens the title.
void go_to_title(Context& context);

}  // namespace skewfall::game
