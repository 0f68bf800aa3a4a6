#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include <skewfall/core/result.hpp>

namespace skewfall::game {

// The mappings of the pads that were set up in the game are kept in pads.txt, in the settings' `folder`.

/// Empty if there is no such file.
[[nodiscard]] Result<std::string> load_pad_mappings(const std::filesystem::path& folder);

/// Adds the line `mapping`, in place of any for the same pad. Returns any errors.
[[nodiscard]] std::vector<Diagnostic> save_pad_mapping(const std::filesystem::path& folder, const std::string& mapping);

}  // namespace skewfall::game
