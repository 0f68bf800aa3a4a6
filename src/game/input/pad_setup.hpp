#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <skewfall/platform/pad.hpp>

namespace skewfall::game {

/// One thing that a player is asked to press.
struct PadStep {
    PadButton button;
    std::string_view field;   ///< In a mapping.
    std::string_view name;    ///< On screen.
    std::string_view prompt;  ///< Describes a position, since pads differ in their labels.
};

/// A and B come first, because from then on they skip a step and go back one.
inline constexpr auto pad_steps = std::to_array<PadStep>({
    {PadButton::a, "a", "A", "Press the bottom face button"},
    {PadButton::b, "b", "B", "Press the right face button"},
    {PadButton::x, "x", "X", "Press the left face button"},
    {PadButton::y, "y", "Y", "Press the top face button"},
    {PadButton::up, "dpup", "D-pad up", "Press up on the D-pad"},
    {PadButton::down, "dpdown", "D-pad down", "Press down on the D-pad"},
    {PadButton::left, "dpleft", "D-pad left", "Press left on the D-pad"},
    {PadButton::right, "dpright", "D-pad right", "Press right on the D-pad"},
    {PadButton::back, "back", "Back", "Press Back or Select"},
    {PadButton::start, "start", "Start", "Press Start"},
    {PadButton::left_bumper, "leftshoulder", "LB", "Press the left bumper"},
    {PadButton::right_bumper, "rightshoulder", "RB", "Press the right bumper"},
    {PadButton::left_trigger, "lefttrigger", "LT", "Pull the left trigger"},
    {PadButton::right_trigger, "righttrigger", "RT", "Pull the right trigger"},
    {PadButton::left_stick_right, "leftx", "the left stick", "Push the left stick right"},
    {PadButton::left_stick_down, "lefty", "the left stick", "Push the left stick down"},
    {PadButton::right_stick_right, "rightx", "the right stick", "Push the right stick right"},
    {PadButton::right_stick_down, "righty", "the right stick", "Push the right stick down"},
    {PadButton::left_stick, "leftstick", "the left stick's click", "Click the left stick"},
    {PadButton::right_stick, "rightstick", "the right stick's click", "Click the right stick"},
});

/// Learns a pad's mapping as the player answers each of `pad_steps`. The first answer selects the pad.
class PadSetup {
public:
    /// What is held in `joysticks` counts only when it is pressed again.
    explicit PadSetup(std::span<const Joystick> joysticks) : before_{joysticks.begin(), joysticks.end()} {}

    /// Call it in every frame. If the pad is unplugged, it starts over.
    void update(std::span<const Joystick> joysticks);

    /// Every step but the first two can be skipped.
    [[nodiscard]] bool can_skip() const { return step() >= 2 && step() < pad_steps.size(); }
    void skip();
    void go_back();

    /// The index of the current step in `pad_steps`, or their count after the last.
    [[nodiscard]] std::size_t step() const { return answers_.size(); }
    [[nodiscard]] bool answered(std::size_t index) const { return index < step() && answers_[index]; }
    /// The earlier step that already uses the last press, if any.
    [[nodiscard]] std::optional<std::size_t> clash() const { return clash_; }
    /// Empty until the first step is answered.
    [[nodiscard]] std::string_view pad_name() const { return step() == 0 ? std::string_view{} : rest_.name; }

    /// Whether every step is done, and the last press has been released.
    [[nodiscard]] bool done() const { return step() == pad_steps.size() && !awaited_; }
    /// The answers as a line of SDL's gamecontrollerdb.txt, with no line break.
    [[nodiscard]] std::string mapping() const;

private:
    /// A button, a direction of a hat, or an axis pushed one way from where it rests.
    struct Input {
        enum class Kind : std::uint8_t { button, hat, axis };

        Kind kind = Kind::button;
        std::size_t index = 0;
        int way = 0;  ///< A hat's bit; or -1 or 1 for an axis.

        bool operator==(const Input&) const = default;
    };

    void await_first_press(std::span<const Joystick> joysticks);
    [[nodiscard]] std::vector<Input> inputs_of(const Joystick& pad) const;
    void take(const Input& input);
    [[nodiscard]] std::string source_text(const Input& input, PadButton button) const;

    std::vector<Joystick> before_;  ///< At the last update.
    Joystick rest_;                 ///< The pad as the first step was answered, with its axes rounded.
    std::vector<Input> held_;
    /// The last press, until released. Many triggers are both a button and an axis, and must answer only one step.
    std::optional<Input> awaited_;
    std::vector<std::optional<Input>> answers_;
    std::optional<std::size_t> clash_;
};

}  // namespace skewfall::game
