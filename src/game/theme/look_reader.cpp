#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include <skewfall/formats/clip_file.hpp>
#include <support/load_scope.hpp>

#include <game/theme/connected_sheet.hpp>
#include <game/theme/look_reader.hpp>
#include <game/theme/tiles.hpp>

namespace skewfall::game {
namespace {

/// Adds `count` frames, each to the right of the one before.
void add_strip(SharedClip& clip, const XmlElement& element, SharedClip::Frame frame, int count) {
    charge(Cost::parts, static_cast<std::size_t>(count));
    const std::shared_ptr<const Texture>& texture = frame.payload.texture;
    std::optional<TexelRect>& rect = frame.payload.rect;
    clip.frames.push_back(frame);
    for (int i = 1; i < count; ++i) {
        if (rect) rect->x += rect->width;
        if (texture && !(rect && texture->image.contains(*rect))) {
            element.reject("Count", "runs past the image's right edge", fmt::format("only {} will fit", i));
            return;
        }
        clip.frames.push_back(frame);
    }
}

PartialLook moved(PartialLook partial, const XmlElement& element, int x, int y) {
    std::optional<PixelSize> too_small;
    const auto move_clip = [&](SharedClip& clip) {
        for (auto& [sprite, duration] : clip.frames) {
            if (!sprite.texture) continue;
            const Image& image = sprite.texture->image;
            const TexelRect from = sprite.rect.value_or(image.rect());
            sprite.rect = {from.x + x, from.y + y, from.width, from.height};
            if (!image.contains(*sprite.rect)) too_small = image.size();
        }
    };
    partial.for_each_clip(move_clip);
    // Locked art that is never tinted is the same for every piece.
    if (partial.locked && !std::exchange(partial.locked->painted, true)) partial.locked->clip.for_each_face(move_clip);
    if (too_small)
        element.reject("Offset", "moves a frame of <Block> out of its image",
                       fmt::format("keep them within its {} by {} texels", too_small->width, too_small->height));
    return partial;
}

std::optional<SharedClip> read_look_clip(const XmlElement& element, ArtReader& art, Loops role_loops) {
    std::optional<Animation> animation = art.animation(element, role_loops);
    if (element.children("Frame").empty()) return animation ? std::optional{std::move(animation->clip)} : std::nullopt;
    constexpr int longest_strip = 4096;
    using Strip = std::pair<XmlElement, int>;
    const auto strip_of = [](const XmlElement& frame) {
        return std::optional{Strip{frame, frame.integer("Count", {1, longest_strip}).value_or(1)}};
    };
    const auto strips = read_clip<std::optional<Strip>>(element, strip_of, role_loops);
    if (!animation || !strips) return std::nullopt;

    SharedClip result{.loops = animation->clip.loops};
    for (std::size_t i = 0; i < strips->frames.size(); ++i)
        if (const auto& strip = strips->frames[i].payload)
            add_strip(result, strip->first, animation->clip.frames[i], strip->second);
    if (result.duration() > longest_clip) element.error("this <Animation> lasts too long", "shorten its times");
    return result;
}

/// An animation with no name takes the first role that no other has.
RoleClips read_role_clips(const XmlElement& owner, ArtReader& art) {
    std::vector<XmlElement> animations;
    for (const XmlElement& child : owner.children("Animation"))
        if (const auto whole = child.with_includes()) animations.push_back(*whole);
    std::ranges::stable_partition(animations, [](const XmlElement& each) { return each.has("Name"); });

    std::vector<std::string> role_names(roles.size());
    std::ranges::transform(roles, role_names.begin(), &Role::name);
    RoleClips result;
    std::array<bool, roles.size()> taken{};
    if (std::optional<Animation> texture = art.texture(owner)) {
        result.front() = std::move(texture->clip);
        taken.front() = true;
    }
    for (const XmlElement& animation : animations) {
        const std::size_t role =
            animation.choice("Name", role_names)
                .value_or(static_cast<std::size_t>(std::ranges::find(taken, false) - taken.begin()));
        std::optional<SharedClip> read = read_look_clip(animation, art, role < taken.size() ? roles[role].loops : 1);
        if (role < taken.size() && !std::exchange(taken[role], true)) result[role] = std::move(read);
        else animation.error("this <Animation> is one too many", "keep one each for idle, shine and clear");
    }
    return result;
}

/// The `Color` of a face tints its art, or stands in for it.
RoleClips read_face_clips(const XmlElement& face, ArtReader& art) {
    RoleClips clips = read_role_clips(face, art);
    const std::optional<Color> color = face.color("Color");
    if (color && !clips.front()) clips.front() = SharedClip{{{}}, forever};
    for (std::optional<SharedClip>& clip : clips)
        if (clip && color) clip = tinted(*clip, *color);
    return clips;
}

void overlay_roles(PartialLook& base, const PartialLook& top) {
    for (std::size_t role = 0; role < roles.size(); ++role) {
        if (top.has_idle() || top.fronts[role]) {
            base.fronts[role] = top.fronts[role];
            base.connected[role] = top.connected[role];
        }
        for (RoleClips PartialLook::* const face : {&PartialLook::sides, &PartialLook::tops})
            if (top.has_idle() || (top.*face)[role] || (role > 0 && top.fronts[role]))
                (base.*face)[role] = (top.*face)[role];
    }
}

bool holds_sheets(const SharedClip& clip, const XmlElement& element) {
    return std::ranges::all_of(clip.frames, [&element](const SharedClip::Frame& frame) {
        const SharedSprite& sprite = frame.payload;
        const TexelRect rect = sprite.rect.value_or(sprite.texture ? sprite.texture->image.rect() : TexelRect{});
        if (is_connected_sheet({rect.width, rect.height})) return true;
        element.error(fmt::format("a frame of <Connected> is {} by {} texels", rect.width, rect.height),
                      "make each frame a sheet of square cells, 4 across and 6 down, such as 128 by 192");
        return false;
    });
}

PartialLook read_faces(const XmlElement& element, ArtReader& art) {
    PartialLook result{.fronts = read_role_clips(element, art)};
    if (const std::optional<Animation> texture = art.texture(element); texture && texture->faces) {
        result.sides.front() = texture->faces->sides;
        result.tops.front() = texture->faces->top;
    }
    if (const std::optional<XmlElement> sides = element.child("Sides")) result.sides = read_face_clips(*sides, art);
    if (const std::optional<XmlElement> top = element.child("Top")) result.tops = read_face_clips(*top, art);
    if (const std::optional<XmlElement> connected = element.child("Connected")) {
        RoleClips sheets = read_role_clips(*connected, art);
        for (std::size_t role = 0; role < roles.size(); ++role)
            if (auto& clip = sheets[role]; clip && holds_sheets(*clip, *connected))
                result.set_connected(role, std::move(*clip));
    }
    return result;
}

/// Reads the `<Locked>` or the `<Ghost>` of `owner`.
std::optional<StandIn> read_stand_in(const XmlElement& owner, std::string_view name, ArtReader& art) {
    const std::optional<XmlElement> element = owner.child(name);
    if (!element) return std::nullopt;
    const PartialLook faces = read_faces(*element, art);
    const std::optional<bool> tint = element->flag("Tint");
    if (std::any_of(faces.fronts.begin() + 1, faces.fronts.end(), [](const auto& clip) { return clip.has_value(); }))
        element->error(fmt::format("<{}> can hold only an idle animation", name),
                       fmt::format("move the shine or the clear out into <{}>", owner.name()));
    if (faces.has_idle()) return tint ? StandIn{faces.idle(), !*tint} : stand_in_of(faces.idle());
    if (!element->load_failed())
        element->error(fmt::format("<{}> has no art", name), "give it a Texture, an <Animation> or a <Connected>");
    return std::nullopt;
}

}  // namespace

PartialLook read_look(const XmlElement& element, ArtReader& art) {
    PartialLook result = read_faces(element, art);
    if (!element.is("Ghost")) result.locked = read_stand_in(element, "Locked", art);
    return result;
}

PartialLook read_piece_look(const XmlElement& element, ArtReader& art, const PartialLook& block) {
    constexpr int largest_offset = 1 << 20;
    const auto offset = element.integers("Offset", "x,y", {-largest_offset, largest_offset});
    PartialLook result = offset ? moved(block, element, (*offset)[0], (*offset)[1]) : PartialLook{};
    overlay(result, read_look(element, art));
    result.color = element.color("Color");
    if (element.is("Piece")) result.ghost = read_stand_in(element, "Ghost", art);
    result.tint = element.flag("Tint");
    result.painted = !result.tint.value_or(!offset && (result.color || !result.has_idle()));
    // An untinted piece with no art of its own uses the block's art, untinted.
    if (result.painted && !result.has_art()) overlay_roles(result, block);
    result.for_each_clip([](const SharedClip& kept) { charge(Cost::parts, kept.frames.size()); });
    return result;
}

void overlay(PartialLook& base, const PartialLook& top) {
    overlay_roles(base, top);
    if (top.locked) base.locked = top.locked;
    if (top.ghost) base.ghost = top.ghost;
}

}  // namespace skewfall::game
