#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include <game/app/screens/history_screen.hpp>
#include <game/app/screens/mode_screen.hpp>
#include <game/app/screens/play_screen.hpp>
#include <game/app/screens/practice/practice_list_screen.hpp>
#include <game/app/screens/settings/settings_screen.hpp>
#include <game/app/screens/title_screen.hpp>
#include <game/app/stored_modes.hpp>

namespace skewfall::game {
namespace {

/// In units: three columns side by side.
constexpr float title_width = 960;
constexpr float title_menu_width = 330;
constexpr float title_controls_width = 262;
constexpr float title_height = 580;

}  // namespace

TitleScreen::TitleScreen(Context& context)
    : MenuScreen{context}, demo_{context.view_style, artless_file({.lines_per_level = 0})}, logo_{context.view_style} {}

void TitleScreen::relabel() {
    Context& shared = context();
    const std::span<const Record> kept = shared.archive.kept();
    kept_ = kept.size();
    std::vector<Menu::Item> items{
        {"Play", [&shared] { shared.open<ModeScreen>(); }},
        {"Practice", [&shared] { shared.open<PracticeListScreen>(); }},
        {"History", [&shared] { shared.open<HistoryScreen>(); }},
        {"Settings", [&shared] { shared.open<SettingsScreen>(); }},
        {"Quit", [&shared] { shared.requests.quit = true; }, shared.label_of(Command::quit)},
    };
    if (!kept.empty()) {
        const auto resume = [this, latest = kept.front()] { continue_game(context(), latest); };
        const std::int64_t seconds = kept.front().outcome.time.count() / 1000;
        const std::string& title = kept.front().mode_name;  // There is no room for its options.
        const std::string note = fmt::format("{}  ·  {}:{:02}", title.substr(0, title.find(rules::title_separator)),
                                             seconds / 60, seconds % 60);
        items.insert(items.begin(), {"Continue", resume, {}, note});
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
    const UiPainter ui = themed_ui(painter, context().theme, std::min(area.height / 720, area.width / title_width));
    const float width = std::min(area.width - ui.px(56), ui.px(1090));
    const CanvasRect all{std::round((area.width - width) / 2), std::round((area.height - ui.px(title_height + 30)) / 2),
                         width, ui.px(title_height)};

    const CanvasRect left{all.x, all.y, ui.px(title_menu_width), all.height};
    const float controls_height = ui.px(58 + 32 * static_cast<float>(controls_.size()));
    const CanvasRect controls{all.right() - ui.px(title_controls_width), all.bottom() - controls_height,
                              ui.px(title_controls_width), controls_height};
    demo_.draw(painter, {left.right() + ui.px(14), all.y - ui.px(30), controls.x - left.right() - ui.px(28),
                         all.height + ui.px(30)});
    logo_.draw(painter, {left.x, left.y + ui.px(24), left.width, ui.px(224)}, now - first_seen_.value_or(now));

    const float menu_height = ui.px(menu().height() + 28);
    const CanvasRect card{left.x, left.bottom() - menu_height, left.width, menu_height};
    ui.card(card);
    menu().draw_column(ui, card.grown(-ui.px(14)));
    ui.card(controls);
    const CanvasRect inside = controls.grown(-ui.px(20));
    ui.caption({inside.x, inside.y + ui.px(10)}, "CONTROLS");
    draw_hint_table(ui, {inside.x, inside.y + ui.px(22), inside.width, inside.height - ui.px(18)}, controls_);
    draw_hint_line(ui, draw_hint_strip(ui, area), hints_, TextAlign::centre);
}

void go_to_title(Context& context) {
    context.screens.clear();
    context.open<TitleScreen>();
}

}  // namespace skewfall::game
