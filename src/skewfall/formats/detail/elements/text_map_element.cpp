#include <algorithm>
#include <string>
#include <vector>

#include <skewfall/formats/detail/elements/world_parts.hpp>
#include <skewfall/formats/detail/voxels/map_text.hpp>
#include <skewfall/scene/detail/text_cells.hpp>
#include <skewfall/scene/maps.hpp>
#include <support/load_scope.hpp>

namespace skewfall::detail {
namespace {

std::optional<char32_t> read_key_character(const XmlElement& key) {
    if (!key.require("Char")) return std::nullopt;
    const std::u32string text = characters_of(key.text("Char").value_or(""));
    if (text.size() <= 1) return text.empty() ? U' ' : text.front();  // Attributes come trimmed.
    key.reject("Char", "is more than one character", "give each a <Key> of its own");
    return std::nullopt;
}

std::vector<TextMap::Key> read_legend(const XmlElement& map, BlockReader& blocks) {
    std::vector<TextMap::Key> legend;
    for (const XmlElement& element : map.children("Key")) {
        const std::optional<char32_t> character = read_key_character(element);
        const auto [from, to] = read_map_heights(element, 0);
        const TextMap::Key key{character.value_or(0), blocks.read(element), from, to};
        if (!character) continue;
        const auto coincides = [&key](const TextMap::Key& other) {
            return other.character == key.character && other.from <= key.to && key.from <= other.to &&
                   other.block.position == key.block.position && other.block.size == key.block.size;
        };
        charge(Cost::steps, legend.size() / 8);
        if (std::ranges::any_of(legend, coincides))
            element.reject("Char", "has an earlier <Key> at the same height",
                           "change its Char, or stack it with From and To");
        legend.push_back(key);
    }
    return legend;
}

MapText text_between_tags(const XmlElement& element) {
    MapText text{element.file()};
    for (const auto& [line, run] : XmlReader::text_of(element)) text.append(run, line);
    return text;
}

struct WrittenLayer {
    MapText text;
    bool in_place;  ///< Written between the tags, not in a separate file.
    int z = 0;
};

WrittenLayer read_layer_text(const XmlElement& element) {
    MapText text = text_between_tags(element);
    if (!element.has("Filename")) return {std::move(text), true};
    if (!text.rows.empty()) element.reject("Filename", "stands beside rows of text", "keep one or the other");
    return {load_named_file(element, "Filename", load_map_text).value_or(MapText{}), false};
}

std::vector<WrittenLayer> read_layers(const XmlElement& map) {
    std::vector<WrittenLayer> layers;
    for (const XmlElement& element : map.children("Layer")) {
        const int next = layers.empty() ? 0 : std::min(layers.back().z + 1, map_heights.high);
        layers.emplace_back(read_layer_text(element)).z = element.integer("PosZ", map_heights).value_or(next);
    }
    WrittenLayer own = read_layer_text(map);
    const bool has_own = !own.in_place || !own.text.rows.empty();
    if (has_own && !layers.empty())
        map.error("the map has rows of its own as well as a <Layer>", "put them in a <Layer> too");
    else if (has_own) layers.push_back(std::move(own));
    else if (layers.empty()) map.error("the map has no rows", "write them between its tags, or give it a Filename");

    std::vector<MapText*> indented;
    for (WrittenLayer& layer : layers)
        if (layer.in_place) indented.push_back(&layer.text);
    unindent(indented);
    return layers;
}

/// Converts the line of `problem` from a row of the whole map to the file and line of that row.
void locate_row(Diagnostic& problem, const std::vector<WrittenLayer>& layers) {
    auto row = static_cast<std::size_t>(problem.line - 1);
    auto layer = layers.begin();
    for (; row >= layer->text.rows.size(); ++layer) row -= layer->text.rows.size();
    problem.file = layer->text.file;
    problem.line = layer->text.lines[row];
}

}  // namespace

std::optional<Voxels> read_text_map(const XmlElement& element, BlockReader& blocks) {
    TextMap map{.legend = read_legend(element, blocks)};
    const std::vector<WrittenLayer> layers = read_layers(element);
    for (const WrittenLayer& layer : layers) map.layers.push_back({layer.text.rows, layer.z});

    Result<Voxels> voxels = voxels_of(map);
    if (voxels) return std::move(*voxels);
    std::vector<Diagnostic> problems = voxels.diagnostics();
    for (Diagnostic& problem : problems)
        if (problem.line > 0) locate_row(problem, layers);
    return reported_at<Voxels>(element, std::move(problems));
}

}  // namespace skewfall::detail
