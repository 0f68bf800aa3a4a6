#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include <skewfall/core/utf8.hpp>
#include <skewfall/formats/art_reader.hpp>
#include <skewfall/formats/clip_file.hpp>
#include <skewfall/formats/detail/atlas/frames.hpp>
#include <skewfall/formats/detail/atlas/names.hpp>
#include <skewfall/formats/detail/elements/materials.hpp>
#include <skewfall/formats/detail/elements/timeline.hpp>
#include <skewfall/formats/detail/xml/xml_reader.hpp>

namespace skewfall {

namespace {

/// Searching for a similar name is slow, so only a file's first few wrong names get a suggestion.
std::string remedy_for_name(const detail::Material& material, std::string_view name, auto suggest) {
    constexpr int most_suggestions = 20;
    return ++*material.wrong_names <= most_suggestions ? suggest(material.atlas->atlas(), name)
                                                       : "skewfall inspect lists its names";
}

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

std::optional<TexelRect> place_rect(const XmlElement& element, RectEdges edges, const detail::Material& material) {
    const auto [width, height] = material.texture->image.size();
    const auto [low, high] = std::minmax(edges.top, edges.bottom);
    if (edges.left < 0 || edges.right > width || low < 0 || high > height) {
        element.reject(
            "Rect",
            fmt::format("reaches outside {}, which is {}x{}", utf8_of(material.source.file.filename()), width, height),
            "keep left,right,top,bottom inside the image");
        return std::nullopt;
    }
    const bool counts_up = edges.top > edges.bottom;
    return TexelRect{edges.left, counts_up ? height - edges.top : edges.top, edges.right - edges.left, high - low};
}

/// The `Name` of `element`, among the frames of an atlas.
std::optional<SharedSprite> read_named_sprite(const XmlElement& element, const detail::Material& material) {
    const Atlas& atlas = material.atlas->atlas();
    const std::string file = utf8_of(material.source.file.filename());
    if (element.has("Rect")) {
        element.reject("Rect", fmt::format("cannot cut the atlas {}", file), "pick a frame with Name instead");
        return std::nullopt;
    }
    if (!element.has("Name") && atlas.frames.size() == 1) return material.atlas->sprite(0);
    if (!element.require("Name")) return std::nullopt;
    const std::string name = element.text("Name").value_or("");
    if (const std::optional<std::size_t> frame = material.atlas->find_frame(name))
        return material.atlas->sprite(*frame);
    element.reject("Name", fmt::format("is not a frame of {}", file),
                   remedy_for_name(material, name, detail::suggest_frame));
    return std::nullopt;
}

/// With no `Tag`, the atlas's first stated clip, or its only clip, or else all its frames.
std::optional<AtlasClip> read_tag(const XmlElement& element, const detail::Material& material) {
    const Atlas& atlas = material.atlas->atlas();
    if (const std::optional<std::string> tag = element.text("Tag")) {
        std::optional<AtlasClip> clip = material.atlas->clip_or_still(*tag);
        if (!clip)
            element.reject("Tag",
                           fmt::format("is not an animation or frame of {}", utf8_of(material.source.file.filename())),
                           remedy_for_name(material, *tag, detail::suggest_clip));
        return clip;
    }
    if (atlas.clips.size() == 1 || (!atlas.clips.empty() && !atlas.clips.front().guessed)) return atlas.clips.front();
    return detail::clip_of_tag({.to = atlas.frames.size() - 1}, atlas.frames);
}

FrameTurn read_frame_turn(const XmlElement& element) {
    const int degrees = element.integer("Turn", {-360, 360}).value_or(0);
    if (degrees % 90 != 0) element.reject("Turn", "is not a whole number of quarter turns", "write 90, 180 or 270");
    return {element.flag("FlipX").value_or(false), element.flag("FlipY").value_or(false), (degrees / 90 + 4) % 4};
}

/// `sprite`, with the flips, turn and glow that `element` gives it.
SharedSprite with_turn_and_glow(SharedSprite sprite, const XmlElement& element) {
    sprite.turn = read_frame_turn(element);
    sprite.glow = static_cast<float>(element.number("Glow", {0, 1}).value_or(0));
    return sprite;
}

/// An `<Animation>` that takes its frames from an atlas or an image.
std::optional<Animation> read_atlas_animation(const XmlElement& element, detail::Materials& materials, Loops usual) {
    const std::optional<Loops> loops = detail::read_loops(element);
    const std::optional<int> time = element.integer("Time", {.low = 1});
    const Color tint = element.color("Color").value_or(Color{});
    const SharedSprite model = with_turn_and_glow({}, element);
    const std::string_view attribute = detail::art_attribute(element);
    if (!element.children("Frame").empty()) {
        element.error("the animation has frames of its own, and a TextureUID or Tag too",
                      "move the TextureUID to each <Frame>, or remove the frames to play the atlas's");
        return std::nullopt;
    }
    const std::optional<detail::Material> material =
        element.require(attribute) ? materials.texture_of(element, attribute) : std::nullopt;
    if (!material) return std::nullopt;
    if (!material->atlas) {
        if (element.has("Tag"))
            element.reject(attribute, "is not an atlas, so it has no tags",
                           "declare it with <Atlas>, or remove the Tag");
        const SharedSprite still{material->texture, {}, material->color * tint, model.turn, model.glow};
        return Animation{{{{still, time ? Milliseconds{*time} : usual_frame_time}}, loops.value_or(usual)},
                         element.text("Name").value_or("")};
    }
    std::optional<AtlasClip> clip = read_tag(element, *material);
    if (!clip) return std::nullopt;
    if (time) clip->durations.assign(clip->frames.size(), Milliseconds{*time});
    if (loops) clip->loops.reset();
    Animation animation{material->atlas->clip(*clip, usual), element.text("Name").value_or(clip->name)};
    if (animation.clip.duration() > longest_clip) {
        element.error("the animation lasts over 12 days", "give it a shorter Time");
        return std::nullopt;
    }
    animation.clip.loops = loops.value_or(animation.clip.loops);
    for (auto& [sprite, duration] : animation.clip.frames)
        sprite = {sprite.texture, sprite.rect, material->color * tint, model.turn, model.glow};
    return animation;
}

std::optional<SharedSprite> read_sprite(const XmlElement& element, detail::Materials& materials) {
    const std::optional<RectEdges> edges = read_rect_edges(element);
    const Color tint = element.color("Color").value_or(Color{});
    const bool named = element.is("Frame") && element.has("Name");
    if (!element.has("TextureUID") && element.has("Color") && !element.has("Rect")) return SharedSprite{.tint = tint};
    if (!element.require("TextureUID")) return std::nullopt;
    const std::optional<detail::Material> material = materials.named_by(element, "TextureUID");
    if (!material) return std::nullopt;

    if (material->atlas) {
        std::optional<SharedSprite> frame = read_named_sprite(element, *material);
        if (frame) frame->tint = material->color * tint;
        return frame;
    }
    if (named)
        element.reject("Name", "is ignored, since only an atlas has named frames", "declare the file with <Atlas>",
                       Severity::warning);

    if (materials.moves(*material))
        element.reject("TextureUID", "has several frames, and only the first is used",
                       "to play them, give the block a Texture, or declare the file with <Atlas>", Severity::warning);
    SharedSprite sprite{.texture = material->texture, .tint = material->color * tint};
    if (!sprite.texture || !element.has("Rect")) return sprite;
    if (edges) sprite.rect = place_rect(element, *edges, *material);
    if (!sprite.rect) return std::nullopt;
    return sprite;
}

SharedClip looping_clip(const detail::Material& material, AtlasClip clip, FrameTurn turn) {
    clip.loops.reset();
    SharedClip looping = material.atlas->clip(clip, forever);
    for (auto& [sprite, duration] : looping.frames) sprite = {sprite.texture, sprite.rect, material.color, turn};
    return looping;
}

/// What `element` shows of `material`, which its `attribute` names.
std::optional<Animation> read_texture(const XmlElement& element, std::string_view attribute,
                                      const detail::Material& material) {
    const bool tagged = element.has("Tag");
    const std::string name = element.text(attribute).value_or("");
    const FrameTurn turn = read_frame_turn(element);
    if (material.atlas) {
        const std::optional<AtlasClip> clip = read_tag(element, material);
        if (!clip) return std::nullopt;
        return Animation{looping_clip(material, *clip, turn), tagged ? clip->name : name};
    }
    if (tagged)
        element.reject("Tag", "names a part of a still image", "declare the file with <Atlas>, or remove the Tag");
    return Animation{{{{{.texture = material.texture, .tint = material.color, .turn = turn}}}, forever}, name};
}

std::optional<Animation> read_face_files(const XmlElement& element, std::string_view attribute,
                                         const BlockFaces<detail::Material>& files) {
    std::optional<Animation> front = read_texture(element, attribute, files.front);
    const std::optional<Animation> sides = read_texture(element, attribute, files.sides);
    const std::optional<Animation> top = read_texture(element, attribute, files.top);
    const std::optional<Animation> bottom = read_texture(element, attribute, files.bottom);
    if (!front || !sides || !top || !bottom) return std::nullopt;
    const bool alike = files.sides == files.front && files.top == files.front && files.bottom == files.front;
    if (!alike) front->faces = {{front->clip, sides->clip, top->clip, bottom->clip}};
    return front;
}

/// The block that the `Tag` of `element` names; or with no `Tag`, the atlas's only block.
const AtlasBlock* named_block(const XmlElement& element, AtlasSprites& atlas) {
    if (const std::optional<std::string> tag = element.text("Tag")) return atlas.find_block(*tag);
    return atlas.blocks().size() == 1 ? &atlas.blocks().front() : nullptr;
}

}  // namespace

struct ArtReader::Parts {
    explicit Parts(const XmlElement& root) : materials{root, textures, nullptr} {}

