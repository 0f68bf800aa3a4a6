#pragma once

#include <functional>

#include <game/app/context.hpp>
#include <game/ui/menu.hpp>
#include <rules/game.hpp>

namespace skewfall::game {

/// How a game ended, over its last position.
class ResultScreen final : public Screen {
public:
    /// `game` must be over, and outlive it. It asks to be closed before it calls `restart`.
    ResultScreen(Context& context, const rules::Game& game, std::function<void()> restart);

    void activate(Milliseconds now) override { opened_ = now; }
    void handle(const TimedEvent& timed) override;
    void draw(Painter& painter, Milliseconds now) override;
    [[nodiscard]] bool is_overlay() const override { return true; }

private:
    void restart();
    void draw_readings(const Pen& pen, const CanvasRect& rect) const;

    Context& context_;
    const rules::Game& game_;
    std::function<void()> restart_;
    Menu menu_;
    Milliseconds opened_{0};
};

}  // namespace skewfall::game
