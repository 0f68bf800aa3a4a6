#include <algorithm>
#include <limits>
#include <sstream>

#include <skewfall/core/detail/load_scope.hpp>
#include <skewfall/formats/detail/files.hpp>

#include <game/app/catalogue.hpp>
#include <game/app/mode_shelf.hpp>
#include <game/storage/replay_file.hpp>

namespace skewfall::game {
namespace {

constexpr std::size_t most_outside_modes = 256;

/// It holds a path on each line, the last played first.
std::filesystem::path outside_modes_list(const Places& places) { return places.data / "outside-modes.txt"; }

std::vector<std::string> outside_modes(const Places& places) {
    const Result<std::string> text = detail::read_file(outside_modes_list(places));
    std::istringstream lines{text ? *text : ""};
    std::vector<std::string> paths;
    for (std::string line; paths.size() < most_outside_modes && std::getline(lines, line);) paths.push_back(line);
    return paths;
}

}  // namespace

std::vector<ShelvedMode> load_modes(const Places& places) {
    const Catalogue catalogue = mode_catalogue(places.share, places.data);
    std::vector<ShelvedMode> modes;
    std::ptrdiff_t shipped = 0;
    for (const Catalogue::Entry& entry : catalogue.entries) {
        // Each is a load of its own, even if another is under way.
        Result<GameFile> loaded = detail::within_own_limits(entry.file, [&] { return load_mode(entry.file); });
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

void remember_mode_file(const Places& places, const GameFile& file) {
    const std::filesystem::path source = detail::identity_of(file.source);
    const auto is_source = [&](const Catalogue::Entry& entry) { return detail::identity_of(entry.file) == source; };
    if (std::ranges::any_of(mode_catalogue(places.share, places.data).entries, is_source)) return;

    const std::string path = detail::utf8_of(file.source);
    const std::vector<std::string> known = outside_modes(places);
    if (!known.empty() && known.front() == path) return;
    std::string text = path + '\n';
    for (const std::string& other : known)
        if (other != path) text += other + '\n';
    try {
        std::error_code ignored;
        std::filesystem::create_directories(places.data, ignored);
        detail::write_file(outside_modes_list(places), text);
    } catch (const Error&) {
        return;  // Then no game can be kept there either, which the archive reports.
    }
}

std::shared_ptr<const GameFile> file_for(const Places& places, const Replay& game) {
    std::vector<std::filesystem::path> paths;
    for (const Catalogue::Entry& entry : mode_catalogue(places.share, places.data).entries) paths.push_back(entry.file);
    for (const std::string& path : outside_modes(places)) paths.push_back(detail::path_from_utf8(path));
    const auto is_its_own = [&](const std::filesystem::path& path) {
        return id_of_mode_file(path) == game.mode_file_id;
    };
    if (const auto own = std::ranges::find_if(paths, is_its_own); own != paths.end())
        std::rotate(paths.begin(), own, own + 1);

    const std::uint64_t key = key_of(game.mode);
    for (const std::filesystem::path& path : paths) {
        Result<GameFile> file = load_mode(path);
        if (!file) continue;
        if (key_of(file->mode) != key) {
            constexpr auto blocks = &rules::Figure::blocks;
            if (!is_its_own(path) || !std::ranges::equal(file->mode.figures, game.mode.figures, {}, blocks, blocks))
                continue;
            file->mode = game.mode;  // Its rules have been edited since.
            file->sweep_step.reset();
        }
        return std::make_shared<const GameFile>(std::move(file).value());
    }
    return artless_file(game.mode);
}

std::shared_ptr<const GameFile> artless_file(const rules::Mode& mode) {
    GameFile file{.mode = mode};
    for (const rules::Figure& figure : mode.figures)
        file.figures.push_back({.blocks = std::vector<BlockArt>(figure.blocks.size())});
    return std::make_shared<const GameFile>(std::move(file));
}

}  // namespace skewfall::game
