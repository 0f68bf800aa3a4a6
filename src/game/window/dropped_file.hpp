#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include <skewfall/platform/event.hpp>

namespace skewfall::game {

struct DroppedFile {
    std::filesystem::path file;
    std::string note;  ///< Tells the artist which file was chosen, if there were several.
};

/// The file to open. A whole download or export is often dropped, so the order of preference is a theme, a description,
/// an image, and then anything else, such as a licence.
[[nodiscard]] std::optional<DroppedFile> file_to_open(const FilesDropped& dropped);

}  // namespace skewfall::game
