#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include <game/bot/move_generator.hpp>
#include <game/protocol/bot_process.hpp>

namespace skewfall::protocol {

/// Another program that speaks the Tetris Bot Protocol, as a strategy. It keeps its search from move to move, unless
/// garbage changed the board. After a forfeit, the next `choose` starts the program again.
class OutsideBot : public rules::Strategy {
public:
    /// Starts `program`, which gets `think` for each move before it is asked. `mode` must satisfy `suits_protocol`.
    /// Throws std::system_error if the program cannot be started.
    OutsideBot(rules::Mode mode, std::string program, rules::Milliseconds think);

    [[nodiscard]] std::vector<rules::Choice> choose(const rules::Situation& situation,
                                                    const std::stop_token& stop) override;
    void rest() override;

private:
    /// What the bot was last told, and the move that we then chose of those that it suggested.
    struct Told {
        Position position;
        std::optional<Placement> move;
    };

    void note_forfeit(const rules::Forfeit& reason);
    [[nodiscard]] std::vector<rules::Choice> consult(const rules::Situation& situation, const std::stop_token& stop);
    /// Starts the program if need be, and takes in all that it owes. False if it is stopped first.
    [[nodiscard]] bool catch_up(const std::stop_token& stop);
    void describe_game(const Position& position, int locked);
    [[nodiscard]] std::optional<Message> suggestion(const std::stop_token& stop);
    [[nodiscard]] std::optional<rules::Choice> first_legal(const Position& position, std::span<const Placement> moves);

    rules::Mode mode_;
    std::string program_;
    rules::Milliseconds think_;
    rules::MoveGenerator moves_;
    std::optional<BotProcess> process_;
    std::optional<Told> told_;   ///< None while the bot is not thinking.
    int forfeits_in_a_row_ = 0;  ///< With no suggestion between them.
    std::string last_forfeit_;
};

}  // namespace skewfall::protocol
