#include <array>
#include <memory>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <game/app/launch.hpp>
#include <game/app/screens/replay_screen.hpp>
#include <game/replay/match_rerun.hpp>
#include <game/replay/replay_file.hpp>
#include <game/replay/rerun.hpp>

#include "commands.hpp"
#include "json_text.hpp"

namespace skewfall::cli {
namespace {

struct ReplayArguments {
    std::filesystem::path file;
    bool verify = false;
    bool json = false;
    WindowArguments window;
};

std::string_view ending_name(std::optional<rules::Ending> ending) {
    if (!ending) return "stopped";
    if (ending == rules::Ending::goal_reached) return "goal reached";
    if (ending == rules::Ending::resigned) return "resigned";
    return ending == rules::Ending::block_out ? "block out" : "lock out";
}

std::string outcome_text(const game::Outcome& outcome) {
    return fmt::format("score {}, lines {}, pieces {}, level {}, time {:.3f} s, {}", outcome.score, outcome.lines,
                       outcome.pieces, outcome.level, std::chrono::duration<double>{outcome.time}.count(),
                       ending_name(outcome.ending));
}

void print_replay_json(const game::Replay& replay, const game::Outcome& outcome, bool verified) {
    const nlohmann::json line{{"mode", replay.mode.name},
                              {"title", title_of(replay.mode)},
                              {"paused", replay.interruptions.paused || replay.interruptions.continued},
                              {"taken_over", replay.interruptions.taken_over.has_value()},
                              {"seed", replay.seed},
                              {"bot", replay.bot},
                              {"date_ms", replay.date.time_since_epoch().count()},
                              {"score", outcome.score},
                              {"lines", outcome.lines},
                              {"pieces", outcome.pieces},
                              {"level", outcome.level},
                              {"time_ms", outcome.time.count()},
                              {"ending", ending_name(outcome.ending)},
                              {"verified", verified}};
    fmt::print("{}\n", json_text(line));
}

int verify_replay(const game::Replay& replay, const ReplayArguments& given) {
    const game::Outcome outcome = reported(game::true_outcome(replay, given.file));
    const bool verified = outcome == replay.outcome;
    if (given.json) print_replay_json(replay, outcome, verified);
    else if (verified)
        fmt::print("verified {}: {}{}\n", json_text(nlohmann::json(title_of(replay.mode))), outcome_text(outcome),
                   replay.interruptions.taken_over ? ", taken over" : "");
    if (verified) return exit_success;
    report(std::array{Diagnostic{.file = given.file,
                                 .message = fmt::format("the replay records ({}), but its inputs give ({})",
                                                        outcome_text(replay.outcome), outcome_text(outcome))}});
    return exit_failure;
}

std::string standing_text(const game::MatchReplay& match, const rules::Standing& standing) {
    const auto name = [&match](std::size_t board) { return json_text(nlohmann::json(match.players[board].name)); };
    std::string text;
    for (std::size_t board = 0; board < match.players.size(); ++board)
        text += fmt::format("{} {}, ", name(board), standing.players[board].wins);
    return text + (standing.winner ? "won by " + name(*standing.winner) : "no winner");
}

nlohmann::json player_json(const game::MatchPlayer& player, const rules::Totals& totals) {
    return {{"name", player.name},           {"bot", player.bot},
            {"remote", player.remote},       {"wins", totals.wins},
            {"resigned", totals.resigned},   {"lines", totals.lines},
            {"pieces", totals.pieces},       {"attack", totals.attack},
            {"sent", totals.sent},           {"received", totals.received},
            {"time_ms", totals.time.count()}};
}

void print_match_json(const game::MatchReplay& match, const game::MatchCheck& check) {
    const rules::Standing& standing = check.standing;
    nlohmann::json players = nlohmann::json::array();
    for (std::size_t board = 0; board < match.players.size(); ++board)
        players.push_back(player_json(match.players[board], standing.players[board]));
    const rules::Totals& own = standing.players[game::own_board(match.players)];
    const nlohmann::json line{{"mode", match.setup.mode.name},
                              {"seed", match.setup.seed},
                              {"date_ms", match.date.time_since_epoch().count()},
                              {"score", own.wins},
                              {"lines", own.lines},
                              {"pieces", own.pieces},
                              {"time_ms", game::time_played(match).count()},
                              {"rounds", standing.rounds},
                              {"players", players},
                              {"winner", standing.winner ? nlohmann::json(*standing.winner) : nlohmann::json{}},
                              {"verified", !check.fault}};
    fmt::print("{}\n", json_text(line));
}

int verify_replay(const game::MatchReplay& match, const ReplayArguments& given) {
    const game::MatchCheck check = reported(game::check_match(match, given.file));
    if (given.json) print_match_json(match, check);
    else if (!check.fault)
        fmt::print("verified {}: {}\n", json_text(nlohmann::json(match.setup.mode.name)),
                   standing_text(match, check.standing));
    if (!check.fault) return exit_success;
    std::string message = *check.fault;
    const std::string recorded = standing_text(match, match.standing);
    if (const std::string played = standing_text(match, check.standing); played != recorded)
        message += fmt::format(": ({}) in place of ({})", played, recorded);
    report(std::array{Diagnostic{.file = given.file, .message = message}});
    return exit_failure;
}

int watch_replay(const game::AnyReplay& replay, const ReplayArguments& given) {
    const auto screen = [&replay](game::Context& context) {
        return std::make_unique<game::ReplayScreen>(context, replay);
    };
    const game::Launch launch{.first_screen = screen, .window = given.window.request()};
    const std::vector<Diagnostic> problems = game::play_in_window(launch).errors;
    report(problems);
    return has_error(problems) ? exit_failure : exit_success;
}

int run_replay(const ReplayArguments& given) {
    const game::AnyReplay replay = reported(game::load_any_replay(given.file));
    if (!given.verify && !given.json) return watch_replay(replay, given);
    return std::visit([&given](const auto& stored) { return verify_replay(stored, given); }, replay);
}

}  // namespace

Command replay_command() {
    const auto declare = [](Arguments& arguments) {
        const auto given = std::make_shared<ReplayArguments>();
        arguments.file("file", given->file, "A saved game or match");
        arguments.require("file");
        arguments.flag("--verify", given->verify, "Recompute the result with no window, and fail if it differs");
        arguments.flag("--json", given->json, "Verify, and print the result as JSON");
        given->window.declare(arguments);
        return [given] { return run_replay(*given); };
    };
    return {.name = "replay",
            .loads_files = true,
            .summary = "Watch a saved game or match, or check its result",
            .example = "skewfall replay sprint.replay --verify --json",
            .declare = declare};
}

}  // namespace skewfall::cli
