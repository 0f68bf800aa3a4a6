#include <cmath>
#include <optional>

#include <skewfall/formats/detail/elements/block_element.hpp>
#include <skewfall/formats/detail/elements/timeline.hpp>
#include <skewfall/formats/detail/xml/xml_reader.hpp>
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

/// Reads a `<Block>` without its animations.
Block read_plain_block(const XmlElement& element) {
    const auto coordinate = [&](std::string_view attribute) {
        return element.number(attribute, {-farthest_position, farthest_position}).value_or(0);
    };
    Block block{.position = {coordinate("PosX"), coordinate("PosY"), coordinate("PosZ")},
                .size = read_block_size(element),
                .color = element.color("Color").value_or(Color{})};
    if (const std::optional<double> opacity = element.number("Opacity", {0, 1}))
        block.color = faded(block.color, static_cast<float>(*opacity));
    const double delay = element.number("Delay", {-longest_delay, longest_delay}).value_or(0);
    block.playback = {.delay = Milliseconds{static_cast<std::int64_t>(std::ceil(delay))},
                      .speed = element.number("Speed", {slowest_speed, fastest_speed}).value_or(1)};
    return block;
}

std::string usual_clip_name(std::size_t index) {
    return index < roles.size() ? std::string{roles[index].name} : std::to_string(index + 1);
}

}  // namespace

Block BlockReader::read(const XmlElement& element) {
    Block block = read_plain_block(element);
    std::vector<NamedClip> clips;
    bool named = false;
    for (const XmlElement& child : element.children("Animation")) {
        const std::optional<XmlElement> animation = child.with_includes();
        if (!animation) continue;
        const std::optional<std::string> name = animation->text("Name");
        named = named || name;
        if (const ClipId clip = clip_of(*animation))
            clips.push_back({name.value_or(usual_clip_name(clips.size())), clip});
    }
    if (!clips.empty()) block.clip = clips.front().clip;
    if (clips.size() > 1 || (named && block.clip)) block.clips = set_of(std::move(clips));
    return block;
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
