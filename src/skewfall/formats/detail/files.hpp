#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include <skewfall/core/result.hpp>

namespace skewfall::detail {

/// All the bytes of `file`.
Result<std::string> read_file(const std::filesystem::path& file);

/// Replaces `file` in one step, so that no failure or kill leaves half of it. Its folder must exist. Throws Error.
void write_file(const std::filesystem::path& file, std::string_view bytes);

/// The file that `wanted` names if the case of its letters is ignored, as on Windows.
[[nodiscard]] std::optional<std::filesystem::path> find_ignoring_case(const std::filesystem::path& wanted);

/// The same for every path that leads to one file.
[[nodiscard]] std::filesystem::path identity_of(const std::filesystem::path& file);

[[nodiscard]] std::filesystem::path path_from_utf8(std::string_view text);
[[nodiscard]] std::string utf8_of(const std::filesystem::path& path);

/// Whether `name` ends as the images that we read usually do.
[[nodiscard]] bool has_image_extension(std::string_view name);

}  // namespace skewfall::detail
