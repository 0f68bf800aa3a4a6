#include <algorithm>
#include <random>
#include <utility>

#include <fmt/core.h>

#include <support/files.hpp>

#include <game/replay/bytes.hpp>
#include <game/replay/replay.hpp>

namespace skewfall::game {
Replay new_game(rules::Mode mode, rules::Handling handling, rules::Seed seed, bool bot) {
    const Date date = date_now();
    return {.mode = std::move(mode),
            .handling = handling,
            .seed = seed,
            .date = date,
            .bot = bot,
            .file_name = fresh_file_name(date)};
}

Replay take_over(Replay replay, const Outcome& moment) {
    std::erase_if(replay.inputs, [&moment](const RecordedInput& input) { return input.time > moment.time; });
    replay.outcome = moment;
    replay.date = date_now();
    replay.bot = false;
    replay.file_name = fresh_file_name(replay.date);
    replay.interruptions = {.taken_over = moment};
    return replay;
}

bool has_own_pieces(const Replay& replay) {
    const Outcome inherited = replay.interruptions.taken_over.value_or(Outcome{});
    const auto is_own_undo = [&inherited](const RecordedInput& recorded) {
        return recorded.input.action == rules::Action::undo && recorded.time > inherited.time;
    };
    return replay.outcome.pieces > 0 &&
           (replay.outcome.pieces != inherited.pieces || std::ranges::any_of(replay.inputs, is_own_undo));
}

std::int64_t count_presses(const Replay& replay) {
    return std::ranges::count_if(replay.inputs, [](const RecordedInput& recorded) { return recorded.input.pressed; });
}

std::uint64_t id_of_mode_file(const std::filesystem::path& file) {
    return file.empty() ? 0 : checksum(utf8_of(identity_of(file))) >> 32U;
}

Outcome outcome_of(const rules::Game& game) {
    const rules::Tally& tally = game.tally();
    return {.score = tally.score,
            .lines = tally.lines,
            .pieces = tally.pieces,
            .level = tally.level,
            .time = game.time(),
            .ending = game.ending()};
}

Date date_now() { return std::chrono::floor<Milliseconds>(std::chrono::system_clock::now()); }

std::string fresh_file_name(Date date) {
    const auto midnight = std::chrono::floor<std::chrono::days>(date);
    const std::chrono::year_month_day day{midnight};
    const std::chrono::hh_mm_ss time{date - midnight};
    std::random_device random;
    return fmt::format("{:04}{:02}{:02}-{:02}{:02}{:02}-{:08x}{:08x}.replay", static_cast<int>(day.year()),
                       static_cast<unsigned>(day.month()), static_cast<unsigned>(day.day()), time.hours().count(),
                       time.minutes().count(), time.seconds().count(), random(), random());
}

}  // namespace skewfall::game
