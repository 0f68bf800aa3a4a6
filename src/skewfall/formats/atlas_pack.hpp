#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include <skewfall/formats/atlas.hpp>

namespace skewfall {

struct PackOptions {
    int padding = 2;   ///< Clear pixels between frames.
    bool trim = true;  ///< Whether clear borders are cut off. A nine-patch keeps them, or engines could not stretch it.
    std::function<void()> on_frame{};  ///< Is called as each frame is taken.
};

/// `atlas`, which must have a frame, with its frames upright on one page. Those with the same pixels share a rectangle.
/// It fails, naming no file, if they need more room than the largest image that can be read.
Result<Atlas> pack_atlas(const Atlas& atlas, const PackOptions& options = {});

/// Describes what `pack_atlas` made, as Aseprite would. `image` is the name of its sheet. A clip that no tag could play
/// gets copies of its frames, which share their rectangles.
[[nodiscard]] std::string aseprite_json(Atlas atlas, const std::string& image);

/// The name of the sheet that `file` describes, if `aseprite_json` wrote it.
[[nodiscard]] std::optional<std::string> sheet_packed_with(const std::filesystem::path& file);

}  // namespace skewfall
