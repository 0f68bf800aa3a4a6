#pragma once

#include <cstdint>
#include <filesystem>

#include <skewfall/core/result.hpp>

namespace skewfall::detail {

enum class FileKind : std::uint8_t {
    // XML in our vocabulary, by its root.
    scene,  ///< Or a voxel world by itself, which `load_scene` also reads.
    theme,
    game,
    animation,
    material,
    figures,  ///< Or one figure.
    settings,

    // What `load_atlas` reads, or refuses by name.
    atlas,  ///< A description of frames, or a folder.
    image,  ///< Any file of pixels, a GIF or an Aseprite sprite too: what a grid can cut.

    sound,
    replay,
    unknown,
};

/// What `file` holds, going by how it starts, so a damaged file still goes to the loader that can say what is wrong.
/// It fails if the file cannot be read, is empty, or is XML that is broken before its root.
Result<FileKind> kind_of(const std::filesystem::path& file);

}  // namespace skewfall::detail
