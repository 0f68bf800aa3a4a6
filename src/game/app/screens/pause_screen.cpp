#include <game/app/screens/pause_screen.hpp>
#include <game/app/screens/settings/settings_screen.hpp>
#include <game/ui/page.hpp>

namespace skewfall::game {

void PauseScreen::relabel() {
    Context& shared = context();
    std::vector<Menu::Item> items{
        {"Resume", [this] { go_back(); }, shared.label_of(Command::pause)},
        {"Restart", exits_.restart, shared.label_of(Command::restart)},
        {"Settings", [&shared] { shared.open<SettingsScreen>(); }},
        {"Main menu", exits_.leave},
        {"Quit", [&shared] { shared.requests.quit = true; }, shared.label_of(Command::quit)},
    };
    if (exits_.end) items.insert(items.begin() + 2, {"End game", exits_.end});
    menu().set_items(std::move(items));

    hints_ = full_hints(shared.settings.bindings, shared.key_namer, mode_, shared.device);
    for (Hint& hint : window_hints(shared.settings.bindings, shared.key_namer, shared.device))
        hints_.push_back(std::move(hint));
}

void PauseScreen::handle(const TimedEvent& timed) {
    const std::optional<Command> command = command_of(context().settings.bindings, timed.event);
    const bool flickered = timed.event == WindowEvent{FocusChanged{true}} && age(timed.time) < focus_flicker;
    if (command == Command::pause || flickered) go_back();
    else if (command == Command::restart) exits_.restart();
    else MenuScreen::handle(timed);
}

void PauseScreen::draw(Painter& painter, Milliseconds now) {
    const auto [ui, content] = draw_dialog(painter, context().theme, {560, menu().height() + 134}, age(now));
    const float column = ui.px(250);
    ui.text({content.x, content.y + ui.px(32)}, "Paused", bold(40, ui.colors.text));
    ui.text({content.x, content.y + ui.px(58)}, mode_.name, {.color = ui.colors.dim_text, .room = column});
    menu().draw_column(ui, {content.x, content.y + ui.px(84), column, content.height});
    if (exits_.leaving_keeps)
        ui.text({content.x, content.bottom() - ui.px(4)}, "If you leave, this game is kept for you.",
                {.size = 13, .color = ui.colors.dim_text, .room = column});

    ui.fill({content.centre().x, content.y, ui.px(1), content.height}, ui.colors.panel_edge);
    const float left = content.right() - column;
    ui.caption({left, content.y + ui.px(10)}, "CONTROLS");
    draw_hint_table(ui, {left, content.y + ui.px(22), column, content.height - ui.px(20)}, hints_);
}

}  // namespace skewfall::game
