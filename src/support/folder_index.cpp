#include <algorithm>
#include <system_error>

#include <support/folder_index.hpp>
#include <support/load_scope.hpp>
#include <support/paths.hpp>
#include <support/words.hpp>

namespace skewfall {

std::optional<std::filesystem::path> FolderIndex::find(const std::filesystem::path& folder,
                                                       const std::filesystem::path& name) {
    namespace fs = std::filesystem;
    const auto [listed, fresh] = folders_.try_emplace(identity_of(folder / "."));
    std::map<std::string, fs::path>& names = listed->second;
    if (fresh) {
        std::error_code failure;
        for (fs::directory_iterator entry{listed->first, failure}; entry != fs::directory_iterator{};
             entry.increment(failure)) {
            charge(Cost::steps, 16);
            const fs::path own = entry->path().filename();
            fs::path& first = names.try_emplace(folded_name(own), own).first->second;
            first = std::min(first, own);
        }
    }
    const auto found = names.find(folded_name(name));
    return found == names.end() ? std::nullopt : std::optional{found->second};
}

}  // namespace skewfall
