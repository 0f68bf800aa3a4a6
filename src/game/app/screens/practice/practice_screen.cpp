#include <algorithm>
#include <cmath>
#include <utility>

#include <game/app/play/game_choice.hpp>
#include <game/app/screens/practice/practice_dialog.hpp>
#include <game/app/screens/practice/practice_screen.hpp>
#include <game/app/screens/title_screen.hpp>
#include <game/board/guide_outline.hpp>
#include <game/board/panels.hpp>

namespace skewfall::game {
namespace {

// In units.
constexpr float practice_width = 1040;
constexpr float practice_game_width = 760;
constexpr float practice_panel_width = 310;
constexpr float tool_height = 33;

GameFile file_to_practise(GameFile file) {
    file.mode = practice_mode(file.mode);
    return file;
}

void draw_practice_counts(const UiPainter& ui, const CanvasRect& rect, const rules::Tally& tally) {
    ui.card(rect);
    CanvasRect row = rect.grown(-ui.px(16));
    draw_reading(ui, row, "PIECES", count_text(tally.pieces));
    row.y += ui.px(62);
    draw_reading(ui, row, "LINES", count_text(tally.lines));
}

}  // namespace

PracticeScreen::PracticeScreen(Context& context, const GameFile& file, PracticePosition start)
    : context_{context},
      file_{file_to_practise(file)},
      board_{mode_in_settings(), context.settings.handling, context.seed.value_or(fresh_seed()), std::move(start)},
      view_{context.view_style, file_, board_.game()},
      buttons_{context.sounds} {}

void PracticeScreen::activate(Milliseconds now) {
    clock_ = now;
    board_.set_rules(mode_in_settings(), context_.settings.handling);
}

void PracticeScreen::deactivate(Milliseconds /*now*/) {
    clock_.reset();
    board_.release_all();
    keys_.forget();
}

void PracticeScreen::relabel() {
    tools_ = tools();
    std::vector<Menu::Item> items = tool_items();
    items.push_back({"Menu", [this] { pause(); }, context_.label_of(Command::pause)});
    buttons_.set_items(std::move(items));
    hints_ = brief_hints(context_.settings.bindings, context_.key_namer, mode_in_settings(), context_.device);
}

void PracticeScreen::handle(const TimedEvent& timed) {
    run_until(timed.time);
    const std::optional<Button> which = pressed_by(timed.event);
    if (command_of(context_.settings.bindings, timed.event) == Command::pause) {
        pause();
    } else if (hover_of(timed.event) || click_of(timed.event)) {
        buttons_.handle(timed);
    } else if (!which || !use_shortcut(*which)) {
        for (const rules::Input input : keys_.translate(context_.settings.bindings, timed.event)) apply(input);
    }
}

void PracticeScreen::update(Milliseconds now) {
    run_until(now);
    follow_jump();
    view_.follow(board_.game().time());
    context_.sounds.follow(board_.game());
    board_.clear_events();
}

void PracticeScreen::draw(Painter& painter, Milliseconds /*now*/) {
    const CanvasRect area = painter.area();
    const float unit = std::min(area.height / 720, area.width / practice_width);
    const UiPainter ui = themed_ui(painter, context_.theme, unit);
    const float height = std::min(area.height, ui.px(760));
    const CanvasRect game{std::round(area.centre().x - ui.px(practice_width / 2 + 24)),
                          std::round(area.centre().y - height / 2), ui.px(practice_game_width), height};
    layout_ = lay_out(game, file_.mode, context_.view_style);
    Layout without_readings = layout_;
    without_readings.progress.height = 0;
    view_.draw(painter, without_readings);
    draw_practice_counts(ui, layout_.score, board_.game().tally());

    const float left = layout_.score.right() + ui.px(16);
    const CanvasRect card{left, layout_.next.y, std::min(ui.px(practice_panel_width), area.right() - ui.px(10) - left),
                          layout_.score.bottom() - layout_.next.y};
    ui.card(card);
    const CanvasRect inside = card.grown(-ui.px(20));
    ui.text({inside.x, inside.y + ui.px(20)}, title(), bold(24, ui.colors.text, inside.width));
    const UiPainter small = themed_ui(painter, context_.theme, unit * 0.86f);
    const float tools_height = small.px(tool_height / 0.86f) * static_cast<float>(tools_.size() + 1);
    const CanvasRect buttons{card.x + ui.px(8), card.bottom() - ui.px(8) - tools_height, card.width - ui.px(16),
                             tools_height};
    buttons_.draw_column(small, buttons, tool_height / 0.86f);
    const float top = inside.y + ui.px(34);
    draw_details(ui, {inside.x, top, inside.width, buttons.y - ui.px(10) - top});
    if (clock_) draw_hint_line(ui, draw_hint_strip(ui, area), hints_, TextAlign::centre);
}

void PracticeScreen::draw_guide(const UiPainter& ui, const Guide& guide) const {
    if (!board_.game().piece()) return;
    for (std::size_t index = guide.size(); index-- > 0;)
        draw_guide_outline(ui, layout_, guide[index].cells, color_of({.figure = guide[index].figure}), index == 0);
}

std::string PracticeScreen::hold_advice(const Guide& guide) const {
    const std::optional<rules::Piece> piece = board_.game().piece();
    if (!piece || guide.empty() || guide.front().figure == piece->figure) return {};
    return "Hold first: press " + context_.label_of(rules::Action::hold) + ".";
}

void PracticeScreen::leave() {
    if (&context_.screens.bottom() == this) go_to_title(context_);
    else context_.screens.pop();
}

rules::Mode PracticeScreen::mode_in_settings() const {
    return rules::with_rotation(file_.mode, context_.settings.rotation());
}

bool PracticeScreen::control_is_down() const {
    return std::ranges::any_of(context_.held, [](Button which) {
        const Key* key = std::get_if<Key>(&which);
        return key != nullptr && (*key == Key::left_control || *key == Key::right_control || *key == Key::left_super ||
                                  *key == Key::right_super);
    });
}

std::string PracticeScreen::shortcut_label(const Tool& tool) const {
    if (const Control* control = std::get_if<Control>(&tool.shortcut)) return context_.label_of(*control);
    if (context_.device == Device::pad) return {};
    if (const Chord* chord = std::get_if<Chord>(&tool.shortcut)) return "Ctrl+" + context_.key_namer(chord->key);
    const Key key = std::get<Key>(tool.shortcut);
    return control_of(context_.settings.bindings, key) ? "" : button_label(key, context_.key_namer);
}

std::vector<Menu::Item> PracticeScreen::tool_items() const {
    std::vector<Menu::Item> items;
    items.reserve(tools_.size());
    for (const Tool& tool : tools_) items.push_back({tool.label, tool.use, shortcut_label(tool)});
    return items;
}

bool PracticeScreen::use_shortcut(Button which) {
    const std::optional<Control> bound = control_of(context_.settings.bindings, which);
    const auto tool = std::ranges::find_if(tools_, [&](const Tool& each) {
        if (const Control* control = std::get_if<Control>(&each.shortcut)) return bound == *control;
        if (const Chord* chord = std::get_if<Chord>(&each.shortcut))
            return which == Button{chord->key} && control_is_down();
        return !bound && which == Button{std::get<Key>(each.shortcut)};
    });
    if (tool == tools_.end()) return false;
    tool->use();
    return true;
}

void PracticeScreen::run_until(Milliseconds now) {
    if (clock_ && now >= *clock_) run_for(now - *std::exchange(clock_, now));
}

void PracticeScreen::follow_jump() {
    if (std::exchange(jumps_, board_.jumps()) == board_.jumps()) return;
    board_.clear_events();
    view_.reset();
}

void PracticeScreen::pause() {
    std::vector<Menu::Item> items = tool_items();
    for (Menu::Item& item : items) item.key.clear();
    items.insert(items.begin(), {"Resume", {}, context_.label_of(Command::pause)});
    items.insert(items.begin() + 1, {"Leave", [this] { leave(); }});
    context_.open<PracticeDialog>("Paused", title(), std::move(items), std::size_t{0});
}

}  // namespace skewfall::game
