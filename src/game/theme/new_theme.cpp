
#include <fmt/core.h>

#include <skewfall/core/utf8.hpp>
#include <skewfall/formats/image_file.hpp>
#include <support/app_folders.hpp>
#include <support/files.hpp>
#include <support/words.hpp>

#include <game/theme/new_theme.hpp>
#include <game/theme/tiles.hpp>

namespace skewfall::game {
namespace {

/// Windows takes these for devices, in any folder and with any ending.
bool is_device_name(std::string_view name) {
    const std::string stem = lower_case(trimmed(name.substr(0, name.find('.'))));
    const bool numbered = stem.size() == 4 && stem.back() >= '1' && stem.back() <= '9';
    return stem == "con" || stem == "prn" || stem == "aux" || stem == "nul" ||
           (numbered && (stem.starts_with("com") || stem.starts_with("lpt")));
}

/// The name must be valid for a folder on any system, since themes are shared.
void check_theme_name(const std::string& name) {
    const bool has_control = printable(name) != name;
    if (name.empty() || name != trimmed(name) || name.starts_with('.') || name.ends_with('.') || has_control ||
        is_device_name(name) || name.find_first_of(R"(/\:*?"<>|)") != std::string::npos)
        throw Error{
            {.message = fmt::format("\"{}\" cannot be the name of a theme", name),
             .remedy =
                 R"(give a plain name such as sunset, that suits a folder: none of /\:*?"<>|, and no dot at an end)"}};
}

void make_theme_folder(const std::filesystem::path& folder) {
    std::error_code failure;
    std::filesystem::create_directories(folder.parent_path(), failure);
    if (!failure && std::filesystem::create_directory(folder, failure)) return;
    throw Error{{.file = folder,
                 .message = "the folder cannot be made: " + (failure ? failure.message() : "it is already there"),
                 .remedy = "check that you may write there, or choose another name"}};
}

}  // namespace

std::filesystem::path create_theme(const std::filesystem::path& themes, const std::string& name) {
    check_theme_name(name);
    const std::filesystem::path leaf = path_from_utf8(name);
    for (const std::filesystem::path& place : {themes, share_folder() / "assets" / "themes"})
        if (const auto taken = find_ignoring_case(place / leaf, true))
            throw Error{
                {.file = *taken, .message = "there is already a theme of that name", .remedy = "choose another"}};

    const std::string text = read_file(share_folder() / "data" / "templates" / "theme.xml").value();
    std::filesystem::path folder = themes / leaf;
    make_theme_folder(folder);
    try {
        make_theme_folder(folder / "art");
        save_png(on_plate(Image{{30, 30}}, {}), folder / "art" / "block.png");
        write_file(folder / "theme.xml", text);
    } catch (const Error&) {
        std::error_code ignored;
        std::filesystem::remove_all(folder, ignored);
        throw;
    }
    return folder;
}

}  // namespace skewfall::game
