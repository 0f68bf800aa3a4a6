#pragma once

#include <filesystem>

namespace skewfall {

/// The same for every path that leads to one file: full, and with links resolved, even one whose target is missing.
[[nodiscard]] std::filesystem::path identity_of(const std::filesystem::path& file);

/// Whether `file` is `folder` or lies below it. Both are from `identity_of`.
[[nodiscard]] bool is_within(const std::filesystem::path& file, const std::filesystem::path& folder);

}  // namespace skewfall
