#pragma once

#include <game/app/context.hpp>
#include <game/input/pad_setup.hpp>

namespace skewfall::game {

/// A dialog that asks for each button of a pad in turn. It leaves the mapping in `Requests`, and closes itself.
class PadSetupScreen final : public Screen {
public:
    explicit PadSetupScreen(Context& context) : context_{context}, setup_{context.joysticks} {}

    void activate(Milliseconds now) override { opened_ = now; }
    void handle(const TimedEvent& timed) override;
    void update(Milliseconds now) override;
    void draw(Painter& painter, Milliseconds now) override;
    [[nodiscard]] bool is_overlay() const override { return true; }

private:
    void draw_pad(const UiPainter& ui, glm::vec2 centre) const;

    Context& context_;
    PadSetup setup_;
    Milliseconds opened_{0};
};

}  // namespace skewfall::game
