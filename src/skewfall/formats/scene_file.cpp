#include <array>
#include <cmath>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include <skewfall/formats/detail/art_reader.hpp>
#include <skewfall/formats/detail/fill_element.hpp>
#include <skewfall/formats/detail/picture_element.hpp>
#include <skewfall/formats/detail/timeline.hpp>
#include <skewfall/formats/detail/view_elements.hpp>
#include <skewfall/formats/detail/xml_reader.hpp>
#include <skewfall/formats/scene_file.hpp>
#include <skewfall/scene/framing.hpp>

namespace skewfall {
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

/// All of a `<Block>` but its animations.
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

/// Gives blocks their clips. The frames of a file are read once, however many blocks name it.
class BlockClips {
public:
    BlockClips(const XmlElement& root, Scene& scene) : art_{root}, scene_{&scene} {}

    void read(const XmlElement& element, Block& block) {
        std::vector<NamedClip> clips;
        bool named = false;
        for (const XmlElement& child : element.children("Animation")) {
            const std::optional<XmlElement> animation = child.with_includes();
            if (!animation) continue;
            const std::optional<std::string> name = animation->text("Name");
            named = named || name;
            if (const ClipId clip = clip_of(*animation))
                clips.push_back({name.value_or(usual_name(clips.size())), clip});
        }
        if (!clips.empty()) block.clip = clips.front().clip;
        if (clips.size() > 1 || (named && block.clip)) block.clips = set_of(std::move(clips));
    }

private:
    static std::string usual_name(std::size_t index) {
        constexpr std::array roles{"idle", "shine", "clear"};
        return index < roles.size() ? roles[index] : std::to_string(index + 1);
    }

    /// Null after an error.
    ClipId clip_of(const XmlElement& animation) {
        if (detail::plays_atlas(animation)) {
            const std::optional<detail::Animation> loose = art_.animation(animation);
            return loose ? scene_art_.add(*scene_, *loose, forever) : ClipId{};
        }
        const void* const frames = detail::XmlReader::identity(detail::XmlReader::holder_of(animation, "Frame"));
        const auto [entry, fresh] = clips_.try_emplace({frames, detail::read_loops(animation).value_or(1)});
        if (fresh)
            if (const std::optional<detail::Animation> loose = art_.animation(animation))
                entry->second = scene_art_.add(*scene_, *loose);
        return entry->second;
    }

    ClipSetId set_of(std::vector<NamedClip> clips) {
        std::vector<std::pair<std::string, std::uint32_t>> key;
        key.reserve(clips.size());
        for (const auto& [name, clip] : clips) key.emplace_back(name, clip.index);
        ClipSetId& id = sets_[std::move(key)];
        if (!id) id = scene_->add_clip_set(std::move(clips));
        return id;
    }

    detail::ArtReader art_;
    detail::SceneArt scene_art_;
    Scene* scene_;
    std::map<std::pair<const void*, Loops>, ClipId> clips_;
    std::map<std::vector<std::pair<std::string, std::uint32_t>>, ClipSetId> sets_;
};

}  // namespace

Result<SceneFile> load_scene(const std::filesystem::path& file) {
    detail::XmlReader reader;
    SceneFile loaded;
    if (const std::optional<XmlElement> root = reader.open(file, {"Scene"})) {
        const detail::StatedView stated = detail::read_view(*root);
        BlockClips clips{*root, loaded.scene};
        for (const XmlElement& element : root->children("Block")) {
            Block block = read_plain_block(element);
            clips.read(element, block);
            loaded.scene.spawn(block);
        }
        for (const XmlElement& element : root->children("Fill")) {
            Block block = read_plain_block(element);
            clips.read(element, block);
            const std::optional<Fill> fill = detail::read_fill(element, block, stated.window);
            if (fill && !reader.failed()) detail::spawn_fill(element, *fill, loaded.scene);
        }
        detail::read_pictures(*root, loaded.scene);
        loaded.view = completed(stated, camera_framing(loaded.scene, stated.rest.projection));
    }
    return reader.finish(std::move(loaded));
}

}  // namespace skewfall
