#include <cstdlib>
#include <optional>
#include <string>
#include <system_error>

#if defined(__APPLE__)
#include <mach-o/dyld.h>
#endif

#include <skewfall/core/diagnostic.hpp>
#include <support/app_folders.hpp>
#include <support/windows.hpp>

namespace skewfall {
namespace {

#if defined(_WIN32)
constexpr const char* home_variable = "APPDATA";
constexpr const char* config_under_home = "";
constexpr const char* data_under_home = "";
#elif defined(__APPLE__)
constexpr const char* home_variable = "HOME";
constexpr const char* config_under_home = "Library/Application Support";
constexpr const char* data_under_home = "Library/Application Support";
#else
constexpr const char* home_variable = "HOME";
constexpr const char* config_under_home = ".config";
constexpr const char* data_under_home = ".local/share";
#endif

/// As the XDG specification asks, an empty or relative value counts as none.
std::optional<std::filesystem::path> folder_in_variable(const std::string& name) {
#if defined(_WIN32)
    const wchar_t* value = _wgetenv(std::wstring{name.begin(), name.end()}.c_str());
#else
    const char* value = std::getenv(name.c_str());
#endif
    if (value == nullptr || !std::filesystem::path{value}.is_absolute()) return std::nullopt;
    return value;
}

/// `xdg_variable` is honoured on every system.
std::filesystem::path user_folder(const char* xdg_variable, const char* under_home) {
    if (const auto chosen = folder_in_variable(xdg_variable)) return *chosen / "skewfall";
    if (const auto home = folder_in_variable(home_variable)) return *home / under_home / "skewfall";
    return ".skewfall";
}

std::filesystem::path link_to_executable() {
#if defined(_WIN32)
    std::wstring path(32768, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
    return path;
#elif defined(__APPLE__)
    std::uint32_t size = 0;
    _NSGetExecutablePath(nullptr, &size);
    std::string path(size, '\0');
    _NSGetExecutablePath(path.data(), &size);
    return path.c_str();
#else
    return "/proc/self/exe";
#endif
}

}  // namespace

std::filesystem::path executable_path() {
    std::error_code failure;
    std::filesystem::path path = std::filesystem::canonical(link_to_executable(), failure);
    if (failure) throw Error{{.message = "cannot tell where the program is installed: " + failure.message()}};
    return path;
}

std::filesystem::path share_folder() { return executable_path().parent_path().parent_path() / "share" / "skewfall"; }

std::filesystem::path own_data_folder() { return user_folder("XDG_DATA_HOME", data_under_home); }

std::filesystem::path own_config_folder() { return user_folder("XDG_CONFIG_HOME", config_under_home); }

}  // namespace skewfall
