#include <algorithm>
#include <sstream>

#include <fmt/core.h>

#include <support/app_folders.hpp>
#include <support/files.hpp>

#include <game/window/window_request.hpp>

namespace skewfall::game {
namespace {

std::filesystem::path size_file(std::string_view name) { return own_data_folder() / fmt::format("{}-size.txt", name); }

std::optional<PixelSize> remembered_size(std::string_view name) {
    constexpr int largest = 16384;
    const Result<std::string> text = read_file(size_file(name), 64);
    std::istringstream words{text ? *text : ""};
    PixelSize size;
    words >> size.width >> size.height;
    if (!words || size.empty() || std::max(size.width, size.height) > largest) return std::nullopt;
    return size;
}

}  // namespace

Window open_window(const WindowRequest& request, std::string_view name, WindowOptions options) {
    if (request.size) {
        options.size = *request.size;
        options.scale_to_monitor = false;
        options.full_screen = false;
    } else if (const std::optional<PixelSize> size = remembered_size(name)) {
        options.size = {std::max(size->width, options.minimum_size.width),
                        std::max(size->height, options.minimum_size.height)};
    }
    options.app_id = "skewfall";  // As tools/packaging/skewfall.desktop is named.
    options.input_method = false;
    options.close_on_signals = true;
    return Window{options};
}

void remember_size(const WindowRequest& request, std::string_view name, const Window& window) try {
    const std::optional<PixelSize> size = window.chosen_size();
    if (request.size || !size) return;
    make_folder_for(size_file(name));
    write_file(size_file(name), fmt::format("{} {}\n", size->width, size->height));
} catch (const Error&) {  // NOLINT(bugprone-empty-catch): the next window then has the size that this one opened with.
}

}  // namespace skewfall::game
