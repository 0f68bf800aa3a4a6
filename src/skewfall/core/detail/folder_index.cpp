#include <algorithm>
#include <system_error>

#include <skewfall/core/detail/folder_index.hpp>
#include <skewfall/core/detail/letter_case.hpp>
#include <skewfall/core/detail/load_scope.hpp>
#include <skewfall/core/detail/paths.hpp>

namespace skewfall::detail {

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

}  // namespace skewfall::detail
