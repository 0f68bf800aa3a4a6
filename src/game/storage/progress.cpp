#include <algorithm>
#include <functional>
#include <map>
#include <numeric>
#include <tuple>
#include <utility>

#include <fmt/core.h>

#include <game/storage/progress.hpp>

namespace skewfall::game {
namespace {

bool ranks_before(const Record& record, const Record& other) {
    const auto group = [](const Record& game) {
        return std::tuple{game.series_name(), game.series_key(), game.ranking, !counts(game)};
    };
    if (group(record) != group(other)) return group(record) < group(other);
    return counts(record) && beats(record, other);
}

double pieces_a_second(const Record& record) {
    return record.outcome.pieces / std::max(std::chrono::duration<double>{record.outcome.time}.count(), 1.0);
}

bool sorts_before(const Record& record, const Record& other, SortKey key) {
    switch (key) {
        case SortKey::date: return record.date > other.date;
        case SortKey::best: return ranks_before(record, other);
        case SortKey::score: return record.outcome.score > other.outcome.score;
        case SortKey::lines: return record.outcome.lines > other.outcome.lines;
        case SortKey::time: return record.outcome.time > other.outcome.time;
        case SortKey::pace: return pieces_a_second(record) > pieces_a_second(other);
    }
    return false;
}

/// Numbers the modes that share a name, from the one with the most games.
void tell_labels_apart(std::vector<ModeProgress>& modes) {
    std::ranges::stable_sort(modes, std::greater{}, [](const ModeProgress& mode) { return mode.totals.games; });
    std::map<std::string, int> uses;
    for (ModeProgress& mode : modes)
        if (const int use = ++uses[mode.label]; use > 1) mode.label += fmt::format(" ({})", use);
}

}  // namespace

void PlayTotals::add(const Record& record) {
    if (record.bot) return;
    const Outcome inherited = record.interruptions.taken_over.value_or(Outcome{});
    ++games;
    lines += std::max(record.outcome.lines - inherited.lines, 0);
    pieces += std::max(record.outcome.pieces - inherited.pieces, 0);
    time += record.outcome.time - inherited.time;
}

Progress progress_of(std::span<const Record> finished, std::span<const Record> unfinished) {
    Progress progress;
    std::map<std::uint64_t, ModeProgress> modes;
    const auto add = [&](const Record& record) -> ModeProgress& {
        ModeProgress& mode = modes[record.series_key()];
        mode.key = record.series_key();
        mode.label = record.series_name();
        mode.last_played = std::max(mode.last_played, record.date);
        mode.totals.add(record);
        progress.totals.add(record);
        return mode;
    };
    for (const Record& record : unfinished) add(record);
    for (const Record& record : finished)
        if (ModeProgress& mode = add(record); counts(record)) mode.counted.push_back(&record);

    for (auto& [key, mode] : modes) {
        std::ranges::reverse(mode.counted);
        mode.top.resize(std::min(mode.counted.size(), ModeProgress::top_size));
        std::partial_sort_copy(mode.counted.begin(), mode.counted.end(), mode.top.begin(), mode.top.end(),
                               [](const Record* one, const Record* other) { return ranks_before(*one, *other); });
        progress.modes.push_back(std::move(mode));
    }
    tell_labels_apart(progress.modes);
    std::ranges::stable_sort(progress.modes, std::greater{}, [](const ModeProgress& mode) {
        return std::pair{mode.totals.games > 0, mode.last_played};
    });
    return progress;
}

Trend trend_of(const ModeProgress& mode) {
    Trend trend;
    const Record* best = nullptr;
    for (const Record* game : mode.counted) {
        const float result =
            game->ranked_by_time() ? Seconds{game->outcome.time}.count() : static_cast<float>(game->outcome.score);
        if (best == nullptr || beats(*game, *best)) best = game;
        trend.bests.push_back(best == game ? result : trend.bests.back());
        trend.results.push_back(result);
        const auto recent = std::span{trend.results}.last(std::min(trend.results.size(), Trend::averaged_games));
        trend.averages.push_back(std::accumulate(recent.begin(), recent.end(), 0.0f) /
                                 static_cast<float>(recent.size()));
    }
    return trend;
}

void sort_games(std::vector<const Record*>& games, HistoryOrder order) {
    std::ranges::stable_sort(games, [order](const Record* one, const Record* other) {
        return order.reversed ? sorts_before(*other, *one, order.key) : sorts_before(*one, *other, order.key);
    });
}

}  // namespace skewfall::game