    detail::Materials& materials_of(const XmlElement& animation) {
        const XmlElement& holder = detail::XmlReader::holder_of(animation, "Frame");
        if (holder.children({"Texture", "Atlas", "Material"}).empty()) return materials;
        return own_materials.try_emplace(detail::XmlReader::identity(holder), holder, textures, &materials)
            .first->second;
    }

    detail::TextureCache textures;
    detail::Materials materials;
    std::map<const void*, detail::Materials> own_materials;  ///< Of animations that declare some, by element.
};

ArtReader::ArtReader(const XmlElement& root) : parts_{std::make_unique<Parts>(root)} {}
ArtReader::ArtReader(ArtReader&&) noexcept = default;
ArtReader& ArtReader::operator=(ArtReader&&) noexcept = default;
ArtReader::~ArtReader() = default;

std::optional<Animation> ArtReader::animation(const XmlElement& element, Loops usual) {
    const std::optional<XmlElement> whole = element.with_includes();
    if (!whole) return std::nullopt;
    detail::Materials& materials = parts_->materials_of(*whole);
    std::string name = whole->text("Name").value_or("");
    if (detail::plays_atlas(*whole)) return read_atlas_animation(*whole, materials, usual);

    bool valid = true;
    const auto read_frame = [&](const XmlElement& frame) {
        std::optional<SharedSprite> sprite = read_sprite(frame, materials);
        valid = valid && sprite;
        return with_turn_and_glow(std::move(sprite).value_or(SharedSprite{}), frame);
    };
    std::optional<SharedClip> clip = read_clip<SharedSprite>(*whole, read_frame, usual);
    if (!clip || !valid) return std::nullopt;
    return Animation{std::move(*clip), std::move(name)};
}

std::optional<Animation> ArtReader::texture(const XmlElement& element, std::string_view attribute) {
    const bool named = element.has(attribute);
    // These are asked for first, since a file that is checked alone may name a texture that it does not declare.
    for (const std::string_view option : {"Filter", "Mask", "Tag", "FlipX", "FlipY", "Turn"})
        if (element.has(option) && !named)
            element.reject(option, "is ignored, since there is no Texture beside it",
                           "move it to where the file is named", Severity::warning);
    if (!named) return std::nullopt;
    if (const auto files = parts_->materials.face_textures_of(element, attribute))
        return read_face_files(element, attribute, *files);
    const std::optional<detail::Material> material = parts_->materials.texture_of(element, attribute);
    if (!material) return std::nullopt;
    const AtlasBlock* const block = material->atlas ? named_block(element, *material->atlas) : nullptr;
    if (block == nullptr) return read_texture(element, attribute, *material);
    const FrameTurn turn = read_frame_turn(element);
    const auto face = [&](const AtlasClip& clip) { return looping_clip(*material, clip, turn); };
    const auto& [front, sides, top, bottom] = block->faces;
    return Animation{face(front), block->name, {{face(front), face(sides), face(top), face(bottom)}}};
}

std::optional<SharedSprite> ArtReader::sprite(const XmlElement& element) {
    return read_sprite(element, parts_->materials);
}

std::vector<DeclaredAtlas> ArtReader::atlases() const {
    std::vector<DeclaredAtlas> declared;
    for (const detail::Material& material : parts_->materials.atlases())
        declared.push_back({material.atlas, material.source.file});
    return declared;
}

}  // namespace skewfall
