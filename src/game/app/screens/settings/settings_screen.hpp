#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include <game/app/screens/settings/practice_board.hpp>
#include <game/app/screens/settings/settings_page.hpp>

namespace skewfall::game {

/// Pages of settings under a row of tabs, beside a board that shows what they do. It changes `Context::settings` at
/// once, and closes itself.
class SettingsScreen final : public Screen {
public:
    struct Tab {
        std::string_view title;
        std::string_view summary;
        std::unique_ptr<SettingsPage> page;
        CanvasRect rect;
    };

    /// With the game's usual pages.
    explicit SettingsScreen(Context& context);
    SettingsScreen(Context& context, std::string heading, std::vector<Tab> tabs)
        : context_{context},
          board_{context},
          heading_{std::move(heading)},
          tabs_{std::move(tabs)},
          zone_{tabs_.size() > 1 ? Zone::tabs : Zone::page} {}

    void activate(Milliseconds now) override { opened_ = touched_ = clock_ = now; }
    void deactivate(Milliseconds /*now*/) override { input_.forget(); }
    void handle(const TimedEvent& timed) override;
    void update(Milliseconds now) override;
    void draw(Painter& painter, Milliseconds now) override;
    [[nodiscard]] bool animating(Milliseconds now) const override;
    [[nodiscard]] bool takes_every_key() const override { return page().listening(); }

    [[nodiscard]] const PracticeBoard& board() const { return board_; }
    [[nodiscard]] HelpText help_text() const;

private:
    /// Where the selection is, from top to bottom.
    enum class Zone : std::uint8_t { tabs, page, reset };

    [[nodiscard]] SettingsPage& page() const { return *tabs_[tab_].page; }
    [[nodiscard]] bool board_runs(Milliseconds now) const;
    void run_board(Milliseconds now);
    void point(const WindowEvent& event);
    void move(MenuMove move);
    void move_vertically(MenuMove direction);
    void select(Zone zone);
    void open_tab(std::size_t index);
    void turn_tab(bool forward) { open_tab((tab_ + (forward ? 1 : tabs_.size() - 1)) % tabs_.size()); }
    void press_reset();

    // settings_screen_draw.cpp
    void draw_tabs(const UiPainter& ui, const CanvasRect& rect);
    void draw_foot(const UiPainter& ui, const CanvasRect& rect);
    void draw_board(Painter& painter, const UiPainter& ui);
    [[nodiscard]] std::vector<Hint> hints() const;

    Context& context_;
    PracticeBoard board_;
    std::string heading_ = "Settings";
    std::vector<Tab> tabs_;
    std::size_t tab_ = 0;
    Zone zone_ = Zone::tabs;
    bool reset_armed_ = false;  ///< It takes two presses.
    MenuInput input_;
    int repeats_ = 0;

    Milliseconds opened_{0};
    Milliseconds touched_{0};
    Milliseconds clock_{0};  ///< How far the board has been run.
    CanvasRect back_rect_;
    CanvasRect reset_rect_;
    CanvasRect board_rect_;
};

}  // namespace skewfall::game
