#include <algorithm>
#include <map>

#include <fmt/core.h>

#include <skewfall/formats/file_kind.hpp>
#include <support/file_tree.hpp>
#include <support/files.hpp>
#include <support/load_scope.hpp>
#include <support/words.hpp>

#include <game/catalogue/catalogue.hpp>
#include <game/modes/mode_file.hpp>

namespace skewfall::game {
namespace {

namespace fs = std::filesystem;

fs::path shipped_themes(const AppFolders& folders) { return folders.share / "assets" / "themes"; }

/// An entry is `folder`/NAME.xml, or `folder`/NAME/KIND.xml.
Catalogue list_catalogue(const std::string& kind, const fs::path& folder) {
    Catalogue catalogue{kind, folder};
    std::error_code failure;  // What cannot be read is not listed.
    for (fs::directory_iterator item{folder, failure}; item != fs::directory_iterator{}; item.increment(failure)) {
        std::error_code ignored;
        const bool is_folder = item->is_directory(ignored);
        const fs::path file = is_folder ? item->path() / (kind + ".xml") : item->path();
        if (folded_name(file.extension()) == ".xml" && fs::is_regular_file(file, ignored))
            catalogue.entries.push_back({utf8_of(is_folder ? item->path().filename() : file.stem()), file});
    }
    std::ranges::sort(catalogue.entries, {}, &Catalogue::Entry::name);
    return catalogue;
}

/// The name of the art in `file`, and a rank that is lower for kinds of file that describe the art more fully.
std::optional<std::pair<std::string, std::size_t>> art_name_and_rank(const fs::path& file) {
    const std::string name = utf8_of(file.filename());
    if (name.starts_with('.')) return std::nullopt;
    if (std::error_code ignored; fs::is_directory(file, ignored)) return std::pair{name, 0};
    std::vector<std::string_view> endings{description_endings.begin(), description_endings.end()};
    endings.insert(endings.end(), {".aseprite", ".ase", ".gif", ".png", ".bmp", ".tga", ".jpg", ".jpeg", ".webp",
                                   ".psd", ".kra", ".ora"});
    for (std::size_t rank = 0; rank < endings.size(); ++rank)
        if (lower_case(name).ends_with(endings[rank]))
            return std::pair{name.substr(0, name.size() - endings[rank].size()), rank + 1};
    if (has_zip_extension(file)) return std::pair{utf8_of(file.stem()), endings.size() + 1};
    return std::nullopt;
}

/// Everything in `folder` that may be art. Of files that differ only in extension, the lowest rank is listed.
std::vector<Catalogue::Entry> list_art(const fs::path& folder) {
    std::map<std::pair<std::string, std::size_t>, fs::path> found;  // By name and rank.
    std::error_code failure;
    for (fs::directory_iterator item{folder, failure}; item != fs::directory_iterator{}; item.increment(failure))
        if (const auto key = art_name_and_rank(item->path())) found[*key] = item->path();
    std::vector<Catalogue::Entry> entries;
    for (const auto& [key, file] : found)
        if (entries.empty() || entries.back().name != key.first) entries.push_back({key.first, file});
    return entries;
}

std::string mode_name(const fs::path& file) {
    const Result<GameFile> loaded = load_mode(file);
    return loaded ? loaded->mode.name : "";
}

Diagnostic unknown_entry(const Catalogue& catalogue, const std::string& name) {
    if (catalogue.entries.empty())
        return {.file = catalogue.folder,
                .message = fmt::format("there are no {}s here", catalogue.kind),
                .remedy = "keep the program's bin and share folders together, or install it again"};
    std::string known;
    for (const Catalogue::Entry& entry : catalogue.entries) known += (known.empty() ? "" : ", ") + entry.name;
    return {.message = fmt::format("there is no {} called \"{}\"", catalogue.kind, name),
            .remedy = fmt::format("give the path of a file, or one of: {}", known)};
}

}  // namespace

const Catalogue::Entry* Catalogue::named(const std::string& name) const {
    const auto found =
        std::ranges::find(entries, folded_text(name), [](const Entry& entry) { return folded_text(entry.name); });
    return found == entries.end() ? nullptr : &*found;
}

const Catalogue::Entry* Catalogue::meant_by(const std::string& name) const {
    if (const Entry* const entry = named(name)) return entry;
    if (std::error_code ignored; name.empty() || fs::exists(path_from_utf8(name), ignored)) return nullptr;
    const auto found = std::ranges::find_if(entries, [this, wanted = folded_text(name)](const Entry& entry) {
        // Many entries have a theme.xml or a mode.xml, so that file name does not count.
        const bool is_file_name = wanted != kind + ".xml" && folded_name(entry.file.filename()) == wanted;
        return is_file_name || folded_text(shown_name(entry.file)) == wanted;
    });
    return found == entries.end() ? nullptr : &*found;
}

Result<fs::path> Catalogue::find(const std::string& name_or_file) const {
    if (const Entry* const entry = meant_by(name_or_file)) return entry->file;
    const fs::path file = path_from_utf8(name_or_file);
    std::error_code ignored;
    // Anything that looks like a path goes to the loader, which gives the best error.
    if (file.has_parent_path() || file.has_extension() || fs::exists(file, ignored)) return file;
    return unknown_entry(*this, name_or_file);
}

Catalogue mode_catalogue(const fs::path& share, const fs::path& own) {
    Catalogue catalogue = list_catalogue("mode", share / "data" / "modes");
    catalogue.shown_name = mode_name;
    for (Catalogue::Entry& entry : list_catalogue("mode", own / "modes").entries)
        catalogue.entries.push_back(std::move(entry));
    return catalogue;
}

Catalogue drill_catalogue(const AppFolders& folders) {
    Catalogue catalogue = list_catalogue("drill", folders.share / "data" / "drills");
    for (Catalogue::Entry& entry : list_catalogue("drill", folders.data / "drills").entries)
        catalogue.entries.push_back(std::move(entry));
    return catalogue;
}

fs::path own_themes(const AppFolders& folders) { return folders.data / "themes"; }

Catalogue theme_catalogue(const AppFolders& folders) {
    Catalogue catalogue = list_catalogue("theme", shipped_themes(folders));
    catalogue.shown_name = theme_name;
    for (Catalogue::Entry& entry : list_art(own_themes(folders))) {
        while (catalogue.named(entry.name) != nullptr) entry.name = "my-" + entry.name;
        catalogue.entries.push_back(std::move(entry));
    }
    return catalogue;
}

std::string lasting_theme_name(const AppFolders& folders, const std::string& name_or_file) {
    const Catalogue themes = theme_catalogue(folders);
    if (const Catalogue::Entry* const entry = themes.meant_by(name_or_file)) return entry->name;
    if (!themes.find(name_or_file)) return name_or_file;
    return utf8_of(fs::absolute(path_from_utf8(name_or_file)));
}

Result<Theme> NamedTheme::load() {
    const Result<fs::path> found =
        file_.empty() ? theme_catalogue(folders_).find(name_or_file_) : Result<fs::path>{file_};
    if (!found) {
        note_file(shipped_themes(folders_));
        note_file(own_themes(folders_));
        return found.diagnostics();
    }
    const Result<fs::path> meant = meant_file(*found);
    if (!meant) return meant.diagnostics();
    Result<Theme> theme = load_theme(*meant);
    if (theme) file_ = zip_holding(*found) ? *found : *meant;  // A new zip may have other folders.
    return theme;
}

}  // namespace skewfall::game
