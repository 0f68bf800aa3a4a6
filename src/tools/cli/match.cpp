#include <algorithm>
#include <array>
#include <cstdio>
#include <limits>
#include <memory>

#include <fmt/core.h>

#include <skewfall/core/utf8.hpp>
#include <support/child_process.hpp>
#include <support/messages.hpp>
#include <support/words.hpp>

#include <game/bot/duel.hpp>
#include <game/protocol/bot_name.hpp>

#include "commands.hpp"
#include "progress.hpp"

namespace skewfall::cli {
namespace {

constexpr int usual_match_games = 10;

struct MatchSide {
    std::string label;  ///< As it was typed, and safe to print.
    protocol::BotName name;
    int wins = 0;
    int forfeits = 0;
    std::int64_t pieces = 0;
    std::int64_t attack = 0;

    [[nodiscard]] double attack_per_piece() const {
        return static_cast<double>(attack) / static_cast<double>(std::max<std::int64_t>(pieces, 1));
    }
};

struct MatchArguments {
    std::array<MatchSide, 2> sides;
    std::optional<int> games;
    std::optional<std::uint64_t> seed;
    std::string attack = "chain";
    std::optional<int> pieces;
    std::optional<int> think;
    bool json = false;
};

constexpr std::array match_side_letters{"A", "B"};

/// Adds a game to the totals, and prints its forfeits.
void count_duel(std::array<MatchSide, 2>& sides, const rules::DuelResult& result, int game) {
    if (result.winner) ++sides.at(*result.winner).wins;
    for (std::size_t index = 0; index < sides.size(); ++index) {
        const auto& [pieces, attack, forfeit] = result.sides.at(index);
        MatchSide& side = sides.at(index);
        side.pieces += pieces;
        side.attack += attack;
        if (!forfeit) continue;
        ++side.forfeits;
        print_message(
            fmt::format("{} ({}) forfeits game {}: {}", match_side_letters.at(index), side.label, game, *forfeit));
    }
}

void print_duel(const rules::DuelResult& result, int game) {
    const int pieces = std::max(result.sides[0].pieces, result.sides[1].pieces);
    fmt::print("game {}: {} after {}, with {} lines of attack to {}\n", game,
               result.winner ? fmt::format("{} wins", match_side_letters.at(*result.winner)) : "a draw",
               counted(static_cast<std::size_t>(pieces), "piece"), result.sides[0].attack, result.sides[1].attack);
    std::fflush(stdout);
}

void print_match(const std::array<MatchSide, 2>& sides, int games, bool json) {
    const auto& [a, b] = sides;
    const int draws = games - a.wins - b.wins;
    if (json) {
        fmt::print(R"({{"games":{},"wins":[{},{}],"draws":{},"attack_per_piece":[{:.3f},{:.3f}],"forfeits":[{},{}]}})"
                   "\n",
                   games, a.wins, b.wins, draws, a.attack_per_piece(), b.attack_per_piece(), a.forfeits, b.forfeits);
        return;
    }
    fmt::print("\n    wins  draws  forfeits  attack a piece  player\n");
    for (std::size_t index = 0; index < sides.size(); ++index) {
        const MatchSide& side = sides.at(index);
        fmt::print("{} {:6} {:6} {:9} {:15.2f}  {}\n", match_side_letters.at(index), side.wins, draws, side.forfeits,
                   side.attack_per_piece(), side.label);
    }
}

int run_match(MatchArguments given) {
    ChildProcess::stop_all_on_signal();
    const rules::Mode mode = rules::duel_mode(rules::attack_table_called(given.attack).value());
    const auto think = given.think ? std::optional{rules::Milliseconds{*given.think}} : std::nullopt;
    const auto first = protocol::make_bot(mode, given.sides[0].name, think);
    const auto second = protocol::make_bot(mode, given.sides[1].name, think);
    const int games = given.games.value_or(usual_match_games);
    rules::DuelOptions options{.think_together = true};
    options.most_pieces = given.pieces.value_or(options.most_pieces);
    rules::Random seeds{given.seed.value_or(options.seed)};
    for (int game = 1; game <= games && std::ferror(stdout) == 0; ++game) {
        options.seed = seeds.next();
        const rules::DuelResult result = [&] {
            const ProgressLine progress{fmt::format("Playing game {} of {}", game, games)};
            return rules::play_duel(mode, *first, *second, options);
        }();
        count_duel(given.sides, result, game);
        if (!given.json) print_duel(result, game);
    }
    print_match(given.sides, games, given.json);
    return exit_success;
}

void declare_match_side(Arguments& arguments, const std::string& letter, MatchSide& side) {
    const auto read = [&side](const std::string& text) {
        const std::optional<protocol::BotName> name = protocol::parse_bot_name(text);
        if (name) side = {.label = printable(text), .name = *name};
        return name.has_value();
    };
    arguments.parsed(letter, read, protocol::bot_name_forms(), "PLAYER", protocol::bot_name_forms());
    arguments.require(letter);
}

}  // namespace

Command match_command() {
    const auto declare = [](Arguments& arguments) {
        const auto given = std::make_shared<MatchArguments>();
        declare_match_side(arguments, match_side_letters[0], given->sides[0]);
        declare_match_side(arguments, match_side_letters[1], given->sides[1]);
        arguments.number("--games", given->games, {1, rules::max_count}, "N",
                         fmt::format("How many games to play (default: {})", usual_match_games));
        arguments.number("--seed", given->seed, {0, std::numeric_limits<std::uint64_t>::max()}, "N",
                         "Chooses the pieces and garbage of every game (default: 1)");
        arguments.choice("--attack", given->attack,
                         {rules::attack_table_names.begin(), rules::attack_table_names.end()},
                         "The table of attack (default: chain)");
        arguments.number(
            "--pieces", given->pieces, {1, rules::max_count}, "N",
            fmt::format("A game is a draw after so many each (default: {})", rules::DuelOptions{}.most_pieces));
        arguments.number("--think", given->think, {1, 60'000}, "MS",
                         "Give both so long a move (default: a level's nodes, or 50 for an outside bot)");
        arguments.flag("--json", given->json, "Print only the totals, as JSON");
        return [given] { return run_match(*given); };
    };
    return {.name = "match",
            .summary = "Play two bots against each other, taking turns, with no window",
            .example = "skewfall match bot:best tbp:./my-bot --games 20 --attack classic",
            .declare = declare};
}

}  // namespace skewfall::cli
