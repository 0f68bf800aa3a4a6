#include <vector>

#include <support/file_tree.hpp>
#include <support/folder_index.hpp>
#include <support/paths.hpp>
#include <support/words.hpp>

namespace skewfall {

std::optional<std::filesystem::path> FolderIndex::find(const std::filesystem::path& folder,
                                                       const std::filesystem::path& name) {
    namespace fs = std::filesystem;
    const auto [listed, fresh] = folders_.try_emplace(identity_of(folder / "."));
    std::map<std::string, fs::path>& names = listed->second;
    if (fresh) {
        const Result<std::vector<FolderEntry>> entries = list_folder(folder / ".");
        if (!entries) return std::nullopt;
        for (const FolderEntry& entry : *entries) names.try_emplace(folded_name(entry.name), entry.name);
    }
    const auto found = names.find(folded_name(name));
    return found == names.end() ? std::nullopt : std::optional{found->second};
}

}  // namespace skewfall
