#include <utility>

#include <game/app/screens/settings/controls_page.hpp>
#include <game/app/screens/settings/option_page.hpp>
#include <game/app/screens/settings/settings_screen.hpp>
#include <game/ui/page.hpp>

namespace skewfall::game {
namespace {

/// After this long without input, the demonstration stops, so that the program can idle.
constexpr Milliseconds demo_timeout{20'000};

/// Whether `which` turns to the next tab or the one before, if it does either.
std::optional<bool> turns_tab_forward(std::optional<Button> which) {
    if (which == Button{Key::tab} || which == Button{Key::page_down} || which == Button{PadButton::right_bumper})
        return true;
    if (which == Button{Key::page_up} || which == Button{PadButton::left_bumper}) return false;
    return std::nullopt;
}

}  // namespace

SettingsScreen::SettingsScreen(Context& context) : context_{context}, board_{context} {
    using Preview = SettingsPage::Preview;
    const auto page_of = [&context](std::vector<Option> options, Preview preview) {
        return std::make_unique<OptionPage>(context.sounds, std::move(options), preview);
    };
    tabs_.push_back({"Handling", "How pieces respond to a held key. A game keeps the handling that it began with.",
                     page_of(handling_options(context, [this] { board_.set_played(true); }), Preview::silent)});
    tabs_.push_back({"Controls", "Menus keep their own keys and buttons, whatever you bind here.",
                     std::make_unique<ControlsPage>(context)});
    tabs_.push_back({"Look", "The theme, and how blocks are drawn.", page_of(look_options(context), Preview::silent)});
    tabs_.push_back({"Sound", "How loud the game is.", page_of(sound_options(context), Preview::heard)});
    tabs_.push_back(
        {"Display", "The window, and how often it is drawn.", page_of(display_options(context), Preview::silent)});
}

void SettingsScreen::handle(const TimedEvent& timed) {
    const WindowEvent& event = timed.event;
    run_board(timed.time);
    touched_ = timed.time;

    if (board_.played() && std::holds_alternative<TextTyped>(event)) return;  // A digit may be a piece's key.
    if (board_.played() && (button_change(event) || std::holds_alternative<FocusChanged>(event))) {
        const bool pauses = command_of(context_.settings.bindings, event) == Command::pause;
        if (pauses || event == WindowEvent{FocusChanged{false}}) board_.set_played(false);
        else board_.handle(event);
    } else if (page().take(event, zone_ == Zone::page)) {
        select(Zone::page);
        if (!page().listening()) return;
        input_.forget();
        if (board_.played()) board_.set_played(false);
    } else if (const std::optional<MenuMove> made = input_.handle(timed)) {
        repeats_ = 0;
        move(*made);
    } else if (const std::optional<bool> forward = turns_tab_forward(pressed_by(event))) {
        turn_tab(*forward);
    } else {
        point(event);
    }
}

void SettingsScreen::update(Milliseconds now) {
    if (board_.played()) input_.forget();
    if (const std::optional<MenuMove> made = input_.repeat(now); made && zone_ == Zone::page) {
        ++repeats_;
        move(*made);
    }
    run_board(now);
    board_.update(board_.played() || page().preview() == SettingsPage::Preview::heard);
}

bool SettingsScreen::animating(Milliseconds now) const {
    return now - opened_ < entrance_time || input_.repeating() || board_runs(now);
}

HelpText SettingsScreen::help_text() const {
    if (board_.played()) return {"Your controls now move the piece. The mouse can still move the sliders."};
    if (reset_armed_) return {"Press again to reset everything on this page.", true};
    if (zone_ == Zone::reset) return {"Resets everything on this page to its default."};
    return zone_ == Zone::page ? page().help_text() : HelpText{std::string{tabs_[tab_].summary}};
}

bool SettingsScreen::board_runs(Milliseconds now) const {
    return board_.played() || (page().preview() != SettingsPage::Preview::none && now - touched_ < demo_timeout);
}

void SettingsScreen::run_board(Milliseconds now) {
    const Milliseconds passed = now - std::exchange(clock_, now);
    if (board_runs(now)) board_.run_for(passed);
}

void SettingsScreen::point(const WindowEvent& event) {
    for (std::size_t index = 0; index < tabs_.size(); ++index) {
        if (!clicks(event, tabs_[index].rect)) continue;
        select(Zone::tabs);
        open_tab(index);
        return;
    }
    if (const std::optional<PixelPoint> at = hover_of(event); at && contains(reset_rect_, *at)) select(Zone::reset);
    if (clicks(event, reset_rect_)) press_reset();
    if (clicks(event, board_rect_)) board_.set_played(!board_.played());
    if (clicks(event, back_rect_)) move(MenuMove::back);
}

void SettingsScreen::move(MenuMove move) {
    if (move == MenuMove::back) {
        context_.go_back();
        return;
    }
    if (zone_ == Zone::page && page().move(move, repeats_)) return;
    if (move == MenuMove::up || move == MenuMove::down) move_vertically(move);
    else if (zone_ == Zone::tabs && move == MenuMove::accept) move_vertically(MenuMove::down);
    else if (zone_ == Zone::tabs) turn_tab(move == MenuMove::right);
    else if (move == MenuMove::accept) press_reset();
}

void SettingsScreen::move_vertically(MenuMove direction) {
    constexpr int zones = 3;
    select(static_cast<Zone>((static_cast<int>(zone_) + (direction == MenuMove::down ? 1 : zones - 1)) % zones));
    if (zone_ == Zone::page) page().enter(direction);
    context_.sounds.play(Cue::menu_move);
}

void SettingsScreen::select(Zone zone) {
    if (std::exchange(zone_, zone) != zone) reset_armed_ = false;
}

void SettingsScreen::open_tab(std::size_t index) {
    tab_ = index;
    reset_armed_ = false;
    page().enter(MenuMove::down);
    board_.set_played(false);
    context_.sounds.play(Cue::menu_move);
}

void SettingsScreen::press_reset() {
    select(Zone::reset);
    if (reset_armed_) page().restore_defaults();
    reset_armed_ = !reset_armed_;
    context_.sounds.play(Cue::menu_choose);
}

}  // namespace skewfall::game
