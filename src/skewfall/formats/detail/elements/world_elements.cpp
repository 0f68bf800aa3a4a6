#include <algorithm>
#include <set>
#include <string>
#include <tuple>

#include <skewfall/formats/detail/elements/world_elements.hpp>
#include <skewfall/formats/detail/elements/world_parts.hpp>
#include <skewfall/formats/detail/voxels/terrain_colors.hpp>
#include <skewfall/formats/image_file.hpp>
#include <skewfall/formats/voxel_files.hpp>

namespace skewfall::detail {
namespace {

/// Reads a block. Its colour is `usual` unless the element gives a colour or an animation.
Block read_block_or(const XmlElement& element, BlockReader& blocks, Color usual) {
    Block block = blocks.read(element);
    if (!element.has("Color") && !block.clip) block.color = block.color * usual;
    return block;
}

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
        map.sea = {sea->integer("Level", map_heights).value_or(map.from), read_block_or(*sea, blocks, sea_blue)};
    }
    if (element.has("ColorMap")) map.colors = load_named_file(element, "ColorMap", load_image).value_or(Image{});
    else if (map.bands.empty()) map.bands = terrain_bands(map);

    std::optional<Relief> relief = load_named_file(element, "Filename", load_relief);
    if (!relief) return std::nullopt;
    map.relief = std::move(*relief);
    return reported_at(element, voxels_of(map));
}

std::optional<Voxels> read_model(const XmlElement& element, BlockReader& blocks) {
    const UpAxis up = element.keyword<UpAxis>("Up", {{"y", UpAxis::y}, {"z", UpAxis::z}}).value_or(UpAxis::y);
    std::optional<Voxels> model =
        load_named_file(element, "Filename", [up](const std::filesystem::path& file) { return load_vox(file, up); });
    std::set<int> replaced;
    for (const XmlElement& key : element.children("Key")) {
        const std::optional<int> index = key.require("Index") ? key.integer("Index", {1, 255}) : std::nullopt;
        if (index && !replaced.insert(*index).second)
            key.reject("Index", "is that of an earlier <Key>", "change or remove one of them");
        Block unused;
        Block& kind = model && index ? model->kinds[static_cast<std::size_t>(*index)] : unused;
        kind = read_block_or(key, blocks, kind.color);
    }
    return model;
}

std::optional<Voxels> read_world(const XmlElement& element, BlockReader& blocks) {
    if (element.is("Heightmap")) return read_heightmap(element, blocks);
    return element.is("TextMap") ? read_text_map(element, blocks) : read_model(element, blocks);
}

}  // namespace

std::pair<int, int> read_map_heights(const XmlElement& element, int usual_rise) {
    const int from = element.integer("From", map_heights).value_or(0);
    const int to = element.integer("To", map_heights).value_or(std::min(from + usual_rise, map_heights.high));
    if (to < from) element.reject("To", "is below From, which is " + std::to_string(from), "raise To, or lower From");
    return {from, std::max(from, to)};
}

void read_worlds(const XmlElement& root, BlockReader& blocks, Scene& scene) {
    for (const XmlElement& element : root.children({"Heightmap", "TextMap", "Model"})) {
        const auto coordinate = [&](std::string_view attribute) {
            return element.number(attribute, {map_heights.low, map_heights.high}).value_or(0);
        };
        const glm::vec3 origin{coordinate("PosX"), coordinate("PosY"), coordinate("PosZ")};
        const std::optional<Voxels> voxels = read_world(element, blocks);
        if (voxels && !reported_at(element, spawn(scene, *voxels, origin))) return;  // The scene is full.
    }
}

}  // namespace skewfall::detail
