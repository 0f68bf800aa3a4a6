#pragma once

#include <game/app/mode_shelf.hpp>
#include <game/play/demo.hpp>
#include <game/screens/menu_screen.hpp>

namespace skewfall::game {

/// The list of modes. Beside it is what the selected one is, the player's best at it, and the bot playing it.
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
    void start(const ShelvedMode& mode);
    void select_last_played();
    void draw_mode(Painter& painter, const Pen& pen, const CanvasRect& rect);

    std::vector<ShelvedMode> modes_;
    std::vector<std::optional<Record>> bests_;  ///< One for each mode.
    bool bests_complete_ = false;
    std::optional<std::size_t> shown_;
    std::optional<Demo> demo_;
    std::vector<Hint> hints_;
    CanvasRect back_;
};

}  // namespace skewfall::game
