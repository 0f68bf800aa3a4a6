#include <algorithm>
#include <set>
#include <string>
#include <tuple>

#include <skewfall/formats/detail/elements/view_elements.hpp>
#include <skewfall/formats/detail/elements/world_elements.hpp>
#include <skewfall/formats/detail/elements/world_parts.hpp>
#include <skewfall/formats/detail/voxels/terrain_colors.hpp>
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

std::optional<Voxels> read_model(const XmlElement& element, BlockReader& blocks, UpAxis usual_up) {
    const UpAxis up = read_up(element).value_or(usual_up);
    std::optional<Voxels> model =
        load_named_file(element, "Filename", [up](const std::filesystem::path& file) { return load_vox(file, up); });
    std::set<int> replaced;
    for (const XmlElement& key : element.children("Key")) {
        const std::optional<int> index = key.require("Index") ? key.integer("Index", {1, 255}) : std::nullopt;
        if (index && !replaced.insert(*index).second)
            key.reject("Index", "is that of an earlier <Key>", "change or remove one of them");
        Block unused;
        Block& kind = model && index ? model->kinds[static_cast<std::size_t>(*index)] : unused;
        kind = blocks.read(key, kind.color);
    }
    return model;
}

std::optional<Voxels> read_world(const XmlElement& element, BlockReader& blocks, UpAxis usual_up) {
    if (element.is("Heightmap")) return read_heightmap(element, blocks);
    return element.is("TextMap") ? read_text_map(element, blocks) : read_model(element, blocks, usual_up);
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
    for (const XmlElement& element : root.children({"Heightmap", "TextMap", "Model"})) {
        const auto coordinate = [&](std::string_view attribute) {
            return element.number(attribute, {map_heights.low, map_heights.high}).value_or(0);
        };
        const glm::vec3 origin{coordinate("PosX"), coordinate("PosY"), coordinate("PosZ")};
        const std::optional<Voxels> voxels = read_world(element, blocks, usual_up);
        if (voxels && !reported_at(element, spawn(scene, *voxels, origin))) return;  // The scene is full.
    }
}

}  // namespace skewfall::detail
