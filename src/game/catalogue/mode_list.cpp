#include <algorithm>
#include <limits>

#include <support/load_scope.hpp>

#include <game/catalogue/catalogue.hpp>
#include <game/catalogue/mode_list.hpp>

namespace skewfall::game {

std::vector<ListedMode> load_modes(const AppFolders& folders) {
    const Catalogue catalogue = mode_catalogue(folders.share, folders.data);
    std::vector<ListedMode> modes;
    std::ptrdiff_t shipped = 0;
    for (const Catalogue::Entry& entry : catalogue.entries) {
        // Each mode gets its own limits, even inside another load.
        Result<GameFile> loaded = within_own_limits(entry.file, [&] { return load_mode(entry.file); });
        ListedMode& mode = modes.emplace_back(ListedMode{.name = entry.name, .problems = loaded.diagnostics()});
        const bool is_shipped = entry.file.parent_path() == catalogue.folder;
        mode.id = is_shipped ? entry.name : "my/" + entry.name;
        if (is_shipped) ++shipped;
        if (!loaded) continue;
        mode.file = std::make_shared<const GameFile>(std::move(loaded).value());
        mode.name = mode.file->mode.name;
    }
    const auto order = [](const ListedMode& mode) {
        constexpr int last = std::numeric_limits<int>::max();
        return mode.file ? mode.file->order.value_or(last) : last;
    };
    std::ranges::stable_sort(modes.begin(), modes.begin() + shipped, {}, order);
    std::ranges::stable_sort(modes.begin() + shipped, modes.end(), {}, order);
    return modes;
}

}  // namespace skewfall::game
