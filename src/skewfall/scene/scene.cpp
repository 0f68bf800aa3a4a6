#include <algorithm>
#include <cmath>
#include <tuple>

#include <skewfall/geometry/picture.hpp>
#include <skewfall/scene/detail/scene_data.hpp>
#include <skewfall/scene/scene.hpp>
#include <support/messages.hpp>
#include <support/words.hpp>

namespace skewfall {
namespace {

using detail::expect;
using detail::SceneData;
using detail::Style;

/// A block is at rest when it has been still for between one and two of these.
constexpr Milliseconds settling_period{250};

/// Far enough inside the range of 64 bits that no sum or product of times overflows: about 140,000 years.
constexpr Milliseconds farthest_time{std::int64_t{1} << 52};

inline std::uint32_t block_index(const SceneData& data, Entity block) {
    expect(data.entities.alive(block) && data.blocks.contains(block.index), "Scene: expected a live block");
    return block.index;
}

inline bool is_finite(glm::vec3 vector) {
    const glm::vec3 zero_or_nan = vector * 0.0f;
    return zero_or_nan.x + zero_or_nan.y + zero_or_nan.z == 0;
}

inline glm::vec3 checked_position(glm::vec3 position) {
    expect(is_finite(position), "Scene: expected a block's position to be finite");
    return position;
}

glm::vec3 checked_size(glm::vec3 size) {
    expect(is_finite(size) && std::min({size.x, size.y, size.z}) >= 0,
           "Scene: expected a block's size to be finite and not negative");
    return size;
}

Style starting_style(const SceneData& data, ClipId clip, const Playback& playback, Color color) {
    const std::uint32_t index = data.art.clips.index_of(clip);
    if (index == 0) return {.color = color};
    expect(playback.loops != 0U, "Playback: expected to play at least once");
    expect(playback.delay > -farthest_time && playback.delay < farthest_time, "Playback: expected a shorter delay");
    return {.start = data.time + playback.delay,
            .clip = index,
            .loops = playback.loops.value_or(data.art.clips.at(index).source.loops),
            .speed = detail::Speed::nearest(playback.speed),
            .color = color};
}

}  // namespace

const std::shared_ptr<SceneData>& detail::data_of(const Scene& scene) { return scene.data_; }

void SceneData::place_again(const std::vector<bool>& reshaped) {
    const detail::Styles& styles = blocks.styles();
    bool any = false;
    for (std::uint32_t index = 0; index < styles.limit(); ++index)
        any = any || (styles.in_use(index) && reshaped[styles[index].clip]);
    if (!any) return;

    // All leave before any returns, so that their styles are made afresh too.
    std::vector<std::tuple<std::uint32_t, glm::vec3, glm::vec3, Style>> taken;
    for (std::uint32_t block = 0; block < entities.limit(); ++block) {
        if (!blocks.contains(block) || !reshaped[blocks.style(block).clip]) continue;
        taken.emplace_back(block, blocks.position(block), blocks.size(block), blocks.style(block));
        blocks.erase(block);
    }
    for (auto [block, position, size, style] : taken) {
        if (!art.clips.id_at(style.clip)) style = {.color = style.color};
        blocks.insert(block, position, size, style, art);
        if (finishes.is_pending(block)) finishes.schedule(block, finish_time(style, art));
    }
}

Scene::Scene(Art art) : data_{std::make_shared<SceneData>(std::move(art))} {
    auto& scenes = detail::data_of(data_->shared_art)->scenes;
    if (scenes.size() == scenes.capacity()) std::erase_if(scenes, [](const auto& scene) { return scene.expired(); });
    scenes.push_back(data_);
}

Art& Scene::art() { return data_->shared_art; }

const Art& Scene::art() const { return data_->shared_art; }

Entity Scene::spawn(const Block& block) {
    SceneData& data = *data_;
    const std::uint32_t set = data.art.clip_sets.index_of(block.clips);
    const std::vector<NamedClip>& clips = data.art.clip_sets.at(set);
    const ClipId active = block.clip || clips.empty() ? block.clip : clips.front().clip;
    const Style style = starting_style(data, active, block.playback, block.color);

    const Entity entity = create();
    data.blocks.insert(entity.index, checked_position(block.position), checked_size(block.size), style, data.art);
    data.clip_sets[entity.index] = set;
    data.finishes.schedule(entity.index, finish_time(style, data.art));
    return entity;
}

Entity Scene::create() {
    const Entity entity = data_->entities.create();
    if (entity.index == data_->clip_sets.size()) data_->clip_sets.push_back(0);
    return entity;
}

void Scene::destroy(Entity entity) {
    if (!alive(entity)) return;
    components_.erase(entity);
    if (is_block(entity)) data_->blocks.erase(entity.index);
    data_->finishes.schedule(entity.index, std::nullopt);
    data_->entities.destroy(entity);
}

bool Scene::alive(Entity entity) const { return data_->entities.alive(entity); }

bool Scene::is_block(Entity entity) const { return alive(entity) && data_->blocks.contains(entity.index); }

std::size_t Scene::block_count() const { return data_->blocks.size(); }

std::vector<Entity> Scene::blocks() const {
    std::vector<Entity> found;
    found.reserve(block_count());
    for (std::uint32_t index = 0; index < data_->entities.limit(); ++index)
        if (data_->blocks.contains(index)) found.push_back(data_->entities.at(index));
    return found;
}

Entity Scene::block_at(glm::ivec3 cell) const {
    const std::uint32_t block = data_->blocks.block_at(cell);
    return block == detail::no_index ? Entity{} : data_->entities.at(block);
}

Box Scene::bounds() const {
    const detail::BlockStore& store = data_->blocks;
    Box box;
    for (std::uint32_t index = 0; index < data_->entities.limit(); ++index) {
        if (!store.contains(index)) continue;
        const glm::vec3 at = store.position(index);
        box = box | detail::space_filled({at, at}, store.size(index));
    }
    return box;
}

Block Scene::describe(Entity block) const {
    const SceneData& data = *data_;
    const std::uint32_t index = block_index(data, block);
    const Style& style = data.blocks.style(index);
    return {
        .position = data.blocks.position(index),
        .size = data.blocks.size(index),
        .color = style.color,
        .clip = data.art.clips.id_at(style.clip),
        .clips = data.art.clip_sets.id_at(data.clip_sets[index]),
        .playback = style.clip == 0 ? Playback{} : Playback{style.start - data.time, style.loops, style.speed.value()}};
}

glm::vec3 Scene::position(Entity block) const { return data_->blocks.position(block_index(*data_, block)); }

void Scene::move_to(Entity block, glm::vec3 position) {
    data_->blocks.move(block_index(*data_, block), checked_position(position));
}

void Scene::move_to(std::span<const Entity> blocks, std::span<const glm::vec3> positions) {
    expect(blocks.size() == positions.size(), "Scene::move_to: expected a position for each block");
    SceneData& data = *data_;
    for (std::size_t i = 0; i < blocks.size(); ++i) {
        // The usual case has a loop of its own, with no calls in it, so that the arrays stay in registers.
        while (i < blocks.size() && data.entities.alive(blocks[i]) &&
               data.blocks.move_if_solid(blocks[i].index, checked_position(positions[i])))
            ++i;
        if (i < blocks.size()) move_to(blocks[i], positions[i]);
    }
}

void Scene::set_size(Entity block, glm::vec3 size) {
    data_->blocks.resize(block_index(*data_, block), checked_size(size));
}

void Scene::set_color(Entity block, Color color) {
    const std::uint32_t index = block_index(*data_, block);
    Style style = data_->blocks.style(index);
    style.color = color;
    data_->blocks.restyle(index, style, data_->art);
}

void Scene::play(Entity block, ClipId clip, const Playback& playback) {
    SceneData& data = *data_;
    const std::uint32_t index = block_index(data, block);
    const Style style = starting_style(data, clip, playback, data.blocks.style(index).color);
    data.blocks.restyle(index, style, data.art);
    data.finishes.schedule(index, finish_time(style, data.art));
}

void Scene::play(Entity block, std::string_view name, const Playback& playback) {
    const std::vector<NamedClip>& clips = data_->art.clip_sets.at(data_->clip_sets[block_index(*data_, block)]);
    const auto named = std::ranges::find(clips, name, &NamedClip::name);
    if (named == clips.end()) {
        std::vector<std::string> names(clips.size());
        std::ranges::transform(clips, names.begin(), [](const NamedClip& known) { return '"' + known.name + '"'; });
        abort_with("Scene::play: the block has no clip called \"" + std::string{name} + "\"; " +
                   (names.empty() ? "give it a set of them in Block::clips" : "expected " + alternatives(names)));
    }
    play(block, named->clip, playback);
}

Progress Scene::progress(Entity block) const {
    const Block now = describe(block);
    return now.clip ? progress_at(clip(now.clip), Milliseconds{0}, now.playback) : Progress{};
}

void Scene::set_picture(Picture picture, PictureLayer layer) {
    data_->pictures.at(static_cast<std::size_t>(layer)) =
        picture.regions.empty() ? nullptr : std::make_shared<const Picture>(std::move(picture));
}

const Picture& Scene::picture(PictureLayer layer) const {
    static const Picture none;
    const std::shared_ptr<const Picture>& held = data_->pictures.at(static_cast<std::size_t>(layer));
    return held ? *held : none;
}

Milliseconds Scene::time() const { return data_->time; }

void Scene::advance_to(Milliseconds time) {
    expect(time > -farthest_time && time < farthest_time, "Scene::advance_to: expected a time nearer to zero");
    SceneData& data = *data_;
    data.time = time;
    data.finished.clear();
    while (const auto due = data.finishes.pop_due(time)) {
        const auto played = data.art.clips.id_at(data.blocks.style(due->block).clip);
        data.finished.push_back({data.entities.at(due->block), played, due->time});
    }
    if (std::chrono::abs(time - data.last_settled) >= settling_period) {
        data.blocks.settle();
        data.last_settled = time;
    }
}

std::span<const AnimationFinished> Scene::finished() const { return data_->finished; }

}  // namespace skewfall
