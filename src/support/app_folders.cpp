#include <skewfall/core/diagnostic.hpp>
#include <support/app_folders.hpp>
#include <support/system_folders.hpp>

namespace skewfall {
namespace {

std::filesystem::path own_folder(std::filesystem::path (*find)(std::string_view)) {
    try {
        return find("skewfall");
    } catch (const Error&) {
        return ".skewfall";
    }
}

}  // namespace

std::filesystem::path share_folder() { return executable_path().parent_path().parent_path() / "share" / "skewfall"; }

std::filesystem::path own_data_folder() { return own_folder(data_folder); }

std::filesystem::path own_config_folder() { return own_folder(config_folder); }

}  // namespace skewfall
