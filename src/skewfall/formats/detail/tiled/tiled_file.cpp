#include <algorithm>
#include <array>
#include <initializer_list>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include <skewfall/formats/detail/notation.hpp>
#include <skewfall/formats/detail/tiled/tiled_file.hpp>
#include <skewfall/formats/detail/tiled/xml_as_json.hpp>
#include <support/encoding.hpp>
#include <support/files.hpp>
#include <support/words.hpp>

namespace skewfall::detail {
namespace {

/// In the order of TiledKind.
constexpr std::array<std::string_view, 4> tiled_kind_names{"map", "tileset", "template", "world"};

/// The keys of the outermost object of JSON that may be cut short or malformed.
std::vector<std::string_view> outer_json_keys(std::string_view text) {
    std::vector<std::string_view> keys;
    std::string_view last_string;
    std::int64_t depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == '{' || letter == '[') ++depth;
        if (letter == '}' || letter == ']') --depth;
        if (letter == ':' && depth == 1) keys.push_back(last_string);
        if (letter != '"') continue;
        const std::size_t start = ++at;
        while (at < text.size() && text[at] != '"') at += text[at] == '\\' ? 2 : 1;
        last_string = text.substr(start, at - start);
    }
    return keys;
}

/// Tiled sorts its keys, so "type" comes after the bulk of a file, and old versions leave it out.
std::optional<TiledKind> tiled_kind_of_json(std::string_view text) {
    const std::vector<std::string_view> keys = outer_json_keys(text);
    const auto has = [&keys](std::initializer_list<std::string_view> wanted) {
        return std::ranges::find_first_of(keys, wanted) != keys.end();
    };
    if (has({"frames", "textures", "meta"})) return std::nullopt;  // An atlas.
    if (has({"layers", "tilesets", "orientation"})) return TiledKind::map;
    if (has({"tilewidth", "tilecount"}) || (has({"tiles"}) && has({"type", "columns"}))) return TiledKind::tileset;
    if (has({"object"}) && has({"type"})) return TiledKind::object_template;
    if (has({"maps", "patterns"}) && has({"type"})) return TiledKind::world;
    return std::nullopt;
}

std::optional<TiledKind> tiled_kind_of_root(std::string_view root) {
    for (const TiledKind kind : {TiledKind::map, TiledKind::tileset, TiledKind::object_template})
        if (same_word(root, tiled_kind_names[static_cast<std::size_t>(kind)])) return kind;
    return std::nullopt;
}

Diagnostic wrong_tiled_kind(const std::filesystem::path& file, int line, std::optional<TiledKind> found,
                            TiledKind wanted) {
    const std::string_view name = tiled_kind_names[static_cast<std::size_t>(wanted)];
    if (!found)
        return {Severity::error, file, line, fmt::format("this is not a Tiled {}", name),
                fmt::format("name a {} that Tiled saved, as XML or JSON", name)};
    const bool holds_wanted = (found == TiledKind::world && wanted == TiledKind::map) ||
                              (found == TiledKind::map && wanted == TiledKind::tileset);
    return {Severity::error, file, line,
            fmt::format("this is a Tiled {}, not a {}", tiled_kind_names[static_cast<std::size_t>(*found)], name),
            holds_wanted ? fmt::format("name one of its {}s", name) : fmt::format("name a {}", name)};
}

std::optional<Json> read_tiled_xml(const std::filesystem::path& file, TiledKind wanted, Problems& problems) {
    const std::unique_ptr<XmlFile> xml = XmlFile::read(file, problems);
    if (!xml) return std::nullopt;
    const std::optional<TiledKind> found = tiled_kind_of_root(xml->root().name());
    if (found == wanted) return tiled_xml_as_json(*xml);
    problems.add(wrong_tiled_kind(file, xml->line_of(xml->root()), found, wanted));
    return std::nullopt;
}

Result<Json> read_tiled_json(const std::filesystem::path& file, TiledKind wanted) {
    const Result<std::string> text = read_text(file);
    if (!text) return text.diagnostics();
    if (trimmed(*text).empty())
        return Diagnostic{.file = file, .message = "the file is empty", .remedy = "save it again"};
    if (!trimmed(*text).starts_with('{')) return wrong_tiled_kind(file, 0, std::nullopt, wanted);
    Result<Json> json = parse_json(*text, file);
    if (const std::optional<TiledKind> found = tiled_kind_of_json(*text); json && found != wanted)
        return wrong_tiled_kind(file, json->line, found, wanted);
    return json;
}

}  // namespace

std::optional<TiledKind> tiled_kind_of(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('<')) return tiled_kind_of_root(root_name_of(text));
    return text.starts_with('{') ? tiled_kind_of_json(text) : std::nullopt;
}

bool is_tiled_map(std::string_view name, std::string_view head) {
    if (name.ends_with(".tmx") || name.ends_with(".tmj")) return true;
    const std::optional<TiledKind> kind = tiled_kind_of(decode_text(head));
    return kind == TiledKind::map || kind == TiledKind::world;
}

std::optional<Json> read_tiled_file(const std::filesystem::path& file, TiledKind wanted, Problems& problems) {
    constexpr std::size_t head_size = 1024;
    if (const Result<std::string> head = read_file(file, head_size);
        head && trimmed(decode_text(*head)).starts_with('<'))
        return read_tiled_xml(file, wanted, problems);
    Result<Json> json = read_tiled_json(file, wanted);
    for (const Diagnostic& problem : json.diagnostics()) problems.add(problem);
    return json ? std::optional{std::move(*json)} : std::nullopt;
}

}  // namespace skewfall::detail
