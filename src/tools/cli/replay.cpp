#include <array>
#include <memory>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <game/app/launch.hpp>
#include <game/app/screens/replay_screen.hpp>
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
        fmt::print("verified {}: {}\n", json_text(nlohmann::json(replay.mode.name)), outcome_text(outcome));
    if (verified) return exit_success;
    report(std::array{Diagnostic{.file = given.file,
                                 .message = fmt::format("the replay records ({}), but its inputs give ({})",
                                                        outcome_text(replay.outcome), outcome_text(outcome))}});
    return exit_failure;
}

int watch_replay(const game::Replay& replay, const ReplayArguments& given) {
    const auto screen = [&replay](game::Context& context) {
        return std::make_unique<game::ReplayScreen>(context, replay);
    };
    const game::Launch launch{.first_screen = screen, .window = given.window.request()};
    const std::vector<Diagnostic> problems = game::play_in_window(launch).errors;
    report(problems);
    return has_error(problems) ? exit_failure : exit_success;
}

int run_replay(const ReplayArguments& given) {
    const game::Replay replay = reported(game::load_replay(given.file));
    return given.verify || given.json ? verify_replay(replay, given) : watch_replay(replay, given);
}

}  // namespace

Command replay_command() {
    const auto declare = [](Arguments& arguments) {
        const auto given = std::make_shared<ReplayArguments>();
        arguments.file("file", given->file, "A saved game");
        arguments.require("file");
        arguments.flag("--verify", given->verify, "Recompute the result with no window, and fail if it differs");
        arguments.flag("--json", given->json, "Verify, and print the result as JSON");
        given->window.declare(arguments);
        return [given] { return run_replay(*given); };
    };
    return {.name = "replay",
            .loads_files = true,
            .summary = "Watch a saved game, or check its result",
            .example = "skewfall replay sprint.replay --verify --json",
            .declare = declare};
}

}  // namespace skewfall::cli
