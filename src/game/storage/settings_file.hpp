#pragma once

#include <filesystem>
#include <string>

#include <skewfall/core/result.hpp>

#include <game/storage/settings.hpp>

namespace skewfall::game {

/// Reads a `<Settings>` file, which docs/settings.md describes. What it leaves out keeps its default.
[[nodiscard]] Result<Settings> load_settings(const std::filesystem::path& file);

/// The text of a file that `load_settings` reads back as `settings`.
[[nodiscard]] std::string settings_text(const Settings& settings);

}  // namespace skewfall::game
