#pragma once

#include <filesystem>
#include <set>

namespace skewfall {

/// The folders that hold unrelated files, so that sharing one does not put two files in one project: a
/// drive's root, the home folder and those above it, a hidden folder directly under home, and the system's temporary,
/// settings, data, Downloads, Desktop, Documents and Pictures folders. What is below them is not general.
class GeneralFolders {
public:
    /// Asks the system and the environment.
    GeneralFolders();

    /// `folder` is from `identity_of`.
    [[nodiscard]] bool contains(const std::filesystem::path& folder) const;

private:
    void add(const std::filesystem::path& folder);
    void add_home(const std::filesystem::path& home);

    std::set<std::filesystem::path> homes_;
    std::set<std::filesystem::path> folders_;
};

}  // namespace skewfall
