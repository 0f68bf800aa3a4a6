#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include <fmt/core.h>

#include <skewfall/core/utf8.hpp>

#include <game/app/screens/history_table.hpp>
#include <game/app/screens/menu_screen.hpp>
#include <game/board/panels.hpp>
#include <game/ui/short_text.hpp>

namespace skewfall::game {
namespace {

/// Each column's anchor, as a share of the row's width. Numbers end at the anchor, and words begin there.
struct HistoryColumns {
    static constexpr float mode = 0.03f;
    static constexpr float score = 0.49f;
    static constexpr float lines = 0.575f;
    static constexpr float time = 0.685f;
    static constexpr float rate = 0.77f;
    static constexpr float date = 1;
};

struct HistoryCaption {
    SortKey key;
    std::string_view word;
    float anchor;
};

constexpr auto history_captions = std::to_array<HistoryCaption>({{SortKey::best, "GAME", HistoryColumns::mode},
                                                                 {SortKey::score, "SCORE", HistoryColumns::score},
                                                                 {SortKey::lines, "LINES", HistoryColumns::lines},
                                                                 {SortKey::time, "TIME", HistoryColumns::time},
                                                                 {SortKey::pace, "PPS", HistoryColumns::rate},
                                                                 {SortKey::date, "PLAYED", HistoryColumns::date}});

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
    if (standing == Standing::unfinished) return std::nullopt;
    if (standing == Standing::best) return HistoryBadge{"BEST", colors.accent};
    if (record.bot) return HistoryBadge{"BOT", colors.dim_text};
    if (record.ranking == rules::Ranking::time && record.outcome.ending != rules::Ending::goal_reached)
        return HistoryBadge{"FAILED", colors.danger};
    return std::nullopt;
}

std::optional<HistoryBadge> interruption_badge(const ThemeColors& colors, const Interruptions& interruptions) {
    if (interruptions.taken_over) return HistoryBadge{"TAKEN OVER", colors.dim_text};
    if (interruptions.continued) return HistoryBadge{"CONTINUED", colors.dim_text};
    if (interruptions.paused) return HistoryBadge{"PAUSED", colors.dim_text};
    return std::nullopt;
}

/// `words` at the left of `cell`, and then the badges.
void draw_badged_cell(const UiPainter& ui, const CanvasRect& cell, std::string_view words, LabelStyle style,
                      const std::array<std::optional<HistoryBadge>, 2>& badges) {
    const float middle = cell.centre().y;
    LabelStyle small{.size = 10, .weight = FontWeight::extrabold, .align = TextAlign::centre, .spacing = 0.08f};
    const auto width_of = [&](const HistoryBadge& badge) { return ui.measure(badge.word, small) + ui.px(14); };
    style.room = cell.width;
    for (const std::optional<HistoryBadge>& badge : badges)
        if (badge) style.room -= width_of(*badge) + ui.px(6);
    float x = cell.x + ui.text({cell.x, middle + ui.px(6)}, words, style) + ui.px(10);
    for (const std::optional<HistoryBadge>& badge : badges) {
        if (!badge) continue;
        const CanvasRect pill{x, middle - ui.px(9), width_of(*badge), 2 * ui.px(9)};
        small.color = badge->color;
        ui.fill(pill, faded(badge->color, 0.16f), 5);
        ui.text({pill.centre().x, middle + ui.px(4)}, badge->word, small);
        x = pill.right() + ui.px(6);
    }
}

/// Text that ends at `column`, and is at most `width` wide. Both are shares of the row. A colour highlights it.
void draw_number_cell(const UiPainter& ui, const CanvasRect& row, float column, float width, std::string_view words,
                      std::optional<Color> highlight = std::nullopt) {
    ui.text({row.x + row.width * column, row.centre().y + ui.px(5.5f)}, words,
            {.weight = highlight ? FontWeight::extrabold : FontWeight::semibold,
             .color = highlight.value_or(ui.colors.dim_text),
             .align = TextAlign::right,
             .room = row.width * width,
             .tabular = column != HistoryColumns::date});
}

void draw_column_caption(const UiPainter& ui, const CanvasRect& row, float column, std::string_view word) {
    ui.caption({row.x + row.width * column, row.centre().y + ui.px(4)}, word,
               column == HistoryColumns::mode ? TextAlign::left : TextAlign::right);
}

CanvasRect name_cell(const CanvasRect& row, float share) {
    return {row.x + std::max(row.width * HistoryColumns::mode, row.height / 2), row.y, row.width * share, row.height};
}

/// 41 s, 12 min, or 3 h 5 min.
ShortText duration_text(Milliseconds time) {
    const std::int64_t seconds = time.count() / 1000;
    if (seconds < 60) return count_text(seconds) << " s";
    if (seconds < 3600) return count_text(seconds / 60) << " min";
    return count_text(seconds / 3600) << " h " << seconds / 60 % 60 << " min";
}

}  // namespace

