#include <algorithm>
#include <array>
#include <map>

#include <fmt/core.h>

#include <skewfall/formats/detail/files.hpp>
#include <skewfall/formats/detail/text.hpp>

#include <game/app/catalogue.hpp>

namespace skewfall::game {
namespace {

namespace fs = std::filesystem;

/// An entry is `folder`/NAME.xml, or `folder`/NAME/KIND.xml.
Catalogue list_catalogue(const std::string& kind, const fs::path& folder) {
    Catalogue catalogue{kind, folder};
    std::error_code ignored;  // What cannot be read is not listed.
    for (const fs::directory_entry& item : fs::directory_iterator{folder, ignored}) {
        const fs::path file = item.is_directory(ignored) ? item.path() / (kind + ".xml") : item.path();
        const std::u8string name = item.path().stem().u8string();
        if (file.extension() == ".xml" && fs::is_regular_file(file, ignored))
            catalogue.entries.push_back({{name.begin(), name.end()}, file});
    }
    std::ranges::sort(catalogue.entries, {}, &Catalogue::Entry::name);
    return catalogue;
}

/// All in `folder` that may be art. Of files that differ only in their extension, it takes the one that says most.
std::vector<Catalogue::Entry> list_art(const fs::path& folder) {
    constexpr std::array<std::string_view, 13> extensions{
        "", ".xml", ".json", ".atlas", ".tsx", ".aseprite", ".ase", ".gif", ".png", ".bmp", ".tga", ".jpg", ".jpeg"};
    std::map<std::pair<std::string, std::ptrdiff_t>, fs::path> found;  // By name and rank.
    std::error_code failure;
    for (fs::directory_iterator item{folder, failure}; item != fs::directory_iterator{}; item.increment(failure)) {
        std::error_code ignored;
        const bool is_folder = item->is_directory(ignored);
        const std::string name = detail::utf8_of(is_folder ? item->path().filename() : item->path().stem());
        const std::string extension = is_folder ? "" : detail::lower_case(detail::utf8_of(item->path().extension()));
        const auto rank = std::ranges::find(extensions, extension) - extensions.begin();
        if (!name.starts_with('.') && rank < std::ssize(extensions) && is_folder == extension.empty())
            found[{name, rank}] = item->path();
    }
    std::vector<Catalogue::Entry> entries;
    for (const auto& [key, file] : found)
        if (entries.empty() || entries.back().name != key.first) entries.push_back({key.first, file});
    return entries;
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

Result<fs::path> Catalogue::find(const std::string& name_or_file) const {
    const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };
    for (const Entry& entry : entries)
        if (std::ranges::equal(entry.name, name_or_file, {}, lower, lower)) return entry.file;

    const fs::path file = std::u8string{name_or_file.begin(), name_or_file.end()};
    std::error_code ignored;
    if (const fs::path inner = file / (kind + ".xml"); !file.empty() && fs::exists(inner, ignored)) return inner;
    // Whatever looks like a path goes to the loader, which says best what is wrong with it.
    if (file.has_parent_path() || file.has_extension() || fs::exists(file, ignored)) return file;
    return unknown_entry(*this, name_or_file);
}

Catalogue mode_catalogue(const fs::path& share, const fs::path& own) {
    Catalogue catalogue = list_catalogue("mode", share / "data" / "modes");
    for (Catalogue::Entry& entry : list_catalogue("mode", own / "modes").entries)
        catalogue.entries.push_back(std::move(entry));
    return catalogue;
}

Catalogue theme_catalogue(const Places& places) {
    Catalogue catalogue = list_catalogue("theme", places.share / "assets" / "themes");
    for (Catalogue::Entry& entry : list_art(places.data / "themes")) {
        const auto is_namesake = [&](const Catalogue::Entry& other) {
            return detail::lower_case(other.name) == detail::lower_case(entry.name);
        };
        while (std::ranges::any_of(catalogue.entries, is_namesake)) entry.name = "my-" + entry.name;
        catalogue.entries.push_back(std::move(entry));
    }
    return catalogue;
}

Result<Theme> load_named_theme(const Places& places, const std::string& name_or_file) {
    const Result<fs::path> file = theme_catalogue(places).find(name_or_file);
    return file ? load_theme(*file) : Result<Theme>{file.diagnostics()};
}

}  // namespace skewfall::game
