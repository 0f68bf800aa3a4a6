#include <game/screens/pause_screen.hpp>
#include <game/ui/dialog.hpp>

namespace skewfall::game {
namespace {

/// A window system can take the focus and hand it straight back, as a window opens or fills the screen. If that is
/// what paused the game, the player never left it.
constexpr Milliseconds focus_flicker{100};

}  // namespace

PauseScreen::PauseScreen(Context& context, const rules::Mode& mode, std::function<void()> restart)
    : context_{context},
      mode_name_{mode.name},
      restart_{std::move(restart)},
      menu_{{{"Resume", context.labels_of(Command::pause), [this] { context_.screens.pop(); }},
             {"Restart", context.labels_of(Command::restart), [this] { this->restart(); }},
             {"Quit", context.labels_of(Command::quit), [this] { context_.requests.quit = true; }}}},
      hints_{full_hints(context.settings.bindings, context.key_namer, mode)} {}

void PauseScreen::handle(const TimedEvent& timed) {
    const std::optional<Command> command = command_of(context_.settings.bindings, timed.event);
    const bool flickered = timed.event == WindowEvent{FocusChanged{true}} && timed.time - opened_ < focus_flicker;
    if (command == Command::pause || flickered) context_.screens.pop();
    else if (command == Command::restart) restart();
    else menu_.handle(timed.event);
}

void PauseScreen::draw(Painter& painter, Milliseconds now) {
    const auto [pen, content] = draw_dialog(painter, context_.theme.colors, {540, 310}, now - opened_);
    const float column = pen.px(240);
    pen.text({content.x, content.y + pen.px(32)}, "Paused",
             {.size = 40, .weight = FontWeight::extrabold, .color = pen.colors.text});
    pen.text({content.x, content.y + pen.px(58)}, mode_name_, {.color = pen.colors.dim_text, .room = column});
    menu_.draw(pen, {content.x, content.y + pen.px(88)}, column);

    pen.fill({content.centre().x, content.y, pen.px(1), content.height}, pen.colors.panel_edge);
    const float left = content.right() - column;
    pen.caption({left, content.y + pen.px(10)}, "CONTROLS");
    draw_hint_table(pen, {left, content.y + pen.px(22), column, content.height - pen.px(20)}, hints_);
}

void PauseScreen::restart() {
    context_.screens.pop();
    restart_();
}

}  // namespace skewfall::game
