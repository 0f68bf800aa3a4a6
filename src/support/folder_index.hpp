#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

namespace skewfall {

/// Finds files whose names are spelt differently. It lists each folder once, so that many look-ups take linear time.
class FolderIndex {
public:
    /// The entry of `folder` called `name` in any case, and however its accents are spelt; the first in order if there
    /// are several.
    [[nodiscard]] std::optional<std::filesystem::path> find(const std::filesystem::path& folder,
                                                            const std::filesystem::path& name);

private:
    std::map<std::filesystem::path, std::map<std::string, std::filesystem::path>> folders_;  ///< By folded name.
};

}  // namespace skewfall
