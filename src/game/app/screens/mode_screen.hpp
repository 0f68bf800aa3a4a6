#pragma once

#include <game/app/play/demo.hpp>
#include <game/app/screens/menu_screen.hpp>
#include <game/catalogue/mode_list.hpp>

namespace skewfall::game {

/// The list of modes, beside the selected mode's description, the player's best, and a demo by the bot.
class ModeScreen final : public MenuScreen {
public:
    explicit ModeScreen(Context& context);

    void relabel() override;
    void handle(const TimedEvent& timed) override;
    void update(Milliseconds now) override;
    void draw(Painter& painter, Milliseconds now) override;
    [[nodiscard]] bool animating(Milliseconds /*now*/) const override { return true; }

private:
    void go_back() override { context().screens.pop(); }
    void start(const ListedMode& mode);
    void draw_mode(Painter& painter, const UiPainter& ui, const CanvasRect& rect);

    std::vector<ListedMode> modes_;
    std::vector<std::optional<Record>> bests_;  ///< One for each mode.
    bool bests_complete_ = false;
    std::optional<std::size_t> shown_;
    std::optional<Demo> demo_;
    std::vector<Hint> hints_;
    CanvasRect back_;
};

}  // namespace skewfall::game
