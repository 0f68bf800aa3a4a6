#include <algorithm>
#include <sstream>

#include <support/files.hpp>

#include <game/app/stored_modes.hpp>
#include <game/catalogue/catalogue.hpp>
#include <game/replay/record.hpp>

namespace skewfall::game {
namespace {

constexpr std::size_t most_outside_modes = 256;

/// It holds a path on each line, the last played first.
std::filesystem::path outside_modes_list(const AppFolders& folders) { return folders.data / "outside-modes.txt"; }

std::vector<std::string> outside_modes(const AppFolders& folders) {
    const Result<std::string> text = read_file(outside_modes_list(folders));
    std::istringstream lines{text ? *text : ""};
    std::vector<std::string> paths;
    for (std::string line; paths.size() < most_outside_modes && std::getline(lines, line);) paths.push_back(line);
    return paths;
}

std::shared_ptr<const GameFile> file_with_art(const AppFolders& folders, const rules::Mode& mode, std::uint64_t file_id,
                                              const Picks& picks = {}) {
    std::vector<std::filesystem::path> paths;
    for (const Catalogue::Entry& entry : mode_catalogue(folders.share, folders.data).entries)
        paths.push_back(entry.file);
    for (const std::string& path : outside_modes(folders)) paths.push_back(path_from_utf8(path));
    const auto is_its_own = [&](const std::filesystem::path& path) { return id_of_mode_file(path) == file_id; };
    if (const auto own = std::ranges::find_if(paths, is_its_own); own != paths.end())
        std::rotate(paths.begin(), own, own + 1);

    const std::uint64_t key = key_of(mode);
    for (const std::filesystem::path& path : paths) {
        Result<GameFile> file = load_mode(path);
        if (!file) continue;
        rules::Mode picked = with_choices(file->mode, file->options, picks);
        picked.seed_title = mode.seed_title;
        if (picked.match && mode.match) {  // These are chosen as a match is set up.
            picked.match->rounds_to_win = mode.match->rounds_to_win;
            picked.attack = mode.attack;
        }
        if (key_of(picked) != key) {
            constexpr auto blocks = &rules::Figure::blocks;
            if (!is_its_own(path) || !std::ranges::equal(file->mode.figures, mode.figures, {}, blocks, blocks))
                continue;
            file->mode = mode;  // Its rules have been edited since.
            file->sweep_step.reset();
        }
        return std::make_shared<const GameFile>(std::move(file).value());
    }
    return artless_file(mode);
}

}  // namespace

void remember_mode_file(const AppFolders& folders, const GameFile& file) {
    const std::filesystem::path source = identity_of(file.source);
    const auto is_source = [&](const Catalogue::Entry& entry) { return identity_of(entry.file) == source; };
    if (std::ranges::any_of(mode_catalogue(folders.share, folders.data).entries, is_source)) return;

    const std::string path = utf8_of(file.source);
    const std::vector<std::string> known = outside_modes(folders);
    if (!known.empty() && known.front() == path) return;
    std::string text = path + '\n';
    for (const std::string& other : known)
        if (other != path) text += other + '\n';
    try {
        make_folder_for(outside_modes_list(folders));
        write_file(outside_modes_list(folders), text);
    } catch (const Error&) {
        return;  // Then no game can be kept there either, which the archive reports.
    }
}

std::shared_ptr<const GameFile> file_for(const AppFolders& folders, const Replay& game) {
    return file_with_art(folders, game.mode, game.mode_file_id, parse_picks(game.picks).value_or(Picks{}));
}

std::shared_ptr<const GameFile> file_for(const AppFolders& folders, const MatchReplay& match) {
    return file_with_art(folders, match.setup.mode, match.mode_file_id);
}

std::shared_ptr<const GameFile> artless_file(const rules::Mode& mode) {
    GameFile file{.mode = mode};
    for (const rules::Figure& figure : mode.figures)
        file.figures.push_back({.blocks = std::vector<BlockArt>(figure.blocks.size())});
    return std::make_shared<const GameFile>(std::move(file));
}

}  // namespace skewfall::game
