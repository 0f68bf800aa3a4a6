#include <algorithm>
#include <array>
#include <cstdlib>
#include <fstream>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include <skewfall/core/utf8.hpp>
#include <support/general_folders.hpp>
#include <support/paths.hpp>
#include <support/windows.hpp>

#ifdef _WIN32
#include <knownfolders.h>
#include <shlobj.h>
#else
#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace skewfall {
namespace {

namespace fs = std::filesystem;

fs::path path_in_variable(const char* name) {
    const char* const value = std::getenv(name);
    return value == nullptr ? "" : value;
}

#ifdef _WIN32

fs::path known_folder(const KNOWNFOLDERID& id) {
    wchar_t* name = nullptr;
    fs::path folder = SUCCEEDED(SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, nullptr, &name)) ? name : L"";
    CoTaskMemFree(name);
    return folder;
}

fs::path account_home() { return known_folder(FOLDERID_Profile); }

std::vector<fs::path> system_folders(const fs::path& /*home*/) {
    std::vector<fs::path> folders;
    for (const KNOWNFOLDERID* id : {&FOLDERID_Downloads, &FOLDERID_Desktop, &FOLDERID_Documents, &FOLDERID_Pictures,
                                    &FOLDERID_RoamingAppData, &FOLDERID_LocalAppData, &FOLDERID_ProgramData})
        folders.push_back(known_folder(*id));
    return folders;
}

bool is_drive_root(const fs::path& folder) { return !folder.has_relative_path(); }

#else

fs::path account_home() {
    passwd entry{};
    passwd* found = nullptr;
    std::array<char, 4096> buffer{};
    getpwuid_r(getuid(), &entry, buffer.data(), buffer.size(), &found);
    return found == nullptr ? "" : entry.pw_dir;
}

/// The desktop's names for the user's folders are in lines like `XDG_DOWNLOAD_DIR="$HOME/Téléchargements"`.
std::vector<fs::path> system_folders(const fs::path& home) {
    std::vector<fs::path> folders{"/tmp", "/var/tmp"};
    const fs::path config = path_in_variable("XDG_CONFIG_HOME");
    std::ifstream list{(config.is_absolute() ? config : home / ".config") / "user-dirs.dirs"};
    for (std::string line; std::getline(list, line);) {
        const std::size_t open = line.find("=\"");
        const std::size_t close = line.rfind('"');
        if (!line.starts_with("XDG_") || open == std::string::npos || close < open + 2) continue;
        constexpr std::string_view in_home = "$HOME/";
        const std::string name = line.substr(open + 2, close - open - 2);
        folders.push_back(name.starts_with(in_home) ? home / name.substr(in_home.size()) : fs::path{name});
    }
    return folders;
}

/// Elsewhere than where desktops mount drives, a mount point is more likely a project in a container.
bool is_drive_root(const fs::path& folder) {
    if (!folder.has_relative_path()) return true;
    constexpr std::array places{"/media", "/mnt", "/run/media", "/Volumes"};
    if (std::ranges::none_of(places, [&](const char* place) { return is_within(folder, place); })) return false;
    struct stat inner{};
    struct stat outer{};
    if (stat(folder.c_str(), &inner) != 0 || stat(folder.parent_path().c_str(), &outer) != 0) return false;
    return inner.st_dev != outer.st_dev || std::ranges::find(places, folder) != places.end();
}

#endif

}  // namespace

GeneralFolders::GeneralFolders() {
    add_home(path_in_variable("HOME"));
    add_home(account_home());
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_DOWNLOAD_DIR", "XDG_DESKTOP_DIR",
                             "XDG_DOCUMENTS_DIR", "XDG_PICTURES_DIR"})
        add(path_in_variable(name));
    std::error_code ignored;
    add(fs::temp_directory_path(ignored));
}

bool GeneralFolders::contains(const fs::path& folder) const {
    const auto is_at_home = [&](const fs::path& home) {
        return is_within(home, folder) || (folder.parent_path() == home && utf8_of(folder.filename()).starts_with('.'));
    };
    return folders_.contains(folder) || std::ranges::any_of(homes_, is_at_home) || is_drive_root(folder);
}

void GeneralFolders::add(const fs::path& folder) {
    if (!folder.empty()) folders_.insert(identity_of(folder));
}

void GeneralFolders::add_home(const fs::path& home) {
    if (home.empty() || !homes_.insert(identity_of(home)).second) return;
    for (const char* name : {"Downloads", "Desktop", "Documents", "Pictures", ".config", ".local/share", "AppData",
                             "Library", "Library/Application Support"})
        add(home / name);
    for (const fs::path& folder : system_folders(home)) add(folder);
}

}  // namespace skewfall
