#include <algorithm>
#include <cmath>
#include <optional>

#include <skewfall/formats/detail/elements/block_element.hpp>
#include <skewfall/formats/detail/elements/timeline.hpp>
#include <skewfall/formats/detail/xml/xml_reader.hpp>
#include <support/load_scope.hpp>
#include <support/roles.hpp>

namespace skewfall::detail {
namespace {

/// Beyond this, a float cannot tell one cell from the next.
constexpr double farthest_position = 1 << 24;
constexpr double longest_delay = 1e15;

glm::vec3 read_block_size(const XmlElement& block) {
    const bool cube = block.text("Size").value_or("").find(',') == std::string::npos;
    if (cube) return glm::vec3{static_cast<float>(block.number("Size", {0, farthest_position}).value_or(1))};
    const auto edges = block.numbers("Size", "width,height,depth", {0, farthest_position});
    return edges ? glm::vec3{(*edges)[0], (*edges)[1], (*edges)[2]} : glm::vec3{1};
}

glm::vec3 read_rotation(const XmlElement& block) {
    // Whole turns go first, since a float would lose a large angle's last digits.
    const auto degrees = [&](std::string_view attribute) {
        return std::fmod(block.number(attribute).value_or(0), 360);
    };
    return {degrees("RotateX"), degrees("RotateY"), degrees("RotateZ")};
}

/// Reads a `<Block>` without its colour and art.
Block read_plain_block(const XmlElement& element) {
    const auto coordinate = [&](std::string_view attribute) {
        return element.number(attribute, {-farthest_position, farthest_position}).value_or(0);
    };
    const std::optional<BlockShape> shape = element.keyword<BlockShape>(
        "Shape", {{"cube", BlockShape::cube}, {"flat", BlockShape::flat}, {"cross", BlockShape::cross}});
    Block block{.position = {coordinate("PosX"), coordinate("PosY"), coordinate("PosZ")},
                .size = read_block_size(element),
                .rotation = read_rotation(element),
                .shape = shape.value_or(BlockShape::cube),
                .glow = static_cast<float>(element.number("Glow", {0, 1}).value_or(0))};
    const double delay = element.number("Delay", {-longest_delay, longest_delay}).value_or(0);
    block.playback = {.delay = Milliseconds{static_cast<std::int64_t>(std::ceil(delay))},
                      .speed = element.number("Speed", {slowest_speed, fastest_speed}).value_or(1)};
    return block;
}

std::string usual_clip_name(std::size_t index) {
    return index < roles.size() ? std::string{roles[index].name} : std::to_string(index + 1);
}

}  // namespace

Block BlockReader::read(const XmlElement& element, Color usual) {
    Block block = read_plain_block(element);
    StatedFaces faces;
    std::vector<NamedClip> clips = clips_of(element, faces);
    const auto opacity = static_cast<float>(element.number("Opacity", {0, 1}).value_or(1));
    const std::optional<Color> color = element.color("Color");
    block.color = faded(color.value_or(clips.empty() ? usual : Color{}), opacity);

    bool has_faces = !faces.front().clips.empty();
    for (std::size_t index = 0; const std::string_view name : {"Top", "Bottom", "Sides", "Front"}) {
        StatedFace& face = faces.at(index++);
        const std::optional<XmlElement> child = element.child(name);
        if (!child) continue;
        has_faces = true;
        StatedFaces of_texture;
        std::vector<NamedClip> own = clips_of(*child, of_texture);
        if (!of_texture.front().clips.empty()) own = of_texture.at(index - 1).clips;
        face = {own.empty() ? face.clips : own, child->color("Color")};
        if (face.color) face.color = faded(*face.color, opacity);
        // A colour that only stands in for art does not tint the face's art. An empty <Front> still overrides <Sides>.
        else if (face.clips.empty()) face.color = block.color;
        else if (!color && clips.empty() && usual != Color{}) face.color = faded({}, opacity);
    }
    if (has_faces) add_faces(clips, faces);

    if (clips.empty()) return block;
    block.clip = clips.front().clip;
    const auto is_named = [](const XmlElement& animation) {
        const std::optional<XmlElement> whole = animation.with_includes();
        return whole && whole->has("Name");
    };
    if (clips.size() > 1 || std::ranges::any_of(element.children("Animation"), is_named))
        block.clips = set_of(std::move(clips));
    return block;
}

std::vector<NamedClip> BlockReader::clips_of(const XmlElement& element, StatedFaces& faces) {
    std::vector<NamedClip> clips;
    const std::vector<XmlElement> animations = element.children("Animation");
    if (const std::optional<Animation> texture = reader_.texture(element)) {
        clips.push_back({usual_clip_name(0), art_.add(texture->clip, {}, texture->name)});
        const auto face = [&](const SharedClip& clip) {
            return StatedFace{{{usual_clip_name(0), art_.add(clip, {}, texture->name)}}};
        };
        if (const auto& all = texture->faces)
            faces = {face(all->top), face(all->bottom), face(all->sides), face(all->front)};
        if (!animations.empty())
            element.reject("Texture", "stands beside an <Animation>, so it is unclear which to show",
                           "remove one of them");
    }
    for (const XmlElement& child : animations) {
        const std::optional<XmlElement> animation = child.with_includes();
        if (!animation) continue;
        const std::optional<std::string> name = animation->text("Name");
        if (const ClipId clip = clip_of(*animation))
            clips.push_back({name.value_or(usual_clip_name(clips.size())), clip});
    }
    return clips;
}

void BlockReader::add_faces(std::vector<NamedClip>& clips, const StatedFaces& faces) {
    const ClipId first = clips.empty() ? ClipId{} : clips.front().clip;
    for (const StatedFace& face : faces) {
        charge(Cost::steps, (face.clips.size() + 1) * (clips.size() + face.clips.size()));
        for (const NamedClip& named : face.clips)
            if (std::ranges::find(clips, named.name, &NamedClip::name) == clips.end())
                clips.push_back({named.name, first});
    }
    if (clips.empty()) clips.push_back({usual_clip_name(0), {}});
    for (NamedClip& named : clips) {
        const auto look = [&named](const StatedFace& face) {
            auto found = std::ranges::find(face.clips, named.name, &NamedClip::name);
            if (found == face.clips.end()) found = face.clips.begin();
            return FaceLook{face.clips.empty() ? ClipId{} : found->clip, face.color};
        };
        named.clip = art_.add_faces(named.clip, {look(faces[0]), look(faces[1]), look(faces[2]), look(faces[3])});
    }
}

ClipId BlockReader::clip_of(const XmlElement& animation) {
    const auto add = [&](Loops usual) {
        const std::optional<Animation> read = reader_.animation(animation, usual);
        return read ? art_.add(read->clip, {}, read->name) : ClipId{};
    };
    if (plays_atlas(animation)) return add(forever);
    const void* const frames = XmlReader::identity(XmlReader::holder_of(animation, "Frame"));
    const auto [entry, fresh] = clips_.try_emplace({frames, read_loops(animation).value_or(1)});
    if (fresh) entry->second = add(1);
    return entry->second;
}

ClipSetId BlockReader::set_of(std::vector<NamedClip> clips) {
    std::vector<std::pair<std::string, std::uint32_t>> key;
    key.reserve(clips.size());
    for (const auto& [name, clip] : clips) key.emplace_back(name, clip.index);
    ClipSetId& id = sets_[std::move(key)];
    if (!id) id = art_.add_clip_set(std::move(clips));
    return id;
}

}  // namespace skewfall::detail
