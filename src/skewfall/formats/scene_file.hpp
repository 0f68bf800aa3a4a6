#pragma once

#include <filesystem>

#include <skewfall/core/result.hpp>
#include <skewfall/geometry/view.hpp>
#include <skewfall/scene/scene.hpp>

namespace skewfall {

/// What a `<Scene>` file holds.
struct SceneFile {
    Scene scene;  ///< At time zero.
    View view;
};

Result<SceneFile> load_scene(const std::filesystem::path& file);

}  // namespace skewfall
