#include <chrono>
#include <random>

#include <fmt/core.h>

#include <game/app/play/game_choice.hpp>
#include <game/replay/record.hpp>

namespace skewfall::game {

rules::Seed fresh_seed() {
    std::random_device random;
    return rules::Seed{random()} << 32U | random();
}

rules::Seed seed_of_day(Date date) {
    const std::chrono::year_month_day day{std::chrono::floor<std::chrono::days>(date)};
    return static_cast<rules::Seed>(static_cast<int>(day.year())) * 10'000 +
           rules::Seed{static_cast<unsigned>(day.month())} * 100 + static_cast<unsigned>(day.day());
}

rules::Mode picked_mode(const GameFile& file, const Picks& picks, Date date) {
    rules::Mode mode = with_choices(file.mode, file.options, picks);
    const std::string seed = picked_seed(picks);
    const rules::Seed day = seed_of_day(date);
    if (seed == daily_seed)
        mode.seed_title = fmt::format("{} {}-{:02}-{:02}", daily_title, day / 10'000, day / 100 % 100, day % 100);
    else if (const auto number = parse_seed(seed)) mode.seed_title = fmt::format("Seed {}", *number);
    else mode.seed_title.clear();
    return mode;
}

Picks with_seed(Picks picks, std::optional<rules::Seed> seed) {
    if (seed) picks[seed_option] = std::to_string(*seed);
    return picks;
}

Replay begin_game(const GameChoice& choice, const Settings& settings) {
    const Date today = date_now();
    const std::string picked = picked_seed(choice.picks);
    std::optional<rules::Seed> seed = picked == daily_seed ? seed_of_day(today) : parse_seed(picked);
    if (!seed) seed = choice.seed;
    Replay game = new_game(rules::with_rotation(picked_mode(*choice.file, choice.picks, today), settings.rotation()),
                           settings.handling, seed ? *seed : fresh_seed(), choice.bot);
    game.seed_given = seed.has_value();
    game.picks = picks_text(choice.picks);
    game.mode_file_id = id_of_mode_file(choice.file->source);
    return game;
}

}  // namespace skewfall::game
