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
    std::function<void()> on_frame{};  ///< Called after each frame is processed.
};

/// `atlas`, which must have a frame, with its frames upright on one page. Frames with the same pixels share a
/// rectangle. Fails, naming no file, if the frames need more room than the largest image that can be read.
Result<Atlas> pack_atlas(const Atlas& atlas, const PackOptions& options = {});

/// Describes what `pack_atlas` made, as Aseprite would. `image` is the name of its sheet. A clip that no tag could play
/// gets copies of its frames, which share their rectangles.
[[nodiscard]] std::string aseprite_json(Atlas atlas, const std::string& image);

/// The name of the sheet that `file` describes, if `aseprite_json` wrote it.
[[nodiscard]] std::optional<std::string> sheet_packed_with(const std::filesystem::path& file);

}  // namespace skewfall
