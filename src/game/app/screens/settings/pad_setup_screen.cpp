#include <algorithm>
#include <array>

#include <fmt/core.h>

#include <game/app/screens/settings/pad_setup_screen.hpp>
#include <game/ui/hints.hpp>
#include <game/ui/menu_input.hpp>
#include <game/ui/page.hpp>

namespace skewfall::game {
namespace {

/// A part of the picture of a pad, in units from its middle.
struct PadPart {
    PadButton button;
    CanvasRect bounds;
    float radius;
    std::string_view label;
};

constexpr auto pad_parts = std::to_array<PadPart>({
    {PadButton::left_trigger, {-134, -108, 52, 20}, 7, "LT"},
    {PadButton::right_trigger, {82, -108, 52, 20}, 7, "RT"},
    {PadButton::left_bumper, {-144, -84, 72, 18}, 7, "LB"},
    {PadButton::right_bumper, {72, -84, 72, 18}, 7, "RB"},
    {PadButton::up, {-127, -41, 22, 22}, 4, "↑"},
    {PadButton::down, {-127, 7, 22, 22}, 4, "↓"},
    {PadButton::left, {-151, -17, 22, 22}, 4, "←"},
    {PadButton::right, {-103, -17, 22, 22}, 4, "→"},
    {PadButton::y, {103, -44, 26, 26}, 13, "Y"},
    {PadButton::a, {103, 6, 26, 26}, 13, "A"},
    {PadButton::x, {78, -19, 26, 26}, 13, "X"},
    {PadButton::b, {128, -19, 26, 26}, 13, "B"},
    {PadButton::back, {-52, -34, 46, 20}, 10, "Back"},
    {PadButton::start, {6, -34, 46, 20}, 10, "Start"},
    {PadButton::left_stick, {-66, 10, 44, 44}, 22, "LS"},
    {PadButton::right_stick, {22, 10, 44, 44}, 22, "RS"},
});

/// The part of the picture for `button`. For a stick's direction, it is the stick.
PadButton part_showing(PadButton button) {
    if (button >= PadButton::right_stick_up) return PadButton::right_stick;
    return button >= PadButton::left_stick_up ? PadButton::left_stick : button;
}

}  // namespace

void PadSetupScreen::handle(const TimedEvent& timed) {
    const std::optional<MenuMove> move = menu_move(timed.event);
    if (move == MenuMove::accept) setup_.skip();
    if (pressed_by(timed.event) == Button{Key::backspace}) setup_.go_back();
    if (move == MenuMove::back) {
        context_.notify("You can set up a pad at any time in Settings, under Controls");
        context_.go_back();
    }
}

void PadSetupScreen::update(Milliseconds /*now*/) {
    const std::size_t before = setup_.step();
    setup_.update(context_.joysticks);
    if (setup_.step() != before) context_.sounds.play(setup_.step() > before ? Cue::menu_move : Cue::menu_back);
    if (setup_.done()) {
        context_.requests.pad_mapping = setup_.mapping();
        context_.notify(fmt::format("{} is ready", setup_.pad_name()));
        context_.sounds.play(Cue::menu_choose);
    }
    if (setup_.done() || context_.joysticks.empty()) context_.screens.pop();
}

void PadSetupScreen::draw(Painter& painter, Milliseconds now) {
    const ThemeColors& colors = context_.theme.colors;
    const auto [ui, content] = draw_dialog(painter, context_.theme, {520, 416}, now - opened_);
    const std::size_t step = std::min(setup_.step(), pad_steps.size() - 1);
    ui.text({content.x, content.y + ui.px(24)}, "Set up a gamepad", bold(28, colors.text));
    ui.text({content.right(), content.y + ui.px(24)}, fmt::format("{} of {}", step + 1, pad_steps.size()),
            {.color = colors.dim_text, .align = TextAlign::right, .tabular = true});
    ui.text({content.x, content.y + ui.px(50)},
            step == 0 ? "Use the position of each button, not its label." : setup_.pad_name(),
            {.color = colors.dim_text, .room = content.width});
    draw_pad(ui, {content.centre().x, content.y + ui.px(192)});

    ui.text({content.centre().x, content.y + ui.px(324)}, pad_steps[step].prompt,
            {.size = 22, .weight = FontWeight::extrabold, .color = colors.accent, .align = TextAlign::centre});
    const std::optional<std::size_t> clash = setup_.clash();
    const std::string help_text = clash               ? fmt::format("That is already {}.", pad_steps[*clash].name)
                                  : setup_.can_skip() ? "If your pad has none, skip it."
                                                      : "";
    ui.text({content.centre().x, content.y + ui.px(350)}, help_text,
            {.size = 14, .color = clash ? colors.danger : colors.dim_text, .align = TextAlign::centre});

    std::vector<Hint> hints;
    if (setup_.can_skip()) hints = {{{"A", "Enter"}, "Skip"}, {{"B", "Backspace"}, "Go back"}};
    else if (step > 0) hints = {{{"Backspace"}, "Go back"}};
    hints.push_back({{"Esc"}, "Cancel"});
    draw_hint_line(ui, {content.x, content.bottom() - ui.px(30), content.width, ui.px(30)}, hints, TextAlign::centre);
}

void PadSetupScreen::draw_pad(const UiPainter& ui, glm::vec2 centre) const {
    const ThemeColors& colors = ui.colors;
    const auto placed = [&](const CanvasRect& units) {
        const glm::vec2 corner = glm::round(centre + glm::vec2{units.x, units.y} * ui.unit);
        return CanvasRect{corner.x, corner.y, ui.px(units.width), ui.px(units.height)};
    };
    ui.fill(placed({-180, -62, 360, 138}), faded(colors.text, 0.07f), 62);

    const PadButton asked = pad_steps[std::min(setup_.step(), pad_steps.size() - 1)].button;
    const char* arrow = asked == PadButton::left_stick_right || asked == PadButton::right_stick_right ? "→" : "↓";
    for (const PadPart& part : pad_parts) {
        bool known = false;
        for (std::size_t index = 0; index < pad_steps.size(); ++index)
            known = known || (setup_.answered(index) && part_showing(pad_steps[index].button) == part.button);
        const bool lit = part_showing(asked) == part.button;
        const CanvasRect rect = placed(part.bounds);
        ui.fill(rect, lit ? colors.accent : faded(colors.text, known ? 0.3f : 0.08f), part.radius);
        ui.label(rect, lit && asked != part.button ? arrow : part.label, 12,
                 lit     ? colors.background_edge
                 : known ? colors.text
                         : colors.dim_text);
    }
}

}  // namespace skewfall::game
