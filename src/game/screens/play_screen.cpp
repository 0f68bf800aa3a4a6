#include <random>

#include <skewfall/core/scope.hpp>

#include <game/screens/pause_screen.hpp>
#include <game/screens/play_screen.hpp>
#include <game/screens/result_screen.hpp>

namespace skewfall::game {
namespace {

/// The board is left to be seen for this long before the result covers it.
constexpr Milliseconds result_delay{1000};

rules::Seed fresh_seed() {
    std::random_device device;
    return rules::Seed{device()} << 32U | device();
}

}  // namespace

PlayScreen::PlayScreen(Context& context, GameChoice choice)
    : context_{context},
      choice_{std::move(choice)},
      session_{new_game(choice_.file->mode, context.settings.handling, choice_.seed ? *choice_.seed : fresh_seed())},
      view_{context.stage, *choice_.file, session_.game()},
      play_hints_{brief_hints(context.settings.bindings, context.key_namer, choice_.file->mode)},
      menu_hints_{{context.labels_of(Command::pause), "Pause"}} {}

void PlayScreen::deactivate(Milliseconds now) {
    session_.pause(now);
    keys_.forget();
}

void PlayScreen::handle(const TimedEvent& timed) {
    if (const auto* change = std::get_if<KeyChanged>(&timed.event))
        for (const rules::Input input : keys_.translate(context_.settings.bindings, *change))
            session_.apply(input, timed.time);

    const std::optional<Command> command = command_of(context_.settings.bindings, timed.event);
    if (command == Command::pause || timed.event == WindowEvent{FocusChanged{false}}) pause(timed.time);
    if (command == Command::restart) restart();
}

void PlayScreen::update(Milliseconds now) {
    {
        const Scope scope{"rules"};
        session_.advance(now);
    }
    view_.follow(session_.time(now));
    context_.sounds.follow(session_.game());
    session_.clear_events();

    const rules::Game& game = session_.game();
    if (game.ending() && !session_.paused() && session_.time(now) >= game.time() + result_delay)
        context_.screens.push(std::make_unique<ResultScreen>(context_, game, [this] { restart(); }));
}

void PlayScreen::draw(Painter& painter, Milliseconds /*now*/) {
    const Layout layout = lay_out(painter.area(), choice_.file->mode, context_.stage.projection);
    const Pen pen{painter.canvas(), context_.theme.colors, layout.unit};
    draw_header(pen, layout);
    pen.canvas.rect(layout.hints, {.color = faded(pen.colors.background_edge, 0),
                                   .bottom_color = faded(pen.colors.background_edge, 0.9f)});
    draw_hint_line(pen, layout.hints.grown(-pen.px(10)), play_hints_, TextAlign::centre);
    view_.draw(painter, layout);
}

void PlayScreen::pause(Milliseconds now) {
    session_.advance(now);
    if (session_.game().ending()) return;
    context_.screens.push(std::make_unique<PauseScreen>(context_, choice_.file->mode, [this] { restart(); }));
}

void PlayScreen::restart() {
    context_.screens.pop();
    context_.screens.push(std::make_unique<PlayScreen>(context_, choice_));
}

void PlayScreen::draw_header(const Pen& pen, const Layout& layout) const {
    const CanvasRect header = layout.header.grown(-pen.px(22));
    pen.text({header.x, header.centre().y + pen.px(8)}, choice_.file->mode.name,
             {.size = 22,
              .weight = FontWeight::extrabold,
              .color = pen.colors.text,
              .room = layout.well.x - pen.px(8) - header.x});
    draw_hint_line(pen, header, menu_hints_, TextAlign::right);
}

}  // namespace skewfall::game
