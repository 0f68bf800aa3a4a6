#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include <skewfall/formats/detail/atlas/named_faces.hpp>
#include <skewfall/formats/detail/elements/texture_cache.hpp>
#include <skewfall/formats/xml_element.hpp>

namespace skewfall::detail {

struct Material {
    std::shared_ptr<const Texture> texture;  ///< With no texture and no atlas, the material is plain `color`.
    std::shared_ptr<AtlasSprites> atlas;     ///< In place of a texture.
    TextureSource source;                    ///< Of the texture or the atlas.
    Color color;
    std::shared_ptr<int> wrong_names = std::make_shared<int>(0);  ///< Counts failed look-ups in the atlas.

    bool operator==(const Material& other) const {
        return std::tie(texture, atlas, color) == std::tie(other.texture, other.atlas, other.color);
    }
};

/// The `<Texture>`, `<Atlas>` and `<Material>` children of one element, found by id or by file name.
class Materials {
public:
    /// Names that `owner` does not declare are looked for in `outer`, which may be null.
    Materials(const XmlElement& owner, TextureCache& cache, Materials* outer);
    Materials(const Materials&) = delete;
    Materials& operator=(const Materials&) = delete;
    ~Materials() = default;

    /// The material, or else the texture, that `attribute` names. Nothing after an error.
    std::optional<Material> named_by(const XmlElement& element, std::string_view attribute);

    /// What `attribute` of `element` names, with any `Filter` and `Mask` beside it. An image that moves is an atlas.
    std::optional<Material> texture_of(const XmlElement& element, std::string_view attribute);

    /// The files `NAME.png`, `NAME_top.png` and so on, if `attribute` is NAME and names nothing else.
    std::optional<BlockFaces<Material>> face_textures_of(const XmlElement& element, std::string_view attribute);

    /// `material`, as an atlas if it is an image that moves or a strip. Nothing after an error.
    std::optional<Material> playable(Material material, const XmlElement& element);

    /// Whether `material` is the first frame of an image that has more.
    [[nodiscard]] bool moves(const Material& material) const {
        return material.texture && cache_->moves(material.source.file);
    }

    /// The `<Atlas>` children that could be read, in the file's order.
    [[nodiscard]] const std::vector<Material>& atlases() const { return atlases_; }

private:
    /// An entry with no material had an error in its declaration, which is not reported again at each use.
    struct Entry {
        std::optional<Material> material;
        std::optional<XmlElement> unread;
        bool reading = false;
        int line = 0;
    };

    struct Table {
        std::map<std::string, std::shared_ptr<Entry>> ids;
        std::map<std::filesystem::path, std::shared_ptr<Entry>> files;
    };

    enum class Wanted : unsigned char { texture, material_or_texture };

    std::optional<Material> sampled(Material material, const XmlElement& element, std::string_view attribute);
    void declare_texture(const XmlElement& element);
    std::shared_ptr<Entry> declare_material(const XmlElement& element);
    std::optional<Material> read_image(const XmlElement& element);
    std::optional<Material> read_atlas(const XmlElement& element);
    std::optional<Material> read_undeclared(const std::filesystem::path& file, const XmlElement& element,
                                            std::string_view attribute);
    static void enter(Table& table, const XmlElement& element, const std::optional<std::filesystem::path>& file,
                      const std::shared_ptr<Entry>& entry);
    void read_material(Entry& entry);
    std::optional<Material> look_up(const XmlElement& element, std::string_view attribute, Wanted wanted);
    template <class Key>
    Entry* find(std::map<Key, std::shared_ptr<Entry>> Table::* index, const Key& key, Wanted wanted);
    void report_unknown(const XmlElement& element, std::string_view attribute, Wanted wanted) const;

    TextureCache* cache_;
    Materials* outer_;
    Table textures_;  ///< Atlases too.
    Table materials_;
    std::vector<Material> atlases_;
    /// The root element, if the top file is meant to be included and so need not declare its ids.
    std::optional<XmlElement> lone_part_;
    bool ids_missing_ = false;  ///< A declaration's id could not be read, so an unknown id may be that one.
    int depth_ = 0;             ///< The length of the `Like` chain that is being read.
};

/// The `Filter` of any element.
[[nodiscard]] std::optional<Filter> read_filter(const XmlElement& element);

}  // namespace skewfall::detail
