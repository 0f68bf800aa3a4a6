#include <skewfall/core/diagnostic.hpp>
#include <skewfall/platform/detail/folders.hpp>

#include <game/folders.hpp>

namespace skewfall::game {
namespace {

std::filesystem::path own_folder(std::filesystem::path (*find)(std::string_view)) {
    try {
        return find("skewfall");
    } catch (const Error&) {
        return ".skewfall";
    }
}

}  // namespace

std::filesystem::path share_folder() {
    return detail::executable_path().parent_path().parent_path() / "share" / "skewfall";
}

std::filesystem::path own_data_folder() { return own_folder(detail::data_folder); }

std::filesystem::path own_config_folder() { return own_folder(detail::config_folder); }

}  // namespace skewfall::game
