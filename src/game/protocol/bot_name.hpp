#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include <game/bot/opponent.hpp>

namespace skewfall::protocol {

/// A computer player. Take a `program` only from the command line: no file may name one.
struct BotName {
    int level = 1;        ///< An outside bot presses keys at this level's speed.
    std::string program;  ///< An outside bot's path, or its name on PATH. Empty for our own bot.

    bool operator==(const BotName&) const = default;
};

/// Reads `bot:LEVEL`, `bot:best` or `tbp:PROGRAM`.
[[nodiscard]] std::optional<BotName> parse_bot_name(std::string_view text);
/// What `parse_bot_name` takes, to follow "expected" in a message.
[[nodiscard]] std::string bot_name_forms();

/// With no `think`, our own bot searches its level's nodes and an outside bot gets 50 ms a move. Throws Error if the
/// program cannot be started, or the mode is not one that the protocol can describe.
[[nodiscard]] std::unique_ptr<rules::Strategy> make_bot(const rules::Mode& mode, const BotName& name,
                                                        std::optional<rules::Milliseconds> think = {});

/// The same, to play in real time.
[[nodiscard]] std::unique_ptr<rules::Opponent> make_opponent(const rules::Mode& mode, const BotName& name,
                                                             rules::Seed seed = 0);

}  // namespace skewfall::protocol
