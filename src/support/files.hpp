#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include <skewfall/core/result.hpp>
#include <skewfall/core/utf8.hpp>
#include <support/output_rule.hpp>
#include <support/paths.hpp>

namespace skewfall {

/// All the bytes of `file`, or only the first `most`. Every loader reads through this, which applies its `ReadRule`.
Result<std::string> read_file(const std::filesystem::path& file, std::uintmax_t most = UINTMAX_MAX);

/// A text file as `decode_text` gives it. It is charged to the load under way.
Result<std::string> read_text(const std::filesystem::path& file);

/// Makes the checks of `write_file` and throws the same Error, so that a command can refuse before any long work.
void check_writable(const std::filesystem::path& file, const OutputRule& rule);

/// Makes the folder that `file` goes in, and those above it. A failure is left for `write_file` to report.
void make_folder_for(const std::filesystem::path& file);

/// Replaces `file` atomically, if `rule` allows. Throws Error. The bytes go first to a hidden temporary file, which a
/// kill can leave behind: in `temporary_folder` if that is given and on the same disk, or else beside `file`.
void write_file(const std::filesystem::path& file, std::string_view bytes, const OutputRule& rule = {},
                const std::filesystem::path& temporary_folder = {});

/// Removes the temporary files in `folder` that are too old to be still in use.
void remove_stale_temporary_files(const std::filesystem::path& folder);

/// The file that `wanted` names if the case of its letters is ignored, as on Windows, and the spelling of its accents,
/// as on macOS.
[[nodiscard]] std::optional<std::filesystem::path> find_ignoring_case(const std::filesystem::path& wanted,
                                                                      bool or_folder = false);

/// The path that a file means by `name`, whichever slashes it uses. It never names another computer, as `\\host\share`
/// would on Windows: merely looking there sends that computer the user's credentials.
[[nodiscard]] std::filesystem::path path_as_written(std::string_view name);

/// The file that a tool's export in `folder` means by `name`, which is often a path on another machine: at that path if
/// it is relative, else in `folder` itself, else at that path anyway.
[[nodiscard]] std::optional<std::filesystem::path> find_exported_file(const std::filesystem::path& folder,
                                                                      std::string_view name);

/// Whether `name` ends as the images that we read usually do.
[[nodiscard]] bool has_image_extension(std::string_view name);

}  // namespace skewfall
