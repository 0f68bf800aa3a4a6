#include <algorithm>
#include <set>
#include <string>
#include <tuple>

#include <skewfall/formats/atlas.hpp>
#include <skewfall/formats/detail/elements/materials.hpp>
#include <skewfall/formats/detail/elements/view_elements.hpp>
#include <skewfall/formats/detail/elements/world_elements.hpp>
#include <skewfall/formats/detail/elements/world_parts.hpp>
#include <skewfall/formats/detail/tiled/map_blocks.hpp>
#include <skewfall/formats/detail/voxels/terrain_colors.hpp>
#include <skewfall/formats/detail/voxels/vox_frames.hpp>
#include <skewfall/formats/image_file.hpp>
#include <skewfall/formats/voxel_files.hpp>

namespace skewfall::detail {
namespace {

std::vector<Heightmap::Band> read_bands(const XmlElement& heightmap, BlockReader& blocks) {
    std::vector<Heightmap::Band> bands;
    std::set<int> tops;
    for (const XmlElement& band : heightmap.children("Band")) {
        const std::optional<int> to = band.integer("To", map_heights);
        bands.push_back({to.value_or(map_heights.high), blocks.read(band)});
        if ((to || !band.has("To")) && !tops.insert(bands.back().to).second)
            band.error("this <Band> ends at the same height as another", "give each a To of its own");
    }
    return bands;
}

std::optional<Voxels> read_heightmap(const XmlElement& element, BlockReader& blocks) {
    Heightmap map{.bands = read_bands(element, blocks)};
    std::tie(map.from, map.to) = read_map_heights(element, map.to - map.from);
    if (const std::optional<XmlElement> sea = element.child("Sea")) {
        sea->require("Level");
        map.sea = {sea->integer("Level", map_heights).value_or(map.from), blocks.read(*sea, sea_blue)};
    }
    if (element.has("ColorMap")) map.colors = load_named_file(element, "ColorMap", load_image).value_or(Image{});
    else if (map.bands.empty()) map.bands = terrain_bands(map);

    std::optional<Relief> relief = load_named_file(element, "Filename", load_relief);
    if (!relief) return std::nullopt;
    map.relief = std::move(*relief);
    return reported_at(element, voxels_of(map));
}

std::optional<VoxFrames> read_model_frames(const XmlElement& element, UpAxis up) {
    const std::optional<std::uint32_t> held = element.integer("Frame", {.low = 0});
    std::optional<VoxFrames> frames = load_named_file(
        element, "Filename", [&](const std::filesystem::path& file) { return load_vox_frames(file, up, held); });
    if (frames && held && *held >= frames->frame_count)
        element.reject("Frame", "is past the model's last frame",
                       "write a number from 0 to " + std::to_string(frames->frame_count - 1));
    return frames;
}

std::optional<Voxels> read_model(const XmlElement& element, BlockReader& blocks, UpAxis usual_up, Art& art) {
    std::optional<VoxFrames> model = read_model_frames(element, read_up(element).value_or(usual_up));
    const std::optional<int> time = element.integer("Time", {1, static_cast<int>(longest_vox_frame.count())});
    std::set<int> replaced;
    for (const XmlElement& key : element.children("Key")) {
        const std::optional<int> index = key.require("Index") ? key.integer("Index", {1, 255}) : std::nullopt;
        if (index && !replaced.insert(*index).second)
            key.reject("Index", "is that of an earlier <Key>", "change or remove one of them");
        Block unused;
        Block& kind = model && index ? model->voxels.kinds[static_cast<std::size_t>(*index)] : unused;
        const float material_glow = kind.glow;
        kind = blocks.read(key, kind.color);
        if (!key.has("Glow")) kind.glow = material_glow;
    }
    if (!model) return std::nullopt;
    return playing_voxels(std::move(*model), art, time ? Milliseconds{*time} : usual_frame_time);
}

std::optional<Voxels> read_world(const XmlElement& element, BlockReader& blocks, UpAxis usual_up, Art& art) {
    if (element.is("Heightmap")) return read_heightmap(element, blocks);
    return element.is("TextMap") ? read_text_map(element, blocks) : read_model(element, blocks, usual_up, art);
}

void spawn_tile_map(const XmlElement& element, glm::vec3 origin, Scene& scene) {
    const TileStyle style{read_filter(element).value_or(Filter::crisp),
                          element.keyword<bool>("Cutouts", {{"cube", false}, {"flat", true}}).value_or(false)};
    load_named_file(element, "Filename",
                    [&](const std::filesystem::path& file) { return spawn_tiled_map(file, scene, origin, style); });
}

}  // namespace

std::pair<int, int> read_map_heights(const XmlElement& element, int usual_rise) {
    const int from = element.integer("From", map_heights).value_or(0);
    const int to = element.integer("To", map_heights).value_or(std::min(from + usual_rise, map_heights.high));
    if (to < from) element.reject("To", "is below From, which is " + std::to_string(from), "raise To, or lower From");
    return {from, std::max(from, to)};
}

void read_worlds(const XmlElement& root, BlockReader& blocks, Scene& scene) {
    const UpAxis usual_up = read_up(root).value_or(UpAxis::y);
    for (const XmlElement& element : root.children({"Heightmap", "TextMap", "Model", "TileMap"})) {
        const auto coordinate = [&](std::string_view attribute) {
            return element.number(attribute, {map_heights.low, map_heights.high}).value_or(0);
        };
        const glm::vec3 origin{coordinate("PosX"), coordinate("PosY"), coordinate("PosZ")};
        if (element.is("TileMap")) {
            spawn_tile_map(element, origin, scene);
            continue;
        }
        const std::optional<Voxels> voxels = read_world(element, blocks, usual_up, scene.art());
        if (voxels && !reported_at(element, spawn(scene, *voxels, origin))) return;  // The scene is full.
    }
}

}  // namespace skewfall::detail
