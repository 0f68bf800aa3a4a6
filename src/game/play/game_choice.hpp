#pragma once

#include <memory>
#include <optional>

#include <game/mode_file.hpp>
#include <rules/random.hpp>

namespace skewfall::game {

/// Which game to play, and to play again.
struct GameChoice {
    std::shared_ptr<const GameFile> file;
    std::optional<rules::Seed> seed;  ///< With none, each game has a new one.
};

}  // namespace skewfall::game
