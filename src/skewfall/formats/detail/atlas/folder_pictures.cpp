#include <algorithm>
#include <system_error>

#include <skewfall/formats/detail/atlas/folder_pictures.hpp>
#include <skewfall/formats/detail/atlas/names.hpp>
#include <support/load_scope.hpp>

namespace skewfall::detail {

Result<std::vector<std::string>> picture_names_in(const std::filesystem::path& folder) {
    namespace fs = std::filesystem;
    constexpr int most_entries = 20'000;
    std::vector<std::string> names;
    std::error_code failure;
    int entries = 0;
    note_file(folder);
    for (fs::recursive_directory_iterator entry{folder, failure}; entry != fs::recursive_directory_iterator{};
         entry.increment(failure)) {
        if (++entries > most_entries)
            return Diagnostic{.file = folder,
                              .message = "the folder holds over 20,000 files",
                              .remedy = "name one that holds just the frames"};
        charge(Cost::steps, 64);
        std::error_code ignored;
        const std::u8string path = entry->path().lexically_relative(folder).generic_u8string();
        const std::string name{path.begin(), path.end()};
        if (base_name(name).starts_with('.')) entry.disable_recursion_pending();
        else if (entry->is_directory(ignored)) note_file(entry->path());
        else if (without_extension(name) != name) names.push_back(name);
    }
    if (failure)
        return Diagnostic{.file = folder,
                          .message = "cannot read the folder: " + failure.message(),
                          .remedy = "check its permissions"};
    std::ranges::sort(names, natural_less);
    return names;
}

}  // namespace skewfall::detail
