#include <map>
#include <set>

#include <skewfall/core/utf8.hpp>
#include <skewfall/scene/detail/block_budget.hpp>
#include <skewfall/scene/detail/text_cells.hpp>
#include <skewfall/scene/maps.hpp>

namespace skewfall {
namespace {

struct MapSymbol {
    std::vector<Voxels::Stack> stacks;  ///< At cell (0, 0) of layer 0.
    std::uint64_t blocks = 0;
};

std::map<char32_t, MapSymbol> symbols_of(const TextMap& map) {
    std::map<char32_t, MapSymbol> symbols{{U' ', {}}, {U'.', {}}};
    for (std::uint32_t kind = 0; const TextMap::Key& key : map.legend) {
        detail::expect(detail::are_heights(key.from, key.to),
                       "voxels_of: expected from <= to, within most_blocks of zero");
        const auto count = static_cast<std::uint32_t>(key.to - key.from + 1);
        symbols[key.character].stacks.push_back({{0, 0, key.from}, count, kind++});
        symbols[key.character].blocks += count;
    }
    return symbols;
}

Diagnostic unknown_symbol(char32_t character, int row, std::size_t column) {
    const std::string place = " in column " + std::to_string(column);
    if (character == U'\t') return {.line = row, .message = "there is a tab" + place, .remedy = "use spaces"};
    std::string letter;
    append_utf8(letter, character);
    const std::string name =
        character < U' ' ? "the control code " + std::to_string(std::uint32_t{character}) : "'" + letter + "'";
    return {.line = row,
            .message = name + place + " is not in the map's legend",
            .remedy = "give it a Key, or use a full stop for an empty cell"};
}

/// Each unknown character where it is first used, and whether there are too many blocks.
std::vector<Diagnostic> text_map_problems(const TextMap& map, const std::map<char32_t, MapSymbol>& symbols) {
    constexpr std::size_t most_listed = 10;
    std::vector<Diagnostic> problems;
    std::set<char32_t> listed;
    std::uint64_t count = 0;
    int line = 0;
    const auto check_row = [&](const std::string& row) {
        ++line;
        for (std::size_t column = 0; const char32_t character : detail::characters_of(row)) {
            ++column;
            if (const auto symbol = symbols.find(character); symbol != symbols.end()) count += symbol->second.blocks;
            else if (listed.size() < most_listed && listed.insert(character).second)
                problems.push_back(unknown_symbol(character, line, column));
        }
    };
    for (const TextMap::Layer& layer : map.layers)
        for (const std::string& row : layer.rows) check_row(row);
    if (count > most_blocks)
        problems.push_back(detail::too_many_blocks("the map", count, "lower its heights, or make it smaller"));
    return problems;
}

}  // namespace

Result<Voxels> voxels_of(const TextMap& map) {
    const std::map<char32_t, MapSymbol> symbols = symbols_of(map);
    if (std::vector<Diagnostic> problems = text_map_problems(map, symbols); !problems.empty()) return problems;

    Voxels voxels;
    for (const TextMap::Key& key : map.legend) voxels.kinds.push_back(key.block);
    for (const TextMap::Layer& layer : map.layers) {
        detail::expect(detail::are_heights(layer.z, layer.z), "voxels_of: expected z within most_blocks of zero");
        glm::ivec3 cell{0, 0, layer.z};
        for (auto row = layer.rows.rbegin(); row != layer.rows.rend(); ++row, ++cell.y) {
            cell.x = 0;
            for (const char32_t character : detail::characters_of(*row)) {
                for (const Voxels::Stack& stack : symbols.at(character).stacks)
                    voxels.stacks.push_back({cell + stack.cell, stack.count, stack.kind});
                ++cell.x;
            }
        }
    }
    return voxels;
}

}  // namespace skewfall
