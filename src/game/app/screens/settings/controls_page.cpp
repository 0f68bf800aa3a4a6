#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include <game/app/screens/settings/controls_page.hpp>
#include <game/app/screens/settings/pad_setup_screen.hpp>
#include <game/input/new_pads.hpp>
#include <game/ui/page.hpp>

namespace skewfall::game {
namespace {

constexpr std::string_view noun_for(Device device) { return device == Device::pad ? "button" : "key"; }

/// Whether to warn that `control` has nothing on `device`. Commands need no buttons on a pad.
bool is_unbound(const Bindings& bindings, Control control, Device device) {
    return buttons_of(bindings, control, device).empty() &&
           (device == Device::keyboard || std::holds_alternative<rules::Action>(control));
}

bool asks_removal(const WindowEvent& event) {
    const std::optional<Button> which = pressed_by(event);
    return which == Button{Key::del} || which == Button{Key::backspace} || which == Button{PadButton::x};
}

}  // namespace

void ControlsPage::enter(MenuMove direction) { select({direction == MenuMove::down ? 0 : rows_ - 1, slot_.column}); }

bool ControlsPage::move(MenuMove move, int repeats) {
    if (move == MenuMove::accept) {
        if (on_setup_button()) open_setup();
        else listen();
        return true;
    }
    const bool reaches_setup = move == MenuMove::up && slot_.row == 0 && slot_.device() == Device::pad && has_pad();
    if (on_setup_button() && move == MenuMove::up) return repeats > 0;
    if (on_setup_button()) select({0, key_slots});
    else if (reaches_setup) setup_selected_ = true;
    else if (move == MenuMove::left || move == MenuMove::right) step_sideways(move);
    else if (slot_.row == (move == MenuMove::up ? 0 : rows_ - 1)) return repeats > 0;
    else select({move == MenuMove::up ? slot_.row - 1 : slot_.row + 1, slot_.column});
    context_.sounds.play(Cue::menu_move);
    return true;
}

bool ControlsPage::take(const WindowEvent& event, bool selected) {
    if (listening_) {
        handle_while_listening(event);
        return true;
    }
    if (const std::optional<PixelPoint> point = hover_of(event)) {
        if (!has_pad() || !contains(setup_button_, *point)) return select_at(*point);
        setup_selected_ = true;
        return true;
    }
    if (has_pad() && clicks(event, setup_button_)) {
        open_setup();
        return true;
    }
    const auto* click = std::get_if<ButtonChanged>(&event);
    const bool clicked = click != nullptr && click->pressed && select_at(click->position);
    if (clicked && click->button == PointerButton::left) listen();
    else if (clicked || (selected && !on_setup_button() && asks_removal(event))) fill_slot(std::nullopt);
    else return false;
    return true;
}

void ControlsPage::draw(const UiPainter& ui, const CanvasRect& rect, bool selected) {
    const float head = ui.px(26);
    const float titles = std::round(std::max(ui.px(176), rect.width * 0.22f));
    device_gap_ = ui.px(20);
    first_slot_ = {rect.x + titles, rect.y + head,
                   std::floor((rect.width - titles - device_gap_ - ui.px(4)) / all_slots),
                   std::min(std::floor((rect.height - head) / static_cast<float>(rows_)), ui.px(50))};
    const CanvasRect first_pad = rect_of({0, key_slots});
    if (only_device_ != Device::pad) ui.caption({first_slot_.x + ui.px(4), rect.y + ui.px(16)}, "KEYBOARD");
    if (only_device_ != Device::keyboard) ui.caption({first_pad.x + ui.px(4), rect.y + ui.px(16)}, "GAMEPAD");
    if (!only_device_)
        ui.fill({first_pad.x - device_gap_ / 2, rect.y + ui.px(4), ui.px(1), rect.height - ui.px(8)},
                ui.colors.panel_edge);
    if (has_pad()) draw_setup_button(ui, rect, selected && on_setup_button());
    selected = selected && !on_setup_button();

    for (std::size_t row = 0; row < rows_; ++row) {
        const CanvasRect line{rect.x, rect_of({row, 0}).y, rect.width, first_slot_.height};
        const bool active = selected && row == slot_.row;
        if (active) draw_selection(ui, line);
        ui.text({line.x + ui.px(22), line.centre().y + ui.px(5)}, control_names[row].title,
                {.color = active ? ui.colors.text : ui.colors.dim_text, .room = titles - ui.px(28)});
        for (std::size_t column = 0; column < all_slots; ++column)
            if (const Slot slot{row, column}; is_open(slot)) draw_slot(ui, slot, selected && slot == slot_);
    }
}

void ControlsPage::draw_setup_button(const UiPainter& ui, const CanvasRect& rect, bool selected) {
    const CanvasRect last = rect_of({0, all_slots - 1}).grown(-ui.px(3));
    setup_button_ = {last.x, rect.y, last.width, ui.px(23)};
    ui.fill(setup_button_, selected ? ui.colors.accent : faded(ui.colors.text, 0.08f), 5);
    ui.label(setup_button_, "Set up…", 13, selected ? ui.colors.background_edge : ui.colors.dim_text, 4.5f,
             setup_button_.width - ui.px(8));
}

void ControlsPage::draw_slot(const UiPainter& ui, Slot slot, bool selected) const {
    const CanvasRect rect = rect_of(slot).grown(-ui.px(3));
    const std::optional<Button> which = button_in(slot);
    const bool waiting = selected && listening_;
    const bool at_fault = which ? which == conflict_ : is_unbound(bindings_, slot.control(), slot.device());
    const ThemeColors& colors = ui.colors;

    std::string label = at_fault ? "None" : "+";
    Color ink = at_fault ? colors.danger : faded(colors.dim_text, selected ? 1 : 0.5f);
    Color face = faded(colors.text, 0.035f);
    if (waiting) {
        label = "Press…";
        ink = colors.background_edge;
        face = colors.accent;
    } else if (which) {
        label = label_of(*which);
        ink = colors.text;
        face = mix(colors.background_edge, at_fault ? colors.danger : colors.wall, 0.7f);
    }
    ui.fill(rect, face, 5);
    if (selected)
        ui.canvas.rect(rect, {.color = faded(colors.accent, ui.opacity), .radius = 5 * ui.unit, .outline = ui.px(2)});
    ui.label(rect, label, 13, ink, 4.5f, rect.width - ui.px(8));
}

HelpText ControlsPage::help_text() const {
    if (on_setup_button()) return {"If a pad does nothing, or its buttons are mixed up, show the game which is which."};
    if (last_result_) return *last_result_;
    const std::string_view title = name_of(slot_.control()).title;
    const std::string_view noun = noun_for(slot_.device());
    if (listening_) return {fmt::format("Press a {} for {}.", noun, title)};
    if (is_unbound(bindings_, slot_.control(), slot_.device()))
        return {fmt::format("{} has no {}.", title, noun), true};
    if (!button_in(slot_)) return {fmt::format("Add a {} for {}.", noun, title)};
    return {fmt::format("Change this {}, or remove it with Delete or a right click.", noun)};
}

std::vector<Hint> ControlsPage::hints(Device device) const {
    if (listening_) return {{{device == Device::pad ? "Start" : "Esc"}, "Cancel"}};
    if (on_setup_button()) return {{{accept_label(device)}, "Set up"}};
    if (!button_in(slot_)) return {{{accept_label(device)}, "Add"}};
    return {{{accept_label(device)}, "Change"}, {{device == Device::pad ? "X" : "Delete"}, "Remove"}};
}

std::optional<Button> ControlsPage::button_in(Slot slot) const {
    const std::vector<Button> buttons = buttons_of(bindings_, slot.control(), slot.device());
    return slot.index() < buttons.size() ? std::optional{buttons[slot.index()]} : std::nullopt;
}

bool ControlsPage::is_open(Slot slot) const {
    return shows(slot) && slot.index() <= buttons_of(bindings_, slot.control(), slot.device()).size();
}

CanvasRect ControlsPage::rect_of(Slot slot) const {
    CanvasRect rect = first_slot_;
    if (only_device_) rect.x += rect.width * static_cast<float>(slot.index());
    else rect.x += rect.width * static_cast<float>(slot.column) + (slot.device() == Device::pad ? device_gap_ : 0);
    rect.y += rect.height * static_cast<float>(slot.row);
    return rect;
}

bool ControlsPage::has_pad() const {
    return !only_device_ && std::ranges::any_of(context_.joysticks, looks_like_a_pad);
}

void ControlsPage::open_setup() {
    setup_selected_ = true;
    context_.sounds.play(Cue::menu_choose);
    context_.open<PadSetupScreen>();
}

void ControlsPage::select(Slot slot) {
    setup_selected_ = false;
    while (!is_open(slot)) --slot.column;
    if (slot != slot_) last_result_.reset();
    slot_ = slot;
}

void ControlsPage::step_sideways(MenuMove direction) {
    Slot slot = slot_;
    const std::size_t stride = direction == MenuMove::left ? all_slots - 1 : 1;
    for (bool moved = false; !moved || !is_open(slot); moved = true) slot.column = (slot.column + stride) % all_slots;
    select(slot);
}

bool ControlsPage::select_at(PixelPoint point) {
    for (std::size_t row = 0; row < rows_; ++row) {
        for (std::size_t column = 0; column < all_slots; ++column) {
            if (!shows({row, column}) || !contains(rect_of({row, column}), point)) continue;
            select({row, column});
            return true;
        }
    }
    return false;
}

void ControlsPage::listen() {
    listening_ = true;
    last_result_.reset();
    context_.sounds.play(Cue::menu_choose);
}

void ControlsPage::handle_while_listening(const WindowEvent& event) {
    const std::optional<Button> which = pressed_by(event);
    const auto* click = std::get_if<ButtonChanged>(&event);
    const bool suits = which && device_of(*which) == slot_.device();
    const bool leaves = which && always_pauses(*which);
    const bool restores_pause = slot_.control() == Control{Command::pause} && suits && !control_of(bindings_, *which);
    if (suits && (!leaves || restores_pause)) {
        try_binding(*which);
    } else if (leaves || menu_move(event) == MenuMove::back || (click != nullptr && click->pressed) ||
               event == WindowEvent{FocusChanged{false}}) {
        listening_ = false;
        conflict_.reset();
        last_result_.reset();
        context_.sounds.play(Cue::menu_back);
    }
}

void ControlsPage::try_binding(Button which) {
    const std::string label = label_of(which);
    const std::string_view noun = noun_for(slot_.device());
    const std::optional<Control> owner = control_of(bindings_, which);
    const bool confirmed = std::exchange(conflict_, std::nullopt) == which;
    if (const auto objection = objection_to({which, slot_.control()})) {
        last_result_ = {fmt::format("{} {}. Press another {}.", label, *objection, noun), true};
    } else if (neighbour_ != nullptr && control_of(*neighbour_, which)) {
        last_result_ = {fmt::format("{} belongs to the other player. Press another {}.", label, noun), true};
    } else if (owner && owner != slot_.control() && !confirmed) {
        conflict_ = which;
        last_result_ = {fmt::format("{} is already {}. Press it again to move it here, or press another {}.", label,
                                    name_of(*owner).title, noun),
                        true};
    } else {
        fill_slot(which);
        if (owner && is_unbound(bindings_, *owner, slot_.device()))
            last_result_ = {fmt::format("{} now has no {}.", name_of(*owner).title, noun), true};
    }
}

void ControlsPage::fill_slot(std::optional<Button> which) {
    std::vector<Button> buttons = buttons_of(bindings_, slot_.control(), slot_.device());
    auto place = buttons.begin() + static_cast<std::ptrdiff_t>(slot_.index());
    if (place != buttons.end()) place = buttons.erase(place);
    if (which) buttons.insert(place, *which);
    bind_buttons(bindings_, slot_.control(), slot_.device(), buttons);
    listening_ = false;
    last_result_.reset();
    select(slot_);
    context_.sounds.play(which ? Cue::menu_choose : Cue::menu_back);
}

}  // namespace skewfall::game
