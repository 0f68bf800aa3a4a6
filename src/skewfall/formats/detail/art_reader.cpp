#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include <skewfall/formats/clip_file.hpp>
#include <skewfall/formats/detail/art_reader.hpp>
#include <skewfall/formats/detail/files.hpp>

namespace skewfall::detail {
namespace {

/// A `Rect` as written.
struct RectEdges {
    int left, right, top, bottom;
};

std::optional<RectEdges> read_rect_edges(const XmlElement& element) {
    const auto values = element.integers("Rect", "left,right,top,bottom");
    if (!values) return std::nullopt;
    const RectEdges edges{(*values)[0], (*values)[1], (*values)[2], (*values)[3]};
    if (edges.left < edges.right && edges.top != edges.bottom) return edges;
    element.reject("Rect", edges.left > edges.right ? "has its left edge beyond its right" : "is empty",
                   "the order is left,right,top,bottom, as in 0,64,0,64");
    return std::nullopt;
}

std::optional<TexelRect> place_rect(const XmlElement& element, RectEdges edges, const Material& material) {
    const auto [width, height] = material.texture->image.size();
    const auto [low, high] = std::minmax(edges.top, edges.bottom);
    if (edges.left < 0 || edges.right > width || low < 0 || high > height) {
        element.reject(
            "Rect", fmt::format("reaches outside {}, which is {}x{}", utf8_of(material.file.filename()), width, height),
            "keep left,right,top,bottom inside the image");
        return std::nullopt;
    }
    const bool counts_up = edges.top > edges.bottom;
    return TexelRect{edges.left, counts_up ? height - edges.top : edges.top, edges.right - edges.left, high - low};
}

std::optional<LooseSprite> read_sprite(const XmlElement& element, Materials& materials) {
    const std::optional<RectEdges> edges = read_rect_edges(element);
    const Color tint = element.color("Color").value_or(Color{});
    if (!element.has("TextureUID") && element.has("Color") && !element.has("Rect")) return LooseSprite{.tint = tint};
    if (!element.require("TextureUID")) return std::nullopt;
    const std::optional<Material> material = materials.named_by(element, "TextureUID");
    if (!material) return std::nullopt;

    LooseSprite sprite{.texture = material->texture, .tint = material->color * tint};
    if (!sprite.texture || !element.has("Rect")) return sprite;
    if (edges) sprite.rect = place_rect(element, *edges, *material);
    if (!sprite.rect) return std::nullopt;
    return sprite;
}

}  // namespace

std::optional<Animation> ArtReader::animation(const XmlElement& element) {
    const std::optional<XmlElement> whole = element.with_includes();
    if (!whole) return std::nullopt;
    Animation animation{.loops_given = whole->has("Loops"), .name = whole->text("Name").value_or("")};

    Materials& materials = materials_of(*whole);
    bool sound = true;
    std::optional<Clip<LooseSprite>> clip = read_clip<LooseSprite>(*whole, [&](const XmlElement& frame) {
        std::optional<LooseSprite> sprite = read_sprite(frame, materials);
        sound = sound && sprite;
        return std::move(sprite).value_or(LooseSprite{});
    });
    if (!clip || !sound) return std::nullopt;
    animation.clip = std::move(*clip);
    return animation;
}

std::optional<LooseSprite> ArtReader::sprite(const XmlElement& element) { return read_sprite(element, materials_); }

Materials& ArtReader::materials_of(const XmlElement& animation) {
    const XmlElement& holder = XmlReader::holder_of(animation, "Frame");
    if (holder.children({"Texture", "Material"}).empty()) return materials_;
    return own_materials_.try_emplace(XmlReader::identity(holder), holder, textures_, &materials_).first->second;
}

}  // namespace skewfall::detail
