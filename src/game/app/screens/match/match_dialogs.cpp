#include <algorithm>
#include <array>
#include <span>

#include <game/app/screens/match/match_dialogs.hpp>
#include <game/app/screens/pause_screen.hpp>
#include <game/app/screens/replay_screen.hpp>
#include <game/app/screens/settings/settings_screen.hpp>
#include <game/ui/page.hpp>

namespace skewfall::game {
namespace {

/// One player's figure in a row of the result.
struct Comparison {
    std::string_view title;
    float amount = 0;  ///< For the length of its bar.
    ShortText text;
};

constexpr std::size_t comparison_count = 8;

std::array<Comparison, comparison_count> comparisons_of(const rules::Totals& totals) {
    const auto count = [](std::string_view title, std::int64_t amount) {
        return Comparison{title, static_cast<float>(amount), count_text(amount)};
    };
    const float seconds = std::max(Seconds{totals.time}.count(), 1.0f);
    const auto attack = static_cast<float>(totals.attack);
    const std::int64_t pieces = std::max<std::int64_t>(totals.pieces, 1);
    return {Comparison{"Attack a minute", attack / seconds, minute_rate_text(totals.attack, totals.time)},
            Comparison{"Pieces a second", static_cast<float>(totals.pieces) / seconds,
                       rate_text(totals.pieces, totals.time)},
            Comparison{"Attack a piece", attack / static_cast<float>(pieces), ratio_text(totals.attack, pieces)},
            count("Lines sent", totals.sent),
            count("Lines cancelled", totals.attack - totals.sent),
            count("Lines cleared", totals.lines),
            count("Best back-to-back", totals.best_chain),
            count("Best combo", totals.best_combo)};
}

void draw_comparison(const UiPainter& ui, const CanvasRect& cell, const Comparison& comparison, float most) {
    const bool leads = most > 0 && comparison.amount == most;
    const Color color = leads ? ui.colors.accent : ui.colors.text;
    ui.text({cell.x, cell.y + ui.px(22)}, comparison.text, bold(17, color, cell.width));
    ui.meter({cell.x, cell.y + ui.px(28), cell.width, ui.px(3)}, most > 0 ? comparison.amount / most : 0,
             leads ? ui.colors.accent : ui.colors.dim_text);
}

void draw_player_keys(const UiPainter& ui, const CanvasRect& rect, std::span<const Hint> hints, bool in_two_columns) {
    const std::size_t first = in_two_columns ? (hints.size() + 1) / 2 : hints.size();
    const float width = in_two_columns ? rect.width / 2 - ui.px(24) : rect.width;
    if (first > 0) draw_hint_table(ui, {rect.x, rect.y, width, rect.height}, hints.first(first));
    if (first < hints.size())
        draw_hint_table(ui, {rect.right() - width, rect.y, width, rect.height}, hints.subspan(first));
}

}  // namespace

void MatchMenuScreen::relabel() {
    Context& shared = context();
    std::vector<Menu::Item> items{
        {"Resume", [this] { go_back(); }},
        {"Settings", [&shared] { shared.open<SettingsScreen>(); }},
        {"Leave", exits_.leave},
        {"Quit", [&shared] { shared.requests.quit = true; }},
    };
    if (exits_.can_pause) items.insert(items.begin() + 1, {"Restart", exits_.rematch});
    menu().set_items(std::move(items));
}

void MatchMenuScreen::handle(const TimedEvent& timed) {
    const std::optional<Command> command = command_of(context().settings.bindings, timed.event);
    const bool flickered = timed.event == WindowEvent{FocusChanged{true}} && age(timed.time) < focus_flicker;
    if (command == Command::pause || flickered) go_back();
    else if (command == Command::restart && exits_.can_pause) exits_.rematch();
    else MenuScreen::handle(timed);
}

void MatchMenuScreen::draw(Painter& painter, Milliseconds now) {
    const bool alone = players_.size() == 1;
    const float table_height = players_.empty() ? 0 : alone ? 136 : 226;
    const auto [ui, content] = draw_dialog(painter, context().theme, {660, 132 + table_height}, age(now));
    ui.text({content.x, content.y + ui.px(32)}, exits_.can_pause ? "Paused" : "The match goes on",
            bold(40, ui.colors.text));
    ui.text({content.x, content.y + ui.px(58)}, "If you leave, you forfeit. History keeps what was played.",
            {.color = ui.colors.dim_text});

    const float gap = ui.px(players_.size() > 2 ? 16 : 48);
    const float pitch = (content.width + gap) / static_cast<float>(std::max<std::size_t>(players_.size(), 1));
    CanvasRect column{content.x, content.y + ui.px(112), pitch - gap, ui.px(table_height - 46)};
    for (const PlayerHints& player : players_) {
        ui.text({column.x, column.y - ui.px(12)}, player.name, bold(16, ui.colors.text, column.width));
        ui.fill({column.x, column.y - ui.px(3), column.width, ui.px(1)}, ui.colors.panel_edge);
        draw_player_keys(ui, column, player.hints, alone);
        column.x += pitch;
    }
    menu().draw_row(ui, {content.x, content.bottom() - ui.px(46), content.width, ui.px(46)});
}

void MatchResultScreen::relabel() {
    const auto watch = [this] {
        if (!replay_.rounds.empty()) context().open<ReplayScreen>(replay_);
    };
    menu().set_items({{"Rematch", exits_.rematch, context().label_of(Command::restart)},
                      {"Watch replay", watch},
                      {"Leave", exits_.leave, back_label(context().device)}});
}

void MatchResultScreen::handle(const TimedEvent& timed) {
    if (command_of(context().settings.bindings, timed.event) == Command::restart) exits_.rematch();
    else if (!too_soon_for_pad(timed)) MenuScreen::handle(timed);
}

void MatchResultScreen::draw(Painter& painter, Milliseconds now) {
    const auto [ui, content] = draw_dialog(painter, context().theme, {670, 540}, age(now));
    draw_heading(ui, content);
    draw_table(ui, {content.x, content.y + ui.px(84), content.width, ui.px(392)});
    menu().draw_row(ui, {content.x, content.bottom() - ui.px(46), content.width, ui.px(46)});
}

void MatchResultScreen::draw_heading(const UiPainter& ui, const CanvasRect& rect) const {
    const rules::Standing& standing = replay_.standing;
    ShortText heading{"No winner"};
    if (won_alone_) heading = ShortText{"You win"};
    else if (standing.winner) heading = ShortText{replay_.players[*standing.winner].name} << " wins";
    ui.text({rect.x, rect.y + ui.px(32)}, heading,
            bold(40, standing.winner ? ui.colors.accent : ui.colors.text, rect.width));

    const float baseline = rect.y + ui.px(58);
    float x = rect.x;
    x += ui.text({x, baseline}, replay_.setup.mode.name, {.color = ui.colors.dim_text, .room = rect.width / 4});
    x += ui.text({x, baseline},
                 ShortText{"  ·  "} << standing.rounds << (standing.rounds == 1 ? " round" : " rounds") << "  ·  "
                                    << clock_text(time_played(replay_)),
                 {.color = ui.colors.dim_text});
    ui.text({rect.right(), baseline}, status_,
            {.color = ui.colors.accent, .align = TextAlign::right, .room = rect.right() - x - ui.px(16)});
}

void MatchResultScreen::draw_table(const UiPainter& ui, const CanvasRect& rect) const {
    const std::vector<rules::Totals>& players = replay_.standing.players;
    std::array<std::array<Comparison, comparison_count>, rules::most_boards> figures;
    std::ranges::transform(players, figures.begin(), comparisons_of);

    const float left = rect.x + ui.px(156);
    const float pitch = (rect.right() - left) / static_cast<float>(players.size());
    const auto cell_at = [&](std::size_t board, float y) {
        return CanvasRect{left + pitch * static_cast<float>(board) + ui.px(12), y, pitch - ui.px(24), ui.px(38)};
    };
    const LabelStyle title{.size = 14, .color = ui.colors.dim_text};
    ui.text({rect.x, rect.y + ui.px(62)}, "Rounds won", title);
    for (std::size_t board = 0; board < players.size(); ++board) {
        const CanvasRect cell = cell_at(board, rect.y);
        const bool won = replay_.standing.winner == board;
        if (won) ui.fill({cell.x - ui.px(12), rect.y, pitch, rect.height}, faded(ui.colors.text, 0.06f), 10);
        ui.text({cell.x, cell.y + ui.px(28)}, replay_.players[board].name, bold(18, ui.colors.text, cell.width));
        const float used = ui.text({cell.x, cell.y + ui.px(66)}, count_text(players[board].wins),
                                   bold(34, won ? ui.colors.accent : ui.colors.text));
        if (players[board].resigned) ui.text({cell.x + used + ui.px(8), cell.y + ui.px(66)}, "left", title);
    }
    for (std::size_t row = 0; row < comparison_count; ++row) {
        const float y = rect.y + ui.px(78 + 38 * static_cast<float>(row));
        ui.text({rect.x, y + ui.px(23)}, figures.front()[row].title, title);
        float most = 0;
        for (const auto& player : figures) most = std::max(most, player[row].amount);
        for (std::size_t board = 0; board < players.size(); ++board)
            draw_comparison(ui, cell_at(board, y), figures[board][row], most);
    }
}

}  // namespace skewfall::game
