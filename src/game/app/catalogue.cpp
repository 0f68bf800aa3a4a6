#include <algorithm>

#include <fmt/core.h>

#include <skewfall/platform/folders.hpp>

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

fs::path own_folder(fs::path (*find)(std::string_view)) {
    try {
        return find("skewfall");
    } catch (const Error&) {
        return ".skewfall";
    }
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
    if (file.has_parent_path() || file.has_extension() || fs::is_regular_file(file, ignored)) return file;
    return unknown_entry(*this, name_or_file);
}

fs::path share_folder() { return executable_path().parent_path().parent_path() / "share" / "skewfall"; }

fs::path own_data_folder() { return own_folder(data_folder); }

fs::path own_config_folder() { return own_folder(config_folder); }

Catalogue mode_catalogue(const fs::path& share, const fs::path& own) {
    Catalogue catalogue = list_catalogue("mode", share / "data" / "modes");
    for (Catalogue::Entry& entry : list_catalogue("mode", own / "modes").entries)
        catalogue.entries.push_back(std::move(entry));
    return catalogue;
}

Catalogue theme_catalogue(const fs::path& share) { return list_catalogue("theme", share / "assets" / "themes"); }

Result<Theme> load_named_theme(const fs::path& share, const std::string& name_or_file) {
    const Result<fs::path> file = theme_catalogue(share).find(name_or_file);
    return file ? load_theme(*file) : Result<Theme>{file.diagnostics()};
}

}  // namespace skewfall::game
