#pragma once

#include <filesystem>
#include <string>

#include <skewfall/core/result.hpp>

#include <game/storage/settings.hpp>

namespace skewfall::game {

/// Reads a `<Settings>` file, which docs/settings.md describes. What it leaves out keeps its default, and a bad value
/// is only a warning. It fails if the file cannot be read as XML, has another root, or is of a newer version.
[[nodiscard]] Result<Settings> load_settings(const std::filesystem::path& file);

/// The text of a new file that `load_settings` reads back as `settings`, but for the folders that they allow.
[[nodiscard]] std::string settings_text(const Settings& settings);

/// The bytes of `file`, with the least edits that store the settings which differ between `before` and `after`. It
/// fails where `load_settings` does.
[[nodiscard]] Result<std::string> edited_settings(const std::filesystem::path& file, const Settings& before,
                                                  const Settings& after);

}  // namespace skewfall::game
