#include <filesystem>

#include <support/files.hpp>
#include <support/words.hpp>

#include <game/app/stored_picks.hpp>

namespace skewfall::game {
namespace {

constexpr std::size_t largest_picks_file = 1U << 20U;

/// Each line has a mode's id, a tab and its picks.
std::filesystem::path picks_file(const AppFolders& folders) { return folders.data / "mode-options.txt"; }

}  // namespace

StoredPicks load_picks(const AppFolders& folders) {
    StoredPicks stored;
    const Result<std::string> text = read_file(picks_file(folders), largest_picks_file);
    if (!text) return stored;
    for (const std::string_view line : split(*text, '\n')) {
        const std::size_t tab = line.rfind('\t');
        if (tab == std::string_view::npos) continue;
        if (const auto picks = parse_picks(line.substr(tab + 1))) stored[std::string{line.substr(0, tab)}] = *picks;
    }
    return stored;
}

std::vector<Diagnostic> save_picks(const AppFolders& folders, const std::string& mode, const Picks& picks) {
    StoredPicks stored = load_picks(folders);
    if (stored[mode] == picks) return {};
    stored[mode] = picks;
    std::string text;
    for (const auto& [name, chosen] : stored)
        if (!chosen.empty()) text += name + '\t' + picks_text(chosen) + '\n';
    try {
        make_folder_for(picks_file(folders));
        write_file(picks_file(folders), text);
    } catch (const Error& error) {
        return {error.diagnostic()};
    }
    return {};
}

}  // namespace skewfall::game
