#pragma once

#include <filesystem>

namespace skewfall::game {

struct Places {
    std::filesystem::path share;  ///< The program's assets and data.
    std::filesystem::path data;   ///< The user's games, modes and themes.
};

}  // namespace skewfall::game
