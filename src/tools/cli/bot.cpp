#include <iostream>
#include <memory>

#include <fmt/core.h>

#include <support/words.hpp>

#include <game/bot/level.hpp>
#include <game/protocol/server.hpp>

#include "commands.hpp"
#include "sim_lines.hpp"

namespace skewfall::cli {
namespace {

int serve_bot(int level) {
    std::cout << protocol::info_line() << std::flush;
    protocol::Server server{level};
    LineReader lines{std::cin};
    for (int number = 1; std::cout; ++number) {
        const std::optional<std::string> line = lines.next();
        if (!line) return exit_success;
        if (trimmed(*line).empty()) continue;
        const protocol::Server::Reply reply = server.read(*line);
        if (reply.quit) return exit_success;
        std::cout << reply.line << std::flush;
        if (reply.problem.empty()) continue;
        const Diagnostic problem{
            .severity = Severity::warning, .file = "<stdin>", .line = number, .message = reply.problem};
        report({&problem, 1});
    }
    throw Error{{.message = "cannot write to standard output"}};
}

}  // namespace

Command bot_command() {
    const auto declare = [](Arguments& arguments) {
        const auto level = std::make_shared<std::optional<int>>();
        arguments.number("--level", *level, {1, rules::best_level}, "N",
                         fmt::format("From 1 to {}, the strongest and the default", rules::best_level));
        return [level] { return serve_bot(level->value_or(rules::best_level)); };
    };
    return {.name = "bot",
            .summary = "Play for another program, by the Tetris Bot Protocol on standard input and output",
            .example = "skewfall bot --level 5",
            .declare = declare};
}

}  // namespace skewfall::cli
