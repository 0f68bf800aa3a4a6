#include <cstdlib>
#include <optional>
#include <string>
#include <system_error>

#if defined(__APPLE__)
#include <mach-o/dyld.h>
#endif

#include <skewfall/core/diagnostic.hpp>
#include <support/system_folders.hpp>
#include <support/windows.hpp>

namespace skewfall {
namespace {

/// Where one kind of folder is.
struct Convention {
    const char* xdg_variable;  ///< Honoured on every system.
    const char* under_home;
};

#if defined(_WIN32)
constexpr const char* home_variable = "APPDATA";
constexpr Convention config_convention{"XDG_CONFIG_HOME", ""};
constexpr Convention data_convention{"XDG_DATA_HOME", ""};
#elif defined(__APPLE__)
constexpr const char* home_variable = "HOME";
constexpr Convention config_convention{"XDG_CONFIG_HOME", "Library/Application Support"};
constexpr Convention data_convention{"XDG_DATA_HOME", "Library/Application Support"};
#else
constexpr const char* home_variable = "HOME";
constexpr Convention config_convention{"XDG_CONFIG_HOME", ".config"};
constexpr Convention data_convention{"XDG_DATA_HOME", ".local/share"};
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

std::filesystem::path user_folder(const Convention& convention) {
    if (const auto chosen = folder_in_variable(convention.xdg_variable)) return *chosen;
    if (const auto home = folder_in_variable(home_variable)) return *home / convention.under_home;
    throw Error{{.message = "there is no home folder to keep your files in",
                 .remedy = std::string{"set "} + home_variable + " or " + convention.xdg_variable}};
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

std::filesystem::path config_folder(std::string_view application) {
    return user_folder(config_convention) / application;
}

std::filesystem::path data_folder(std::string_view application) { return user_folder(data_convention) / application; }

}  // namespace skewfall