void draw_history_captions(const UiPainter& ui, const CanvasRect& row, HistoryOrder order) {
    for (const auto& [key, word, anchor] : history_captions) {
        ShortText words{word};
        if (key == order.key) words << (order.reversed ? " ↑" : " ↓");
        draw_column_caption(ui, row, anchor, words);
    }
}

SortKey history_column_at(const CanvasRect& row, double x) {
    const double share = (x - row.x) / row.width;
    if (share < HistoryColumns::score - 0.13f) return SortKey::best;
    for (const HistoryCaption& caption : history_captions)
        if (share < caption.anchor + 0.01f) return caption.key;
    return SortKey::date;
}

void draw_history_row(const UiPainter& ui, const CanvasRect& row, const Record& record, Standing standing) {
    const MatchWords match = record.match ? match_words(*record.match) : MatchWords{};
    // A match's score is short, which leaves more room for its players.
    draw_badged_cell(ui, name_cell(row, record.match ? 0.37f : 0.34f), record.match ? match.players : record.mode_name,
                     {.size = 16, .color = ui.colors.text},
                     {history_badge(ui.colors, record, standing), interruption_badge(ui.colors, record.interruptions)});

    // The number that the mode is ranked by is highlighted.
    const std::optional<Color> bright = standing == Standing::best ? ui.colors.accent : ui.colors.text;
    const bool timed = record.ranked_by_time();
    const Outcome& outcome = record.outcome;
    if (record.match) draw_number_cell(ui, row, HistoryColumns::score, 0.07f, match.score, bright);
    else
        draw_number_cell(ui, row, HistoryColumns::score, 0.11f, count_text(outcome.score),
                         timed ? std::nullopt : bright);
    draw_number_cell(ui, row, HistoryColumns::lines, 0.075f, count_text(outcome.lines));
    draw_number_cell(ui, row, HistoryColumns::time, 0.1f, clock_text(outcome.time), timed ? bright : std::nullopt);
    draw_number_cell(ui, row, HistoryColumns::rate, 0.075f, rate_text(outcome.pieces, outcome.time));
    draw_number_cell(ui, row, HistoryColumns::date, 0.215f, date_text(record.date));
}

void draw_top_ten_row(const UiPainter& ui, const CanvasRect& row, const Record& record, int place) {
    const float number = ui.px(38) / row.width;
    draw_number_cell(ui, row, number, number, count_text(place));
    LabelStyle style = bold(16, place == 1 ? ui.colors.accent : ui.colors.text);
    style.tabular = true;
    draw_badged_cell(ui, {row.x + ui.px(52), row.y, row.width - ui.px(52 + 98), row.height}, ranked_text(record), style,
                     {interruption_badge(ui.colors, record.interruptions), std::nullopt});
    draw_number_cell(ui, row, HistoryColumns::date, ui.px(90) / row.width, day_text(record.date));
}

void draw_mode_captions(const UiPainter& ui, const CanvasRect& row) {
    draw_column_caption(ui, row, HistoryColumns::mode, "MODE");
    draw_column_caption(ui, row, HistoryColumns::score, "BEST");
    draw_column_caption(ui, row, 0.61f, "GAMES");
    draw_column_caption(ui, row, 0.8f, "TIME PLAYED");
    draw_column_caption(ui, row, HistoryColumns::date, "LAST PLAYED");
}

void draw_mode_row(const UiPainter& ui, const CanvasRect& row, const ModeProgress& mode) {
    draw_badged_cell(ui, name_cell(row, 0.32f), mode.label, {.size = 16, .color = ui.colors.text}, {});
    if (!mode.top.empty())
        draw_number_cell(ui, row, HistoryColumns::score, 0.13f, ranked_text(*mode.top.front()), ui.colors.accent);
    draw_number_cell(ui, row, 0.61f, 0.1f, count_text(mode.totals.games));
    draw_number_cell(ui, row, 0.8f, 0.17f, duration_text(mode.totals.time));
    draw_number_cell(ui, row, HistoryColumns::date, 0.18f, day_text(mode.last_played));
}

void draw_totals(const UiPainter& ui, const CanvasRect& rect, const PlayTotals& totals) {
    const auto reading = [&](float start, float end, std::string_view caption, std::string_view value) {
        draw_reading(ui, {rect.x + start * rect.width, rect.y, (end - start) * rect.width - ui.px(14), rect.height},
                     caption, value);
    };
    reading(0, 0.16f, "GAMES", count_text(totals.games));
    reading(0.16f, 0.44f, "TIME PLAYED", duration_text(totals.time));
    reading(0.44f, 0.64f, "LINES", count_text(totals.lines));
    reading(0.64f, 0.86f, "PIECES", count_text(totals.pieces));
    reading(0.86f, 1, "PIECES / S", rate_text(totals.pieces, totals.time));
}

}  // namespace skewfall::game
