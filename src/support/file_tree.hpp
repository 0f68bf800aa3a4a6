#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include <skewfall/core/result.hpp>
#include <support/read_rule.hpp>

// Files and folders as loaders see them: a zip file is a folder, so `dusk.zip/art/T.png` is the path of a file.
// Nothing is ever extracted. A zip within a zip, and a link in one, are not opened.
namespace skewfall {

/// Whether the name of `file` ends in .zip, or in .mcpack as Minecraft's do.
[[nodiscard]] bool has_zip_extension(const std::filesystem::path& file);

/// The zip file that `path` names or passes through.
[[nodiscard]] std::optional<std::filesystem::path> zip_holding(const std::filesystem::path& path);

/// True of a damaged zip too, so that listing it can say what is wrong.
[[nodiscard]] bool is_folder(const std::filesystem::path& path);
/// Whether `path` is an ordinary file, and not a zip.
[[nodiscard]] bool is_file(const std::filesystem::path& path);
/// In bytes. Zero if it is unknown.
[[nodiscard]] std::uint64_t size_of_file(const std::filesystem::path& file);

struct FolderEntry {
    std::filesystem::path name;
    bool folder = false;  ///< False of a zip.
    bool link = false;
};

/// In order of name.
Result<std::vector<FolderEntry>> list_folder(const std::filesystem::path& folder);

/// The folders directly in `folder`, but for links and hidden ones.
[[nodiscard]] std::vector<std::filesystem::path> subfolders_of(const std::filesystem::path& folder);

/// For `read_file`: up to `most` bytes of `file`, if it lies in a zip.
[[nodiscard]] std::optional<Result<std::string>> read_from_zip(const std::filesystem::path& file, std::uint64_t most);

/// Why `holder`, a file or a folder, may not name `target`: it lies in a zip, and `target` lies outside that zip.
[[nodiscard]] std::optional<ReadRefusal> refusal_to_leave_zip(const std::filesystem::path& holder,
                                                              const std::filesystem::path& target);

/// The refusal of a name that leads out of `zip`.
[[nodiscard]] ReadRefusal leaves_zip(const std::filesystem::path& zip);

}  // namespace skewfall
