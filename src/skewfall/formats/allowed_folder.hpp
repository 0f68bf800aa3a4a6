#pragma once

#include <filesystem>

namespace skewfall {

/// While it lives, any load on any thread may read `folder` and all below it.
///
/// Otherwise a load stays within the project of the file that it starts from, so that a stranger's file cannot put the
/// user's private pictures into something that they share. docs/limits.md has the rule.
class AllowedFolder {
public:
    explicit AllowedFolder(const std::filesystem::path& folder);
    AllowedFolder(const AllowedFolder&) = delete;
    AllowedFolder& operator=(const AllowedFolder&) = delete;
    ~AllowedFolder();

private:
    std::filesystem::path folder_;
};

}  // namespace skewfall
