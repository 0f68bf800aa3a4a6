#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include <skewfall/platform/event.hpp>

namespace skewfall::game {

struct DroppedFile {
    std::filesystem::path file;
    std::string note;  ///< If there were others: which it is, for the artist.
};

/// The one to open. A download or an export is often dropped whole, so a theme comes before a description, that before
/// an image, and that before a licence.
[[nodiscard]] std::optional<DroppedFile> file_to_open(const FilesDropped& dropped);

}  // namespace skewfall::game
