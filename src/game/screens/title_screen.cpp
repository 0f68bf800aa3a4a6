#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include <game/app/mode_shelf.hpp>
#include <game/screens/history_screen.hpp>
#include <game/screens/mode_screen.hpp>
#include <game/screens/play_screen.hpp>
#include <game/screens/settings/settings_screen.hpp>
#include <game/screens/title_screen.hpp>

namespace skewfall::game {
namespace {

/// In units: three columns side by side.
constexpr float title_width = 960;
constexpr float title_menu_width = 330;
constexpr float title_controls_width = 262;
constexpr float title_height = 580;

std::string kept_note(const Record& kept) {
    const std::int64_t seconds = kept.outcome.time.count() / 1000;
    return fmt::format("{}  ·  {}:{:02}", kept.mode_name, seconds / 60, seconds % 60);
}

}  // namespace

TitleScreen::TitleScreen(Context& context)
    : MenuScreen{context}, demo_{context.stage, artless_file({.lines_per_level = 0})}, logo_{context.stage} {}

void TitleScreen::activate(Milliseconds now) {
    MenuScreen::activate(now);
    if (!first_seen_) first_seen_ = now;
}

void TitleScreen::relabel() {
    Context& shared = context();
    const std::span<const Record> kept = shared.archive.kept();
    kept_ = kept.size();
    std::vector<Menu::Item> items{
        {"Play", [&shared] { shared.screens.push(std::make_unique<ModeScreen>(shared)); }},
        {"History", [&shared] { shared.screens.push(std::make_unique<HistoryScreen>(shared)); }},
        {"Settings", [&shared] { shared.screens.push(std::make_unique<SettingsScreen>(shared)); }},
        {"Quit", [&shared] { shared.requests.quit = true; }, shared.label_of(Command::quit)},
    };
    if (!kept.empty()) {
        const auto resume = [this, latest = kept.front()] { continue_game(context(), latest); };
        items.insert(items.begin(), {"Continue", resume, {}, kept_note(kept.front())});
    }
    menu().set_items(std::move(items));

    controls_ = full_hints(shared.settings.bindings, shared.key_namer, {}, shared.device);
    controls_.push_back({shared.labels_of(Command::pause), "Pause"});
    controls_.push_back({shared.labels_of(Command::restart), "Restart"});
    hints_ = menu_hints("Select");
    for (Hint& hint : window_hints(shared.settings.bindings, shared.key_namer, shared.device))
        hints_.push_back(std::move(hint));
}

void TitleScreen::update(Milliseconds now) {
    MenuScreen::update(now);
    demo_.update(now);
    if (context().archive.kept().size() != kept_) relabel();
}

void TitleScreen::draw(Painter& painter, Milliseconds now) {
    const CanvasRect area = painter.area();
    const Pen pen{painter.canvas(), context().theme.colors, std::min(area.height / 720, area.width / title_width)};
    const float width = std::min(area.width - pen.px(56), pen.px(1090));
    const CanvasRect all{std::round((area.width - width) / 2),
                         std::round((area.height - pen.px(title_height + 30)) / 2), width, pen.px(title_height)};

    const CanvasRect left{all.x, all.y, pen.px(title_menu_width), all.height};
    const float controls_height = pen.px(58 + 32 * static_cast<float>(controls_.size()));
    const CanvasRect controls{all.right() - pen.px(title_controls_width), all.bottom() - controls_height,
                              pen.px(title_controls_width), controls_height};
    demo_.draw(painter, {left.right() + pen.px(14), all.y - pen.px(30), controls.x - left.right() - pen.px(28),
                         all.height + pen.px(30)});
    logo_.draw(painter, {left.x, left.y + pen.px(24), left.width, pen.px(224)}, now - first_seen_.value_or(now));

    const float menu_height = pen.px(menu().height() + 28);
    const CanvasRect card{left.x, left.bottom() - menu_height, left.width, menu_height};
    pen.card(card);
    menu().draw_column(pen, card.grown(-pen.px(14)));
    draw_controls(pen, controls);
    draw_hint_line(pen, draw_hint_strip(pen, area), hints_, TextAlign::centre);
}

void TitleScreen::draw_controls(const Pen& pen, const CanvasRect& rect) const {
    pen.card(rect);
    const CanvasRect inside = rect.grown(-pen.px(20));
    pen.caption({inside.x, inside.y + pen.px(10)}, "CONTROLS");
    draw_hint_table(pen, {inside.x, inside.y + pen.px(22), inside.width, inside.height - pen.px(18)}, controls_);
}

void go_to_title(Context& context) {
    context.screens.clear();
    context.screens.push(std::make_unique<TitleScreen>(context));
}

}  // namespace skewfall::game
