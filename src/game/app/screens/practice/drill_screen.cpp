#include <algorithm>

#include <fmt/core.h>

#include <support/words.hpp>

#include <game/app/screens/practice/drill_screen.hpp>
#include <game/app/screens/practice/practice_dialog.hpp>
#include <game/app/screens/settings/settings_screen.hpp>
#include <game/app/stored_modes.hpp>
#include <game/board/panels.hpp>
#include <game/input/controls.hpp>

namespace skewfall::game {
namespace {

std::string finesse_key_text(FinesseKey key) {
    if (!is_shift(key.action)) return std::string{name_of(Control{key.action}).title};
    const std::string side = key.action == rules::Action::left ? "left" : "right";
    return key.held ? "Hold " + side + " to the wall" : "Tap " + side;
}

}  // namespace

DrillScreen::DrillScreen(Context& context, const std::shared_ptr<const Drill>& drill)
    : PracticeScreen{context, *artless_file({}), drill->tasks.front().start},
      drill_{drill},
      run_{std::make_unique<DrillRun>(drill, edited_board())} {}

void DrillScreen::update(Milliseconds now) {
    PracticeScreen::update(now);
    if (run_->state() == DrillRun::State::drill_done && &context().screens.top() == this) show_result();
}

std::vector<PracticeScreen::Tool> DrillScreen::tools() {
    std::vector<Tool> all{
        {"Undo", [this] { sound_step(run_->undo()); }, Control{rules::Action::undo}},
        {"Start this task again", [this] { run_->start_task(run_->task_index()); }, Control{Command::restart}},
    };
    if (const std::size_t tasks = drill_->tasks.size(); tasks > 1)
        all.push_back({"Next task", [this, tasks] { run_->start_task((run_->task_index() + 1) % tasks); }, Key::n});
    all.push_back({"Guide on or off", [this] { guided_ = !guided_; }, Key::g, [this] { return guided_; }});
    all.push_back({"Handling", [this] { context().open<SettingsScreen>(); }, Key::h});
    return all;
}

void DrillScreen::apply(rules::Input input) {
    const int mistakes = run_->mistakes();
    run_->apply(input);
    if (run_->mistakes() != mistakes) context().sounds.play(Cue::undo);
}

void DrillScreen::show_result() {
    const auto again = [this](bool guided) {
        return [this, guided] {
            guided_ = guided;
            run_ = std::make_unique<DrillRun>(drill_, edited_board());
        };
    };
    std::vector<Menu::Item> items{{"Back to Practice", [this] { leave(); }}, {"Again", again(true)}};
    if (run_->task().goal != TaskGoal::finesse) items.push_back({"Again, with no guide", again(false)});
    const auto mistakes = static_cast<std::size_t>(run_->mistakes());
    const std::size_t skipped = run_->tasks_left();
    std::string text = mistakes == 0 ? "no mistakes" : counted(mistakes, "piece") + " taken back";
    if (skipped > 0) text = counted(skipped, "task") + " skipped";
    else context().sounds.play(Cue::finish);
    context().open<PracticeDialog>(skipped > 0 ? "End of the drill" : "Drill complete", drill_->name + ": " + text,
                                   std::move(items), std::size_t{0});
}

std::string DrillScreen::remark() const {
    std::string hold = guided_ ? hold_advice(run_->guide()) : "";
    switch (run_->state()) {
        case DrillRun::State::playing: break;
        case DrillRun::State::misplaced: return "Not there. Try that piece again. " + hold;
        case DrillRun::State::too_soon: return "That piece comes last. " + hold;
        case DrillRun::State::wasteful: return "Too many presses. Use these:";
        case DrillRun::State::stuck: return "It cannot be done from here. Undo, or start again.";
        case DrillRun::State::task_done:
        case DrillRun::State::drill_done: return "Well done!";
    }
    return hold;
}

std::vector<Hint> DrillScreen::key_hints() const {
    std::vector<Hint> hints;
    const auto add = [&](rules::Action action, std::string text) {
        const std::string label = context().label_of(action);
        hints.push_back({{label.empty() ? "No key" : label}, std::move(text)});
    };
    if (run_->state() == DrillRun::State::wasteful)
        for (const FinesseKey key : run_->right_keys())
            add(key.action, fmt::format("{}.  {}", hints.size() + 1, finesse_key_text(key)));
    else
        for (const rules::Action action : run_->task().keys) add(action, std::string{name_of(Control{action}).title});
    return hints;
}

void DrillScreen::draw_details(const UiPainter& ui, const CanvasRect& panel) {
    if (guided_) draw_guide(ui, run_->guide());
    draw_progress(ui);

    const DrillRun::State state = run_->state();
    const bool bad = state != DrillRun::State::playing && state != DrillRun::State::task_done &&
                     state != DrillRun::State::drill_done;
    const std::vector<Hint> keys = key_hints();
    const float keys_height = ui.px(30) * static_cast<float>(keys.size());
    const int lines = static_cast<int>((panel.height - keys_height - ui.px(64)) / ui.px(23));
    float y = panel.y + ui.px(18);
    y += draw_paragraph(ui, glm::vec2{panel.x, y}, run_->task().text,
                        {.size = 15.5f, .color = ui.colors.text, .room = panel.width}, std::max(lines, 1));
    const LabelStyle style = bold(16, bad ? ui.colors.danger : ui.colors.accent, panel.width);
    const bool remark_first = state == DrillRun::State::wasteful;
    if (remark_first) y += ui.px(8) + draw_paragraph(ui, glm::vec2{panel.x, y + ui.px(12)}, remark(), style, 2);
    if (!keys.empty()) draw_hint_table(ui, {panel.x, y - ui.px(6), panel.width, keys_height}, keys);
    if (!remark_first) draw_paragraph(ui, glm::vec2{panel.x, y + keys_height + ui.px(16)}, remark(), style, 2);
}

void DrillScreen::draw_progress(const UiPainter& ui) const {
    const CanvasRect card{layout().progress.x, layout().score.y, layout().progress.width, layout().score.height};
    ui.card(card);
    CanvasRect row = card.grown(-ui.px(16));
    if (const DrillTask& task = run_->task(); task.goal == TaskGoal::finesse)
        draw_reading(ui, row, "PIECES LEFT", count_text(task.pieces - board().game().tally().pieces));
    else
        draw_reading(ui, row, "TASK", count_text(static_cast<std::int64_t>(run_->task_index()) + 1),
                     ShortText{"/ "} << std::ssize(drill_->tasks));
    row.y += ui.px(62);
    draw_reading(ui, row, "TAKEN BACK", count_text(run_->mistakes()));
}

}  // namespace skewfall::game
