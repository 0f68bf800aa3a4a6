#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>
#include <utility>

#include <fmt/core.h>

#include <skewfall/formats/atlas.hpp>
#include <skewfall/formats/detail/elements/materials.hpp>
#include <skewfall/formats/detail/pixels/image_formats.hpp>
#include <skewfall/formats/detail/xml/xml_reader.hpp>
#include <skewfall/formats/file_kind.hpp>
#include <support/files.hpp>
#include <support/limits.hpp>
#include <support/words.hpp>

namespace skewfall::detail {
namespace {

constexpr int longest_frame_time = 60'000;

/// Normalises an id that is a whole number, so that 07 equals 7.
std::string plain_id(const std::string& id) {
    const std::string_view whole = std::string_view{id}.substr(0, id.find('.'));
    const bool digits = !whole.empty() && whole.find_first_not_of("0123456789") == std::string_view::npos;
    if (!digits || id.find_first_not_of('0', whole.size() + 1) != std::string::npos) return id;
    return std::string{whole.substr(std::min(whole.find_first_not_of('0'), whole.size() - 1))};
}

/// `source`, with the `Mask` and `Filter` of `element`.
TextureSource with_sampling(TextureSource source, const XmlElement& element) {
    if (const std::optional<Color> key = element.color("Mask")) source.key = key;
    source.filter = read_filter(element).value_or(source.filter);
    return source;
}

std::optional<TextureSource> read_texture_source(const XmlElement& element) {
    const std::optional<std::filesystem::path> file = element.path("Filename");
    const TextureSource source = with_sampling({.file = file.value_or("")}, element);
    return file ? std::optional{source} : std::nullopt;
}

std::optional<AtlasGrid> read_grid(const XmlElement& atlas) {
    AtlasGrid grid{.margin = atlas.integer("Margin", {0, longest_image_side}).value_or(0),
                   .spacing = atlas.integer("Spacing", {0, longest_image_side}).value_or(0)};
    if (!atlas.has("Grid")) {
        if (grid != AtlasGrid{})
            atlas.error("<Atlas> has a Margin or Spacing, but no Grid", "add the cell size: Grid=\"16x16\"");
        return std::nullopt;
    }
    std::string text = atlas.text("Grid").value_or("");
    std::ranges::replace_if(text, [](char letter) { return letter == 'x' || letter == 'X'; }, ',');
    const std::vector<std::string_view> sides = split(text, ',');
    const auto pixels = [](std::string_view side) {
        const double number = parse_number(side).value_or(0);
        return number >= 1 && number <= longest_image_side && number == std::floor(number) ? static_cast<int>(number)
                                                                                           : 0;
    };
    if (sides.size() == 1 || sides.size() == 2) grid.cell = {pixels(sides.front()), pixels(sides.back())};
    if (!grid.cell.empty()) return grid;
    atlas.reject("Grid", "is not the size of a cell", "write its width and height in whole pixels, like 16x16");
    return std::nullopt;
}

/// Whether `file` is an image or an atlas, which can be used without a declaration.
bool holds_art(const std::filesystem::path& file) {
    const Result<FileKind> kind = kind_of(file);
    return !kind || *kind == FileKind::image || *kind == FileKind::atlas;
}

void check_room_for_textures(const XmlElement& owner) {
    std::vector<std::filesystem::path> files;
    for (const XmlElement& texture : owner.children({"Texture", "Atlas"}))
        if (auto file = XmlReader::locate(texture, texture.text("Filename").value_or("")))
            files.push_back(std::move(*file));
    check_room_for_images(files);
}

bool is_part(const XmlElement& root) {
    return root.is("Animation") || root.is("Material") || root.is("Figure") || root.is("Figures") || root.is("Special");
}

}  // namespace

Materials::Materials(const XmlElement& owner, TextureCache& cache, Materials* outer) : cache_{&cache}, outer_{outer} {
    if (outer != nullptr) lone_part_ = outer->lone_part_;
    else if (is_part(owner)) lone_part_ = owner;
    if (outer == nullptr && owner.is("Material")) {
        Entry lone{.unread = owner.with_includes()};
        std::ignore = owner.has("RefID");
        read_material(lone);
        return;
    }
    if (outer == nullptr) check_room_for_textures(owner);
    for (const XmlElement& texture : owner.children({"Texture", "Atlas"})) declare_texture(texture);
    if (owner.is("Material")) return;

    std::vector<std::shared_ptr<Entry>> declared;
    for (const XmlElement& material : owner.children("Material")) declared.push_back(declare_material(material));
    for (const std::shared_ptr<Entry>& entry : declared) read_material(*entry);
}

std::optional<Material> Materials::named_by(const XmlElement& element, std::string_view attribute) {
    return look_up(element, attribute, Wanted::material_or_texture);
}

std::optional<Material> Materials::texture_of(const XmlElement& element, std::string_view attribute) {
    std::optional<Material> material = named_by(element, attribute);
    if (material) return sampled(std::move(*material), element, attribute);
    std::ignore = with_sampling({}, element);
    return std::nullopt;
}

std::optional<BlockFaces<Material>> Materials::face_textures_of(const XmlElement& element, std::string_view attribute) {
    const std::string name = element.text(attribute).value_or("");
    if (name.empty() || without_extension(name) != name ||
        find(&Table::ids, plain_id(name), Wanted::material_or_texture) != nullptr || XmlReader::locate(element, name))
        return std::nullopt;
    NamedFaces<Material> named;
    for (std::size_t face = 0; face < named.size(); ++face) {
        const auto file = XmlReader::locate(element, fmt::format("{}{}.png", name, face_endings[face]));
        std::optional<Material> material = file ? read_undeclared(*file, element, attribute) : std::nullopt;
        if (material) named[face] = sampled(std::move(*material), element, attribute);
    }
    return filled_faces(named);
}

std::optional<Material> Materials::playable(Material material, const XmlElement& element) {
    if (!material.texture || !(moves(material) || cache_->holds_strip(material.source.file))) return material;
    material.texture = nullptr;
    material.atlas = cache_->atlas(material.source, element);
    return material.atlas ? std::optional{std::move(material)} : std::nullopt;
}

std::optional<Material> Materials::sampled(Material material, const XmlElement& element, std::string_view attribute) {
    material.source = with_sampling(material.source, element);
    if (material.source.file.empty()) return material;
    if (material.atlas) material.atlas = cache_->atlas(material.source, element);
    else material.texture = cache_->get(material.source, element, attribute);
    return material.texture || material.atlas ? playable(std::move(material), element) : std::nullopt;
}

void Materials::declare_texture(const XmlElement& element) {
    element.require("Filename");
    const std::optional<Material> material = element.is("Atlas") ? read_atlas(element) : read_image(element);
    if (material && material->atlas) atlases_.push_back(*material);
    enter(textures_, element, element.path("Filename"),
          std::make_shared<Entry>(Entry{.material = material, .line = element.line()}));
}

std::optional<Material> Materials::read_image(const XmlElement& element) {
    const std::optional<TextureSource> source = read_texture_source(element);
    auto texture = source ? cache_->get(*source, element, "Filename") : nullptr;
    if (!source || !texture) return std::nullopt;
    return Material{.texture = std::move(texture), .source = *source};
}

std::optional<Material> Materials::read_atlas(const XmlElement& element) {
    std::optional<TextureSource> source = read_texture_source(element);
    const std::optional<AtlasGrid> grid = read_grid(element);
    const std::optional<int> time = element.integer("Time", {1, longest_frame_time});
    if (!source || (element.has("Grid") && !grid)) return std::nullopt;
    source->grid = grid;
    source->frame_time = time;
    auto atlas = cache_->atlas(*source, element);
    if (!atlas) return std::nullopt;
    return Material{.atlas = std::move(atlas), .source = *source};
}

std::optional<Material> Materials::read_undeclared(const std::filesystem::path& file, const XmlElement& element,
                                                   std::string_view attribute) {
    Material material{.source = {.file = file}};
    if (has_image_extension(utf8_of(file))) material.texture = cache_->get(material.source, element, attribute);
    else material.atlas = cache_->atlas(material.source, element);
    if (!material.texture && !material.atlas) return std::nullopt;
    return material;
}

std::shared_ptr<Materials::Entry> Materials::declare_material(const XmlElement& element) {
    auto entry = std::make_shared<Entry>(Entry{.unread = element.with_includes(), .line = element.line()});
    const XmlElement& whole = entry->unread ? *entry->unread : element;
    const std::optional<std::filesystem::path> file = element.path("Filename");
    if (!element.has("Filename")) element.require("RefID");
    if (!whole.has("RefID") && !(file && entry->unread)) ids_missing_ = true;
    enter(materials_, whole, file, entry);
    return entry;
}

void Materials::enter(Table& table, const XmlElement& element, const std::optional<std::filesystem::path>& file,
                      const std::shared_ptr<Entry>& entry) {
    if (file) table.files.try_emplace(identity_of(*file), entry);
    const std::optional<std::string> id = element.text("RefID");
    if (!id) return;
    const Entry& first = *table.ids.try_emplace(plain_id(*id), entry).first->second;
    const bool same = &first == entry.get() || (first.material && first.material == entry->material);
    if (!same)
        element.reject("RefID", fmt::format("is already taken by the <{}> on line {}", element.name(), first.line),
                       "give each its own");
}

void Materials::read_material(Entry& entry) {
    if (!entry.unread) return;
    const XmlElement element = *std::exchange(entry.unread, std::nullopt);
    entry.reading = true;
    ++depth_;
    const std::optional<Material> model = element.has("Like") ? named_by(element, "Like") : Material{};
    --depth_;
    entry.reading = false;

    Materials own{element, *cache_, this};
    std::optional<Material> textured = element.has("Filename") ? read_image(element) : model;
    if (element.has("TexRefID")) textured = own.look_up(element, "TexRefID", Wanted::texture);
    const std::optional<Color> color = element.color("Color");
    if (model && textured)
        entry.material = {textured->texture, textured->atlas, textured->source, color.value_or(model->color)};
}

template <class Key>
Materials::Entry* Materials::find(std::map<Key, std::shared_ptr<Entry>> Table::* index, const Key& key, Wanted wanted) {
    for (Table Materials::* const table : {&Materials::materials_, &Materials::textures_}) {
        if (table == &Materials::materials_ && wanted == Wanted::texture) continue;
        for (Materials* scope = this; scope != nullptr; scope = scope->outer_) {
            const auto& entries = scope->*table.*index;
            if (const auto found = entries.find(key); found != entries.end()) return found->second.get();
        }
    }
    return nullptr;
}

std::optional<Material> Materials::look_up(const XmlElement& element, std::string_view attribute, Wanted wanted) {
    const std::string name = element.text(attribute).value_or("");
    Entry* entry = find(&Table::ids, plain_id(name), wanted);
    if (entry == nullptr && (without_extension(name) != name || XmlReader::locate(element, name))) {
        const std::optional<std::filesystem::path> file = element.path(attribute);
        if (!file) return std::nullopt;
        entry = find(&Table::files, identity_of(*file), wanted);
        if (entry == nullptr && (has_image_extension(name) || holds_art(*file)))
            return read_undeclared(*file, element, attribute);
    }
    if (entry == nullptr) {
        report_unknown(element, attribute, wanted);
    } else if (entry->reading) {
        element.reject(attribute, "makes a cycle of materials that are like each other",
                       "give one of them a TexRefID instead");
    } else if (entry->unread && depth_ > deepest_nesting) {
        element.reject(attribute, fmt::format("is more than {} materials deep", deepest_nesting), "shorten the chain");
    } else {
        read_material(*entry);
        return entry->material;
    }
    return std::nullopt;
}

void Materials::report_unknown(const XmlElement& element, std::string_view attribute, Wanted wanted) const {
    if (lone_part_) {
        lone_part_->warn("it names textures that it does not declare",
                         "check the file that includes it, which must do so");
        return;
    }
    constexpr std::size_t most_listed = 12;
    std::set<std::string> ids;
    for (const Materials* scope = this; scope != nullptr; scope = scope->outer_) {
        if (wanted != Wanted::texture && scope->ids_missing_) return;
        for (const Table* table : {&scope->textures_, &scope->materials_}) {
            if (table == &scope->materials_ && wanted == Wanted::texture) continue;
            for (auto id = table->ids.begin(); id != table->ids.end() && ids.size() <= most_listed; ++id)
                ids.insert(id->first);
        }
    }
    std::string remedy = "declare a <Texture> or <Atlas> with that RefID";
    if (!ids.empty() && ids.size() <= most_listed)
        remedy += ", or use " + alternatives(std::vector(ids.begin(), ids.end()));
    element.reject(attribute,
                   wanted == Wanted::texture ? "is an unknown id: no texture has it"
                                             : "is an unknown id: no material or texture has it",
                   std::move(remedy));
}

std::optional<Filter> read_filter(const XmlElement& element) {
    return element.keyword<Filter>(
        "Filter", {{"crisp", Filter::crisp}, {"nearest", Filter::nearest}, {"linear", Filter::linear}});
}

}  // namespace skewfall::detail
