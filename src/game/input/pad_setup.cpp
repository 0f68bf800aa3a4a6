#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include <game/input/new_pads.hpp>
#include <game/input/pad_setup.hpp>

namespace skewfall::game {
namespace {

constexpr float axis_press_travel = 0.6f;
constexpr float axis_release_travel = 0.3f;

bool is_stick_direction(PadButton button) { return button >= PadButton::left_stick_up; }

/// A mapping's fields end at commas, and GLFW refuses a long name.
std::string name_for_mapping(const std::string& name) {
    std::string plain = name.substr(0, 100);
    std::ranges::replace_if(plain, [](char letter) { return letter == ',' || letter < ' ' || letter > '~'; }, ' ');
    return plain;
}

}  // namespace

void PadSetup::update(std::span<const Joystick> joysticks) {
    const auto pad = std::ranges::find(joysticks, rest_.slot, &Joystick::slot);
    if (pad == joysticks.end() || pad->guid != rest_.guid) {
        answers_.clear();
        clash_.reset();
    }
    if (step() == 0) {
        await_first_press(joysticks);
    } else {
        const std::vector<Input> earlier = std::exchange(held_, inputs_of(*pad));
        if (awaited_ && std::ranges::count(held_, *awaited_) == 0) awaited_.reset();
        for (const Input& input : held_)
            if (!awaited_ && step() < pad_steps.size() && std::ranges::count(earlier, input) == 0) take(input);
    }
    before_.assign(joysticks.begin(), joysticks.end());
}

void PadSetup::skip() {
    if (!can_skip()) return;
    answers_.emplace_back();
    clash_.reset();
}

void PadSetup::go_back() {
    if (!answers_.empty()) answers_.pop_back();
    clash_.reset();
}

std::string PadSetup::mapping() const {
    std::string line = fmt::format("{},{},", rest_.guid, name_for_mapping(rest_.name));
    for (std::size_t index = 0; index < step(); ++index)
        if (const std::optional<Input>& input = answers_[index])
            line += fmt::format("{}:{},", pad_steps[index].field, source_text(*input, pad_steps[index].button));
    return line;
}

// Some drivers report wrong axes until the pad first sends input, so the rest positions are recorded here.
void PadSetup::await_first_press(std::span<const Joystick> joysticks) {
    for (const Joystick& joystick : joysticks) {
        const std::optional<std::size_t> button = newly_pressed(joystick, before_);
        if (!button || !looks_like_a_pad(joystick)) continue;
        rest_ = joystick;
        for (float& axis : rest_.axes) axis = std::round(axis);
        held_ = inputs_of(joystick);
        take({.index = *button});
        return;
    }
}

std::vector<PadSetup::Input> PadSetup::inputs_of(const Joystick& pad) const {
    std::vector<Input> inputs;
    for (std::size_t index = 0; index < std::min(pad.axes.size(), rest_.axes.size()); ++index) {
        const float travel = pad.axes[index] - rest_.axes[index];
        const Input input{Input::Kind::axis, index, travel < 0 ? -1 : 1};
        const bool was_held = std::ranges::count(held_, input) > 0;
        if (std::abs(travel) > (was_held ? axis_release_travel : axis_press_travel)) inputs.push_back(input);
    }
    for (std::size_t index = 0; index < pad.hats.size(); ++index) {
        for (const int way : {1, 2, 4, 8}) {  // A diagonal presses nothing new.
            const Input input{Input::Kind::hat, index, way};
            if ((pad.hats[index] & way) == 0) continue;
            if (std::has_single_bit(pad.hats[index]) || std::ranges::count(held_, input) > 0) inputs.push_back(input);
        }
    }
    for (std::size_t index = 0; index < pad.buttons.size(); ++index)
        if (pad.buttons[index]) inputs.push_back({.index = index});
    return inputs;
}

void PadSetup::take(const Input& input) {
    const bool wants_stick = is_stick_direction(pad_steps[step()].button);
    clash_.reset();
    for (std::size_t index = 0; index < step(); ++index) {
        const std::optional<Input>& answer = answers_[index];
        if (!answer || answer->kind != input.kind || answer->index != input.index) continue;
        if (answer->way == input.way || wants_stick || is_stick_direction(pad_steps[index].button)) clash_ = index;
    }
    const bool suits = !wants_stick || (input.kind == Input::Kind::axis && rest_.axes[input.index] == 0);
    if (!clash_ && !suits) return;
    awaited_ = input;
    if (!clash_) answers_.emplace_back(input);
    else if (clash_ == 0U && can_skip()) skip();
    else if (clash_ == 1U) go_back();
}

std::string PadSetup::source_text(const Input& input, PadButton button) const {
    if (input.kind == Input::Kind::button) return fmt::format("b{}", input.index);
    if (input.kind == Input::Kind::hat) return fmt::format("h{}.{}", input.index, input.way);
    const bool is_trigger = button == PadButton::left_trigger || button == PadButton::right_trigger;
    const bool is_analogue = is_trigger || is_stick_direction(button);
    const bool uses_all = is_trigger ? rest_.axes[input.index] != 0 : is_analogue;
    const char* const half = input.way < 0 ? "-" : "+";
    // GLFW reads half of an axis as rising with the axis, so a trigger on the negative half is also reversed.
    return fmt::format("{}a{}{}", uses_all ? "" : half, input.index, is_analogue && input.way < 0 ? "~" : "");
}

}  // namespace skewfall::game
