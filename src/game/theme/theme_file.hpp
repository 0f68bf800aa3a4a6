#pragma once

#include <filesystem>

#include <game/theme/partial_theme.hpp>

namespace skewfall::game {

/// Reads a file whose root is `<Theme>`.
[[nodiscard]] Result<Theme> read_theme_file(const std::filesystem::path& file, Fallback fallback);

/// The name that such a file gives its theme, without loading any art. Nothing if `file` is of another kind.
[[nodiscard]] std::optional<std::string> read_theme_name(const std::filesystem::path& file);

}  // namespace skewfall::game
