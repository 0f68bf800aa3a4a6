#include <algorithm>
#include <array>
#include <utility>

#include <game/app/screens/settings/practice_board.hpp>
#include <game/app/stored_modes.hpp>

namespace skewfall::game {
namespace {

/// An action that is held for as long as it takes to slide `cells`, and then for `rest`.
struct DemoStep {
    rules::Action action;
    int cells;
    Milliseconds rest;
};

constexpr std::array demo_steps{
    DemoStep{rules::Action::left, 4, Milliseconds{450}},
    DemoStep{rules::Action::right, 8, Milliseconds{450}},
    DemoStep{rules::Action::left, 8, Milliseconds{300}},
    DemoStep{rules::Action::soft_drop, 0, Milliseconds{450}},
    DemoStep{rules::Action::hard_drop, 0, Milliseconds{700}},
    DemoStep{rules::Action::turn_clockwise, 0, Milliseconds{350}},
    DemoStep{rules::Action::right, 5, Milliseconds{450}},
    DemoStep{rules::Action::hard_drop, 0, Milliseconds{1500}},
};
constexpr Milliseconds demo_lead_in{250};

/// From the top: one of each figure, with room for the demonstration to clear two rows.
constexpr std::array<std::string_view, 4> practice_stack{"...L...Z..", "JLLLSSZZ..", "JJJSSTZOO.", "IIIITTTOO."};
constexpr std::string_view demo_queue = "TI";

rules::FigureIndex figure_called(const rules::Mode& mode, char letter) {
    return rules::figure_named(mode, std::string{letter}).value_or(0);
}

}  // namespace

PracticeBoard::PracticeBoard(Context& context)
    : context_{context},
      file_{*artless_file({.rows = 16, .lines_per_level = 0, .top_out = rules::TopOut::wipe})},
      rotation_{context.settings.rotation()},
      game_{new_game()},
      view_{context.view_style, file_, game_},
      next_step_{demo_lead_in} {}

void PracticeBoard::set_played(bool played) {
    if (std::exchange(played_, played) != played) restart();
}

void PracticeBoard::handle(const WindowEvent& event) {
    const Bindings& bindings = context_.settings.bindings;
    for (const rules::Input input : keys_.translate(bindings, event)) game_.apply(input);
    if (command_of(bindings, event) == Command::restart) restart();
}

void PracticeBoard::run_for(Milliseconds time) {
    const Milliseconds end = game_.time() + time;
    if (played_) game_.advance_to(end);
    else demonstrate_until(end);
}

void PracticeBoard::update(bool heard) {
    const Settings& settings = context_.settings;
    if (settings.handling != game_.handling() || settings.rotation() != rotation_) restart();
    view_.follow(game_.time());
    if (heard) context_.sounds.follow(game_);
    game_.clear_events();
}

void PracticeBoard::draw(Painter& painter, const CanvasRect& area) {
    view_.draw(painter, lay_out_well(area, file_.mode, context_.view_style));
}

rules::Game PracticeBoard::new_game() const {
    const rules::Mode mode = rules::with_rotation(file_.mode, rotation_);
    rules::Setup setup{.board = rules::Board{mode}};
    for (auto y = static_cast<int>(practice_stack.size()); const std::string_view row : practice_stack) {
        --y;
        for (int x = 0; const char letter : row) {
            if (letter != '.')
                setup.board->set({x, y}, {.figure = figure_called(mode, letter),
                                          .joins = rules::joins_in_text(practice_stack, {x, y})});
            ++x;
        }
    }
    for (const char letter : demo_queue) setup.queue.push_back(figure_called(mode, letter));
    return {mode, context_.settings.handling, seed_, std::move(setup)};
}

void PracticeBoard::restart() {
    ++seed_;
    rotation_ = context_.settings.rotation();
    game_ = new_game();
    game_.clear_events();
    view_.reset();
    keys_.forget();
    steps_shown_ = 0;
    next_step_ = demo_lead_in;
}

void PracticeBoard::demonstrate_until(Milliseconds end) {
    const rules::Handling& handling = game_.handling();
    for (; next_step_ <= end; ++steps_shown_) {
        if (steps_shown_ == demo_steps.size()) {
            restart();
            return;
        }
        const auto [action, cells, rest] = demo_steps[steps_shown_];
        game_.advance_to(next_step_);
        game_.release_all();
        game_.apply({action, true});
        next_step_ += rest + (cells > 0 ? handling.das + handling.arr * cells : Milliseconds{0});
    }
    game_.advance_to(end);
}

}  // namespace skewfall::game
