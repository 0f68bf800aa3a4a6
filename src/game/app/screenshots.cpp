#include <array>
#include <ctime>
#include <mutex>

#include <fmt/core.h>

#include <skewfall/core/utf8.hpp>
#include <skewfall/formats/image_file.hpp>
#include <support/files.hpp>

#include <game/app/screenshots.hpp>

namespace skewfall::game {
namespace {

/// Sorts by time. Only the drawing thread may call `std::localtime`.
std::string time_stamp() {
    const std::time_t now = std::time(nullptr);
    std::array<char, 32> stamp{};
    std::strftime(stamp.data(), stamp.size(), "%Y%m%d-%H%M%S", std::localtime(&now));
    return stamp.data();
}

std::filesystem::path write_screenshot(Image picture, const std::filesystem::path& folder, const std::string& stamp) {
    for (Color& pixel : picture.pixels()) pixel.a = 255;

    static std::mutex one_at_a_time;  // Or two could choose the same name.
    const std::scoped_lock lock{one_at_a_time};
    for (int number = 1;; ++number) {
        std::filesystem::path file = folder / fmt::format("skewfall-{}-{}.png", stamp, number);
        if (std::filesystem::exists(file)) continue;
        make_folder_for(file);
        save_png(picture, file);
        return file;
    }
}

}  // namespace

void Screenshots::save(Image picture) {
    saves_.push_back(std::async(std::launch::async, write_screenshot, std::move(picture), folder_, time_stamp()));
}

std::optional<Notice> Screenshots::poll() {
    if (saves_.empty() || saves_.front().wait_for(Milliseconds{0}) != std::future_status::ready) return std::nullopt;
    std::future<std::filesystem::path> ended = std::move(saves_.front());
    saves_.erase(saves_.begin());
    try {
        return Notice{.text = "Saved " + utf8_of(ended.get())};
    } catch (const std::exception& error) {
        return Notice{.text = error.what(), .problem = Severity::error};
    }
}

}  // namespace skewfall::game
