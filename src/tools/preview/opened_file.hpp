#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include <skewfall/formats/atlas.hpp>
#include <skewfall/formats/scene_file.hpp>
#include <skewfall/scene/art.hpp>

#include <game/theme/theme.hpp>

namespace skewfall::preview {

/// One of the animations that a file offers.
struct OpenedClip {
    std::string name;
    game::ThemeClip clip;
    Color tint;
    /// The index in `roles`, if the clip is part of the file's theme.
    std::optional<std::size_t> role;
    Clip<std::size_t> atlas_frames;  ///< If the file has an atlas: `clip`, as indices of its frames.
};

/// A file that has been opened for a preview. It has either a scene or a theme.
struct OpenedFile {
    std::filesystem::path file;
    std::optional<SceneFile> scene;
    std::optional<game::Theme> theme;  ///< The file itself, or what the game would make of its atlas.
    std::optional<Atlas> atlas;        ///< If the file is an atlas, an image or a folder. A skin is cut into cells.
    /// A theme's clips by piece and role, or an atlas's clips and then each frame in no stated clip. Empty for a scene.
    std::vector<OpenedClip> clips;
};

/// Opens a scene, theme, animation, atlas, image or folder, whichever the contents say it is. Needs no GL, and may
/// run on any thread. `options` cut up a plain image.
Result<OpenedFile> open_file(const std::filesystem::path& named, const AtlasOptions& options = {});

}  // namespace skewfall::preview
