#include <algorithm>
#include <string>
#include <utility>

#include <fmt/core.h>

#include <skewfall/core/utf8.hpp>

#include <game/app/screens/history_table.hpp>
#include <game/ui/short_text.hpp>

namespace skewfall::game {
namespace {

/// Each column's anchor, as a share of the row's width. Numbers end at the anchor, and words begin there.
struct HistoryColumns {
    static constexpr float mode = 0.03f;
    static constexpr float score = 0.45f;
    static constexpr float lines = 0.54f;
    static constexpr float time = 0.655f;
    static constexpr float rate = 0.75f;
    static constexpr float date = 0.98f;
};

struct HistoryBadge {
    std::string_view word;
    Color color;
};

/// Whether one side of the match was the player's, so that it was won or lost.
bool has_own_side(const MatchSummary& match) { return std::ranges::count_if(match.players, &MatchPlayer::is_own) == 1; }

struct MatchWords {
    std::string players;
    std::string score;
};

/// The player's own side comes first, or else the winner.
MatchWords match_words(const MatchSummary& match) {
    const bool names_winner = match.winner && !has_own_side(match);
    const std::size_t first = names_winner ? *match.winner : own_board(match.players);
    MatchWords words{printable(match.players[first].name), std::to_string(match.wins[first])};
    std::string_view separator = names_winner ? " beat " : " vs ";
    for (std::size_t board = 0; board < match.players.size(); ++board) {
        if (board == first) continue;
        words.players += fmt::format("{}{}", std::exchange(separator, ", "), printable(match.players[board].name));
        words.score += fmt::format("–{}", match.wins[board]);
    }
    return words;
}

std::optional<HistoryBadge> match_badge(const ThemeColors& colors, const MatchSummary& match) {
    if (!match.winner) return HistoryBadge{"NO WINNER", colors.dim_text};
    if (!has_own_side(match)) return std::nullopt;
    if (match.players[*match.winner].is_own()) return HistoryBadge{"WON", colors.accent};
    return HistoryBadge{"LOST", colors.danger};
}

std::optional<HistoryBadge> history_badge(const ThemeColors& colors, const Record& record, Standing standing) {
    if (record.match) return match_badge(colors, *record.match);
    if (standing == Standing::unfinished) return HistoryBadge{"UNFINISHED", colors.text};
    if (standing == Standing::best) return HistoryBadge{"BEST", colors.accent};
    if (record.bot) return HistoryBadge{"BOT", colors.dim_text};
    if (record.ranking == rules::Ranking::time && !counts(record)) return HistoryBadge{"FAILED", colors.danger};
    return std::nullopt;
}

void draw_mode_cell(const UiPainter& ui, const CanvasRect& cell, std::string_view name,
                    const std::optional<HistoryBadge>& badge) {
    const float middle = cell.centre().y;
    LabelStyle small{.size = 10, .weight = FontWeight::extrabold, .align = TextAlign::centre, .spacing = 0.08f};
    const float badge_width = badge ? ui.measure(badge->word, small) + ui.px(14) : 0;
    const float used = ui.text({cell.x, middle + ui.px(6)}, name,
                               {.size = 16, .color = ui.colors.text, .room = cell.width - badge_width});
    if (!badge) return;
    const CanvasRect pill{cell.x + used + ui.px(10), middle - ui.px(9), badge_width, 2 * ui.px(9)};
    small.color = badge->color;
    ui.fill(pill, faded(badge->color, 0.16f), 5);
    ui.text({pill.centre().x, middle + ui.px(4)}, badge->word, small);
}

}  // namespace

void draw_history_captions(const UiPainter& ui, const CanvasRect& row) {
    const auto caption = [&](float column, std::string_view word, TextAlign align = TextAlign::right) {
        ui.caption({row.x + row.width * column, row.centre().y + ui.px(4)}, word, align);
    };
    caption(HistoryColumns::mode, "GAME", TextAlign::left);
    caption(HistoryColumns::score, "SCORE");
    caption(HistoryColumns::lines, "LINES");
    caption(HistoryColumns::time, "TIME");
    caption(HistoryColumns::rate, "PPS");
    caption(HistoryColumns::date, "PLAYED");
}

void draw_history_row(const UiPainter& ui, const CanvasRect& row, const Record& record, Standing standing) {
    const MatchWords match = record.match ? match_words(*record.match) : MatchWords{};
    // A match's score is short, which leaves more room for its players.
    const float name_share = record.match ? 0.33f : 0.27f;
    draw_mode_cell(ui, {row.x + row.width * HistoryColumns::mode, row.y, row.width * name_share, row.height},
                   record.match ? match.players : record.mode_name, history_badge(ui.colors, record, standing));

    // The number that the mode is ranked by is highlighted.
    const Color bright = standing == Standing::best ? ui.colors.accent : ui.colors.text;
    const auto cell = [&](float column, float width, std::string_view words, bool ranked = false) {
        ui.text({row.x + row.width * column, row.centre().y + ui.px(5.5f)}, words,
                {.weight = ranked ? FontWeight::extrabold : FontWeight::semibold,
                 .color = ranked ? bright : ui.colors.dim_text,
                 .align = TextAlign::right,
                 .room = row.width * width,
                 .tabular = column != HistoryColumns::date});
    };
    const Outcome& outcome = record.outcome;
    if (record.match) cell(HistoryColumns::score, 0.07f, match.score, true);
    else cell(HistoryColumns::score, 0.13f, count_text(outcome.score), !record.ranked_by_time());
    cell(HistoryColumns::lines, 0.08f, count_text(outcome.lines));
    cell(HistoryColumns::time, 0.105f, clock_text(outcome.time), record.ranked_by_time());
    cell(HistoryColumns::rate, 0.08f, rate_text(outcome.pieces, outcome.time));
    cell(HistoryColumns::date, 0.215f, date_text(record.date));
}

}  // namespace skewfall::game
