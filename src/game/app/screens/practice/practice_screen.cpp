#include <algorithm>
#include <cmath>
#include <span>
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
constexpr float tool_height = 31;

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
      view_{context.view_style, file_, board_.game()} {}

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
    tools_.push_back({"Menu", [this] { pause(); }, Control{Command::pause}});
    hints_ = brief_hints(context_.settings.bindings, context_.key_namer, mode_in_settings(), context_.device);
}

void PracticeScreen::handle(const TimedEvent& timed) {
    run_until(timed.time);
    const std::optional<Button> which = pressed_by(timed.event);
    if (command_of(context_.settings.bindings, timed.event) == Command::pause) {
        pause();
    } else if (const std::optional<PixelPoint> pointer = hover_of(timed.event)) {
        hover_ = pointer;
    } else if (clicks(timed.event, tools_rect_)) {
        context_.sounds.play(Cue::menu_choose);
        for (std::size_t index = 0; index < tools_.size(); ++index)
            if (clicks(timed.event, tool_rect(index))) tools_[index].use();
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
    const float tools_height = ui.px(tool_height) * static_cast<float>(tools_.size());
    tools_rect_ = {card.x + ui.px(8), card.bottom() - ui.px(8) - tools_height, card.width - ui.px(16), tools_height};
    draw_tools(ui);
    const float top = inside.y + ui.px(34);
    draw_details(ui, {inside.x, top, inside.width, tools_rect_.y - ui.px(10) - top});
    if (clock_ && context_.settings.key_hints) draw_hint_line(ui, draw_hint_strip(ui, area), hints_, TextAlign::centre);
}

void PracticeScreen::draw_guide(const UiPainter& ui, const Guide& guide) const {
    if (!board_.game().piece()) return;
    for (std::size_t index = guide.size(); index-- > 0;)
        draw_guide_outline(ui, view_.moved(layout_), guide[index].cells, color_of({.figure = guide[index].figure}),
                           index == 0);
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
    return std::ranges::any_of(context_.held, [this](Button which) {
        const Key* key = std::get_if<Key>(&which);
        if (control_of(context_.settings.bindings, which)) return false;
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

CanvasRect PracticeScreen::tool_rect(std::size_t index) const {
    const float height = tools_rect_.height / static_cast<float>(tools_.size());
    return {tools_rect_.x, tools_rect_.y + height * static_cast<float>(index), tools_rect_.width, height};
}

void PracticeScreen::draw_tools(const UiPainter& ui) const {
    ui.fill({tools_rect_.x + ui.px(12), tools_rect_.y - ui.px(6), tools_rect_.width - ui.px(24), ui.px(1)},
            ui.colors.panel_edge);
    for (std::size_t index = 0; index < tools_.size(); ++index) {
        const Tool& tool = tools_[index];
        const CanvasRect row = tool_rect(index);
        const bool hovered = clock_ && hover_ && contains(row, *hover_);
        if (hovered) ui.fill(row, faded(ui.colors.text, 0.1f), 8);
        const Color idle = hovered ? ui.colors.text : mix(ui.colors.dim_text, ui.colors.text, 0.25f);
        ui.text({row.x + ui.px(12), row.centre().y + ui.px(5.5f)}, tool.label,
                {.color = tool.is_on && tool.is_on() ? ui.colors.accent : idle, .room = row.width * 0.68f});
        if (const std::string key = shortcut_label(tool); !key.empty())
            ui.key_cap({row.right() - ui.px(12) - ui.key_cap_width(key), row.centre().y}, key);
    }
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
    std::vector<Menu::Item> items{{"Resume", {}, context_.label_of(Command::pause)}, {"Leave", [this] { leave(); }}};
    for (const Tool& tool : std::span{tools_}.first(tools_.size() - 1)) items.push_back({tool.label, tool.use});
    context_.open<PracticeDialog>("Paused", title(), std::move(items), std::size_t{0});
}

}  // namespace skewfall::game
