#pragma once

#include <functional>

#include <game/app/context.hpp>
#include <game/hud/hints.hpp>
#include <game/ui/menu.hpp>

namespace skewfall::game {

/// A menu and the table of keys, over a game that waits.
class PauseScreen final : public Screen {
public:
    /// It asks to be closed before it calls `restart`.
    PauseScreen(Context& context, const rules::Mode& mode, std::function<void()> restart);

    void activate(Milliseconds now) override { opened_ = now; }
    void handle(const TimedEvent& timed) override;
    void draw(Painter& painter, Milliseconds now) override;
    [[nodiscard]] bool is_overlay() const override { return true; }

private:
    void restart();

    Context& context_;
    std::string mode_name_;
    std::function<void()> restart_;
    Menu menu_;
    std::vector<Hint> hints_;
    Milliseconds opened_{0};
};

}  // namespace skewfall::game
