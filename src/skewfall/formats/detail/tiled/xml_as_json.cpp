#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <utility>

#include <skewfall/formats/detail/tiled/xml_as_json.hpp>
#include <support/load_scope.hpp>
#include <support/words.hpp>

namespace skewfall::detail {
namespace {

/// Children that JSON keeps in an array.
struct TiledList {
    std::string_view parent;
    std::string_view child;
    std::string_view key;
    std::string_view type;  ///< Of a layer.
};

constexpr auto tiled_lists = std::to_array<TiledList>({
    {"map", "tileset", "tilesets", ""},
    {"map", "layer", "layers", "tilelayer"},
    {"map", "objectgroup", "layers", "objectgroup"},
    {"map", "imagelayer", "layers", "imagelayer"},
    {"map", "group", "layers", "group"},
    {"data", "chunk", "chunks", ""},
    {"objectgroup", "object", "objects", ""},
    {"tileset", "tile", "tiles", ""},
    {"animation", "frame", "animation", ""},
});

std::string text_within(pugi::xml_node node) {
    std::string text;
    for (const pugi::xml_node child : node.children()) text += child.value();
    return text;
}

class TiledXmlConverter {
public:
    explicit TiledXmlConverter(const XmlFile& file) : file_{&file} {}

    [[nodiscard]] Json object_of(pugi::xml_node node, std::string key = {}) const {
        Json object{.kind = Json::Kind::object, .line = file_->line_of(node), .key = std::move(key)};
        add_contents(node, object);
        return object;
    }

private:
    static void add_text(Json& object, std::string key, std::string text, int line) {
        charge(Cost::parts, 1);
        object.items.push_back(
            {.kind = Json::Kind::string, .line = line, .key = std::move(key), .text = std::move(text)});
    }

    static Json& array_in(Json& object, std::string_view key) {
        // Arrays follow the attributes, of which there may be many.
        const auto found = std::ranges::find(object.items.rbegin(), object.items.rend(), key, &Json::key);
        if (found != object.items.rend()) return *found;
        return object.items.emplace_back(Json{.kind = Json::Kind::array, .line = object.line, .key = std::string{key}});
    }

    void add_contents(pugi::xml_node node, Json& object) const {
        for (const pugi::xml_attribute attribute : node.attributes())
            add_text(object, lower_case(attribute.name()), std::string{trimmed(attribute.value())},
                     file_->line_of(attribute));
        const std::string name = lower_case(node.name());
        if (name == "chunk" || name == "data") add_tile_data(node, object);
        for (const pugi::xml_node child : node.children()) {
            charge(Cost::steps, 1 + object.items.size() / 8);
            add_child(name == "group" ? "map" : std::string_view{name}, child, object);
        }
    }

    void add_child(std::string_view parent, pugi::xml_node child, Json& object) const {
        const std::string name = lower_case(child.name());
        for (const TiledList& list : tiled_lists) {
            if (list.parent != parent || list.child != name) continue;
            Json item = object_of(child);
            if (!list.type.empty()) {
                std::erase_if(item.items, [](const Json& member) { return member.key == "type"; });
                add_text(item, "type", std::string{list.type}, item.line);
            }
            array_in(object, list.key).items.push_back(std::move(item));
            return;
        }
        if (name == "image") add_image(child, object);
        else if (name == "data" || name == "animation") add_contents(child, object);
        else if (name == "tileoffset" || parent == "template") object.items.push_back(object_of(child, name));
    }

    void add_image(pugi::xml_node node, Json& object) const {
        const Json image = object_of(node);
        std::string source = image["source"].text;
        if (source.empty() && image["data"]) source = "data:;base64," + image["data"].text;
        add_text(object, "image", std::move(source), image.line);
        if (image["trans"]) add_text(object, "transparentcolor", image["trans"].text, image.line);
    }

    /// The oldest encoding has an element for each cell. It becomes CSV.
    void add_tile_data(pugi::xml_node node, Json& object) const {
        std::string text = text_within(node);
        for (const pugi::xml_node tile : node.children("tile"))
            text.append(tile.attribute("gid").as_string("0")) += ',';
        add_text(object, "data", std::move(text), file_->line_of(node));
    }

    const XmlFile* file_;
};

}  // namespace

Json tiled_xml_as_json(const XmlFile& file) { return TiledXmlConverter{file}.object_of(file.root()); }

}  // namespace skewfall::detail
