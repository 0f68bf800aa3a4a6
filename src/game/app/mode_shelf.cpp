#include <algorithm>
#include <limits>

#include <game/app/catalogue.hpp>
#include <game/app/mode_shelf.hpp>
#include <game/storage/replay_file.hpp>

namespace skewfall::game {

std::vector<ShelvedMode> load_modes(const Places& places) {
    const Catalogue catalogue = mode_catalogue(places.share, places.data);
    std::vector<ShelvedMode> modes;
    std::ptrdiff_t shipped = 0;
    for (const Catalogue::Entry& entry : catalogue.entries) {
        Result<GameFile> loaded = load_mode(entry.file);
        ShelvedMode& mode = modes.emplace_back(ShelvedMode{.name = entry.name, .problems = loaded.diagnostics()});
        if (entry.file.parent_path() == catalogue.folder) ++shipped;
        if (!loaded) continue;
        mode.file = std::make_shared<const GameFile>(std::move(loaded).value());
        mode.name = mode.file->mode.name;
    }
    const auto order = [](const ShelvedMode& mode) {
        constexpr int last = std::numeric_limits<int>::max();
        return mode.file ? mode.file->order.value_or(last) : last;
    };
    std::ranges::stable_sort(modes.begin(), modes.begin() + shipped, {}, order);
    std::ranges::stable_sort(modes.begin() + shipped, modes.end(), {}, order);
    return modes;
}

std::shared_ptr<const GameFile> file_for(const Places& places, const rules::Mode& mode) {
    const std::uint64_t key = key_of(mode);
    for (const ShelvedMode& shelved : load_modes(places))
        if (shelved.file && key_of(shelved.file->mode) == key) return shelved.file;
    return artless_file(mode);
}

std::shared_ptr<const GameFile> artless_file(const rules::Mode& mode) {
    GameFile file{.mode = mode};
    for (const rules::Figure& figure : mode.figures)
        file.figures.push_back({.blocks = std::vector<BlockArt>(figure.blocks.size())});
    return std::make_shared<const GameFile>(std::move(file));
}

}  // namespace skewfall::game
