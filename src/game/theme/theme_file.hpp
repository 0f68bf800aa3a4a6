#pragma once

#include <filesystem>

#include <game/theme/draft.hpp>

namespace skewfall::game {

/// Reads a file whose root is `<Theme>`.
[[nodiscard]] Result<Theme> read_theme_file(const std::filesystem::path& file, Fallback fallback);

}  // namespace skewfall::game
