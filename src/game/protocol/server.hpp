#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include <game/bot/move_generator.hpp>
#include <game/protocol/messages.hpp>

namespace skewfall::protocol {

/// Our bot, for another program's game. Write `info_line` first, and then the reply to each line.
class Server {
public:
    struct Reply {
        std::string line;     ///< For the frontend, with its line break. Most messages have none.
        std::string problem;  ///< For a person: what was wrong with the message, if anything.
        bool quit = false;
    };

    explicit Server(int level);

    /// It thinks when it is asked to suggest, so the same lines always get the same replies.
    [[nodiscard]] Reply read(std::string_view line);

private:
    [[nodiscard]] Reply suggest();
    /// Forgets the position, which is no longer known to be the frontend's.
    [[nodiscard]] Reply lose_track(std::string_view cause);

    int level_;
    rules::Mode mode_;
    rules::MoveGenerator moves_;
    std::unique_ptr<rules::Strategy> strategy_;
    bool started_ = false;
    std::optional<Position> position_;
};

}  // namespace skewfall::protocol
