#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include <support/general_folders.hpp>

namespace skewfall {

/// Why a file may not be read.
struct ReadRefusal {
    std::string problem;  ///< The text that follows the file's name: "lies outside...".
    std::string remedy;
};

/// What one load may read: the folder that it starts in and all below it, the rest of that folder's project, and every
/// `AllowedFolder`. Two files are of one project if they share a folder that is not a general one.
class ReadRule {
public:
    /// `start` is the file or folder that the user or the caller named.
    explicit ReadRule(const std::filesystem::path& start);

    // For every load. `folder` is from `identity_of`, and stays allowed until each `allow` of it has been undone.
    static void allow(const std::filesystem::path& folder);
    static void stop_allowing(const std::filesystem::path& folder);

    /// Empty if `file` may be read.
    [[nodiscard]] std::optional<ReadRefusal> refusal(const std::filesystem::path& file);

private:
    [[nodiscard]] bool reaches(const std::filesystem::path& folder);

    std::filesystem::path folder_;
    std::optional<GeneralFolders> general_;  ///< Found when first needed: most loads read one folder.
};

}  // namespace skewfall
