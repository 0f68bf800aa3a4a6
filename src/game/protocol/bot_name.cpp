#include <system_error>

#include <fmt/core.h>

#include <skewfall/core/result.hpp>
#include <skewfall/core/utf8.hpp>
#include <support/number_in.hpp>

#include <game/bot/level.hpp>
#include <game/protocol/bot_name.hpp>
#include <game/protocol/outside_bot.hpp>

namespace skewfall::protocol {

std::optional<BotName> parse_bot_name(std::string_view text) {
    constexpr std::size_t prefix = 4;
    if (text == "bot:best") return BotName{rules::best_level};
    if (text.starts_with("tbp:") && text.size() > prefix)
        return BotName{rules::best_level, std::string{text.substr(prefix)}};
    if (!text.starts_with("bot:")) return std::nullopt;
    const std::optional<int> level = number_in<int>(text.substr(prefix), {1, rules::best_level});
    if (!level) return std::nullopt;
    return BotName{*level};
}

std::string bot_name_forms() { return fmt::format("bot:1 to bot:{}, bot:best or tbp:PROGRAM", rules::best_level); }

std::unique_ptr<rules::Strategy> make_bot(const rules::Mode& mode, const BotName& name,
                                          std::optional<rules::Milliseconds> think) {
    constexpr rules::Milliseconds usual_think{50};
    if (name.program.empty()) return rules::make_strategy(mode, name.level, think);
    if (!suits_protocol(mode))
        throw Error{{.message = "an outside bot needs the seven tetrominoes, the usual board, a preview and hold",
                     .remedy = "choose another mode, or bot:best"}};
    try {
        return std::make_unique<OutsideBot>(mode, name.program, think.value_or(usual_think));
    } catch (const std::system_error& error) {
        throw Error{{.file = path_from_utf8(name.program),
                     .message = "cannot be started: " + error.code().message(),
                     .remedy = "give the path of one program, as in tbp:./my-bot; to give it options, write a script"}};
    }
}

std::unique_ptr<rules::Opponent> make_opponent(const rules::Mode& mode, const BotName& name, rules::Seed seed) {
    return std::make_unique<rules::Opponent>(mode, make_bot(mode, name), rules::level_at(name.level).piece_time, seed);
}

}  // namespace skewfall::protocol
