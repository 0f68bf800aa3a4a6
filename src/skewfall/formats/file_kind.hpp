#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>

#include <skewfall/core/result.hpp>

namespace skewfall {

enum class FileKind : std::uint8_t {
    // XML in our vocabulary, by its root.
    scene,  ///< Or a voxel world by itself, which `load_scene` also reads.
    theme,
    game,
    animation,
    material,
    figures,  ///< Or one figure, or a special block.
    settings,
    drill,

    // What `load_atlas` reads, or refuses by name.
    atlas,  ///< A description of frames, a folder or a zip.
    image,  ///< Any file of pixels, a GIF or an Aseprite sprite too: what a grid can cut.

    sound,
    replay,
    unknown,
};

/// What `file` holds, judged by how it starts, so a damaged file still goes to the loader that can say what is wrong.
/// It fails if the file cannot be read, is empty, or is XML that is broken before its root.
Result<FileKind> kind_of(const std::filesystem::path& file);

/// The voxel worlds and Tiled maps that `load_scene` opens with no `<Scene>` round them.
enum class WorldKind : std::uint8_t { model, heightmap, text_map, tile_map };

/// Empty unless `file` can only be meant as a world. An image is a heightmap only if its name says so.
[[nodiscard]] std::optional<WorldKind> world_kind_of(const std::filesystem::path& file);

/// An export is an image and a description of its frames. These are the endings that descriptions have.
inline constexpr std::array<std::string_view, 7> description_endings{".xml",  ".json", ".atlas", ".atlas.txt",
                                                                     ".pack", ".tsx",  ".tsj"};

/// Whether `file` is meant to describe frames, going by its contents. It may still have errors.
[[nodiscard]] bool is_description(const std::filesystem::path& file);

/// The description that goes with an image, or that is the only one in a folder with no other pictures. One that is
/// empty or broken counts, so that loading it reports the fault.
[[nodiscard]] std::optional<std::filesystem::path> find_description(const std::filesystem::path& image_or_folder);

}  // namespace skewfall
