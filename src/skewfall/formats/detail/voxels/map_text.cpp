#include <algorithm>
#include <optional>

#include <skewfall/formats/detail/voxels/map_text.hpp>
#include <support/encoding.hpp>
#include <support/files.hpp>
#include <support/load_scope.hpp>
#include <support/words.hpp>

namespace skewfall::detail {

void MapText::append(std::string_view text, int line) {
    const std::size_t first = rows.size();
    std::size_t kept = first;
    for (; !text.empty(); ++line) {
        std::string_view row = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(row.size() + 1, text.size()));
        const bool blank = trimmed(row).empty();
        if (blank && rows.size() == first) continue;
        while (row.ends_with('\t')) row.remove_suffix(1);
        charge(Cost::parts, 1);
        rows.emplace_back(row);
        lines.push_back(line);
        if (!blank) kept = rows.size();
    }
    rows.resize(kept);
    lines.resize(kept);
}

Result<MapText> load_map_text(const std::filesystem::path& file) {
    const Result<std::string> text = read_text(file);
    if (!text) return text.diagnostics();
    if (text->find('\0') != std::string::npos)
        return Diagnostic{.file = file, .message = "this is not a text file", .remedy = "save the map as plain text"};
    if (const std::optional<Diagnostic> undecoded = find_undecoded(*text, file)) return *undecoded;
    MapText map{file};
    map.append(*text);
    return map;
}

void unindent(const std::vector<MapText*>& texts) {
    std::optional<std::string_view> shared;
    for (const MapText* text : texts)
        for (const std::string_view row : text->rows) {
            const std::size_t end = row.find_first_not_of(" \t");
            if (end == std::string_view::npos) continue;
            const std::string_view indent = row.substr(0, end);
            shared = std::string_view{indent.begin(), std::ranges::mismatch(indent, shared.value_or(indent)).in1};
        }
    const std::size_t length = shared.value_or("").size();
    for (MapText* text : texts)
        for (std::string& row : text->rows) row.erase(0, length);
}

}  // namespace skewfall::detail
