#pragma once

#include <filesystem>

#include <skewfall/core/result.hpp>
#include <skewfall/geometry/view.hpp>
#include <skewfall/scene/scene.hpp>

namespace skewfall {

/// What a `<Scene>` file holds.
struct SceneFile {
    Scene scene{};  ///< At time zero.
    View view{};
};

/// Reads a `<Scene>`, with every file that it names. A .vox model, a Tiled map, a text map or a NAME.heightmap.png by
/// itself becomes a scene too, with a view that shows all of it. It needs no GL, and may run on any thread.
Result<SceneFile> load_scene(const std::filesystem::path& file);

}  // namespace skewfall
