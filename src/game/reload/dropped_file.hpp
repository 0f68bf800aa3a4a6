#pragma once

#include <algorithm>
#include <filesystem>

#include <skewfall/formats/detail/files.hpp>
#include <skewfall/platform/event.hpp>

namespace skewfall::game {

/// The one to open, of at least one. An export is often dropped whole, and then it is the description, not the image.
[[nodiscard]] inline std::filesystem::path file_to_open(const FilesDropped& dropped) {
    const auto description = std::ranges::find_if_not(dropped.files, detail::has_image_extension, detail::utf8_of);
    return description == dropped.files.end() ? dropped.files.front() : *description;
}

}  // namespace skewfall::game
