#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include <skewfall/formats/detail/notation.hpp>
#include <skewfall/formats/detail/tiled/map_blocks.hpp>
#include <skewfall/formats/detail/tiled/tiled_file.hpp>
#include <skewfall/formats/detail/voxels/bare_world.hpp>
#include <skewfall/formats/detail/voxels/map_text.hpp>
#include <skewfall/formats/detail/voxels/terrain_colors.hpp>
#include <skewfall/formats/detail/voxels/vox_document.hpp>
#include <skewfall/formats/voxel_files.hpp>
#include <skewfall/geometry/detail/lens.hpp>
#include <skewfall/scene/detail/text_cells.hpp>
#include <skewfall/scene/framing.hpp>
#include <support/encoding.hpp>
#include <support/files.hpp>
#include <support/words.hpp>

namespace skewfall::detail {
namespace {

constexpr std::size_t world_head_size = 1 << 16;

/// Prose and descriptions of atlases have lines of many lengths.
bool is_grid_of_text(std::string_view head) {
    const std::string text = decode_text(head);
    MapText map;
    map.append(text);
    if (head.size() >= world_head_size && !map.rows.empty()) map.rows.pop_back();  // The last row may be truncated.
    if (map.rows.size() < 2 || notation_of(text) != Notation::other) return false;
    const std::size_t width = characters_of(map.rows.front()).size();
    return std::ranges::all_of(map.rows,
                               [width](const std::string& row) { return characters_of(row).size() == width; });
}

std::vector<TextMap::Key> usual_legend(const std::vector<std::string>& rows) {
    constexpr std::array<Color, 8> colors{{{248, 84, 104},
                                           {255, 208, 72},
                                           {96, 212, 120},
                                           {190, 120, 248},
                                           {255, 152, 64},
                                           {72, 216, 224},
                                           {255, 140, 200},
                                           {236, 236, 244}}};
    std::set<char32_t> characters;
    for (const std::string& row : rows)
        for (const char32_t character : characters_of(row)) characters.insert(character);

    std::vector<TextMap::Key> legend;
    for (std::size_t others = 0; const char32_t character : characters) {
        if (character <= U' ' || character == U'.') continue;
        TextMap::Key& key = legend.emplace_back(TextMap::Key{.character = character});
        if (character >= U'0' && character <= U'9') {
            key.to = static_cast<int>(character - U'0');
            key.block.color = terrain_color(static_cast<float>(key.to) / 9);
        } else if (character == U'#') {
            key.block.color = {168, 170, 190};
        } else {
            key.block.color = character == U'~' ? sea_blue : colors[others++ % colors.size()];
        }
    }
    return legend;
}

Result<Voxels> load_bare_text_map(const std::filesystem::path& file) {
    const Result<MapText> text = load_map_text(file);
    if (!text) return text.diagnostics();
    Result<Voxels> voxels = voxels_of(TextMap{usual_legend(text->rows), {{text->rows}}});
    if (voxels) return voxels;
    Diagnostic error = voxels.error();
    if (error.line > 0) error.line = text->lines[static_cast<std::size_t>(error.line - 1)];
    return error;
}

Result<Voxels> load_bare_heightmap(const std::filesystem::path& file) {
    Result<Relief> relief = load_relief(file);
    if (!relief) return relief.diagnostics();
    Heightmap map{.relief = std::move(*relief)};
    map.bands = terrain_bands(map);
    Result<Voxels> voxels = voxels_of(map);
    if (!voxels) return voxels;
    return {std::move(*voxels), relief.diagnostics()};
}

Result<Voxels> load_bare_voxels(const std::filesystem::path& file, WorldKind kind, Art& art) {
    if (kind == WorldKind::model) return load_animated_vox(file, art);
    return kind == WorldKind::heightmap ? load_bare_heightmap(file) : load_bare_text_map(file);
}

/// Frames the blocks themselves: seen from a corner, much of their bounding box is empty.
Camera camera_framing_voxels(const Voxels& voxels, const Isometric& projection) {
    const Lens lens = Lens::of({}, projection);
    Box drawn;
    for (const Voxels::Stack& stack : voxels.stacks)
        for (const double rise : {-0.5, stack.count - 1.5}) {
            // In isometric, a cube reaches no more than one unit from its middle.
            const UserPoint place = lens.project(glm::dvec3{stack.cell} + glm::dvec3{0, 0, rise});
            drawn = drawn | Box{{place.x - 1, place.y - 1, 0}, {place.x + 1, place.y + 1, 0}};
        }
    return camera_framing(drawn, Cabinet{});
}

View view_of_world(const Voxels& voxels, UpAxis up) {
    // The light does most of the shading. The sun is to the left, so that shadows fall where they can be seen.
    Isometric projection = upright_isometric(up);
    projection.shade_x = up == UpAxis::y ? 0.9f : 0.8f;
    projection.shade_y = up == UpAxis::y ? 1.1f : 0.9f;
    Light light = usual_light(up);
    light.shadow = 0.34f;
    light.brightness = up == UpAxis::y ? 1.02f : 1.1f;
    light.sun_color = {255, 250, 240};
    light.shadow_color = {224, 232, 255};
    return {.camera = camera_framing_voxels(voxels, projection),
            .projection = projection,
            .background = Color{36, 40, 56},
            .light = light};
}

Result<SceneFile> load_bare_tile_map(const std::filesystem::path& file) {
    SceneFile loaded;
    const Result<std::optional<Color>> background =
        spawn_tiled_map(file, loaded.scene, glm::vec3{0}, {.flat_cutouts = true});
    if (!background) return background.diagnostics();
    loaded.view.projection = Cabinet{.depth_scale = 0.35f, .shade_x = 0.62f, .shade_y = 0.8f};
    loaded.view.camera = camera_framing(loaded.scene, loaded.view.projection);
    if (*background) loaded.view.background = *background;
    return {std::move(loaded), background.diagnostics()};
}

}  // namespace

std::optional<WorldKind> world_kind_of_head(const std::filesystem::path& file, std::string_view head) {
    const std::string name = lower_case(utf8_of(file.filename()));
    if (is_vox(head) || name.ends_with(".vox")) return WorldKind::model;
    if (is_tiled_map(name, head)) return WorldKind::tile_map;
    if (has_image_extension(name) && name.substr(0, name.rfind('.')).ends_with(".heightmap"))
        return WorldKind::heightmap;
    if ((name.ends_with(".txt") || name.ends_with(".map")) && is_grid_of_text(head)) return WorldKind::text_map;
    return std::nullopt;
}

Result<SceneFile> load_bare_world(const std::filesystem::path& file, WorldKind kind) {
    if (kind == WorldKind::tile_map) return load_bare_tile_map(file);
    SceneFile loaded;
    const Result<Voxels> voxels = load_bare_voxels(file, kind, loaded.scene.art());
    std::vector<Diagnostic> problems = voxels.diagnostics();
    for (Diagnostic& problem : problems) problem.file = file;
    if (!voxels) return problems;
    loaded.scene.set_up(kind == WorldKind::model ? UpAxis::y : UpAxis::z);
    // Cannot fail: the scene is empty and the voxels are within the limit.
    static_cast<void>(spawn(loaded.scene, *voxels));
    loaded.view = view_of_world(*voxels, loaded.scene.up());
    return {std::move(loaded), std::move(problems)};
}

}  // namespace skewfall::detail
