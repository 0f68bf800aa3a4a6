#include <game/hud/panels.hpp>
#include <game/screens/result_screen.hpp>
#include <game/ui/dialog.hpp>
#include <game/ui/short_text.hpp>

namespace skewfall::game {

ResultScreen::ResultScreen(Context& context, const rules::Game& game, std::function<void()> restart)
    : context_{context},
      game_{game},
      restart_{std::move(restart)},
      menu_{{{"Play again", context.labels_of(Command::restart), [this] { this->restart(); }},
             {"Quit", context.labels_of(Command::quit), [this] { context_.requests.quit = true; }}}} {}

void ResultScreen::handle(const TimedEvent& timed) {
    if (command_of(context_.settings.bindings, timed.event) == Command::restart) restart();
    else menu_.handle(timed.event);
}

void ResultScreen::draw(Painter& painter, Milliseconds now) {
    const auto [pen, content] = draw_dialog(painter, context_.theme.colors, {380, 384}, now - opened_);
    const bool won = game_.ending() == rules::Ending::goal_reached;
    pen.text({content.x, content.y + pen.px(32)}, won ? "Finished" : "Game over",
             {.size = 40, .weight = FontWeight::extrabold, .color = won ? pen.colors.accent : pen.colors.danger});
    pen.text({content.x, content.y + pen.px(58)}, game_.mode().name,
             {.color = pen.colors.dim_text, .room = content.width});

    pen.caption({content.x, content.y + pen.px(100)}, "SCORE");
    pen.text({content.x, content.y + pen.px(148)}, count_text(game_.tally().score),
             {.size = 52, .weight = FontWeight::extrabold, .color = pen.colors.text, .room = content.width});
    draw_readings(pen, {content.x, content.y + pen.px(172), content.width, pen.px(48)});

    menu_.draw(pen, {content.x, content.bottom() - pen.px(menu_.height())}, content.width);
}

void ResultScreen::restart() {
    context_.screens.pop();
    restart_();
}

void ResultScreen::draw_readings(const Pen& pen, const CanvasRect& rect) const {
    const rules::Tally& tally = game_.tally();
    const auto place = [&](float column, float row) {
        return CanvasRect{rect.x + column * rect.width / 3, rect.y + row * pen.px(58), rect.width / 3 - pen.px(10),
                          rect.height};
    };
    draw_reading(pen, place(0, 0), "LINES", count_text(tally.lines));
    draw_reading(pen, place(1, 0), "LEVEL", count_text(tally.level));
    draw_reading(pen, place(2, 0), "TIME", clock_text(game_.time()));
    draw_reading(pen, place(0, 1), "PIECES", count_text(tally.pieces));
    draw_reading(pen, place(1, 1), "PIECES / S", rate_text(tally.pieces, game_.time()));
}

}  // namespace skewfall::game
