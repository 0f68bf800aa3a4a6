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

/// Whole turns are dropped, so that a block that has come full circle counts as unturned.
glm::vec3 checked_rotation(glm::vec3 degrees) {
    if (degrees == glm::vec3{0}) return degrees;
    expect(is_finite(degrees), "Scene: expected a block's rotation to be finite");
    return {std::fmod(degrees.x, 360.0f), std::fmod(degrees.y, 360.0f), std::fmod(degrees.z, 360.0f)};
}

std::uint8_t checked_glow(float glow) {
    expect(glow >= 0 && glow <= 1, "Scene: expected a block's glow to be from 0 to 1");
    return glow == 0 ? 0 : static_cast<std::uint8_t>(std::lround(glow * 255));
}

void change_form(SceneData& data, Entity block, glm::vec3 detail::BlockForm::* part, glm::vec3 value) {
    const std::uint32_t index = block_index(data, block);
    detail::BlockForm form = data.blocks.form(index);
    form.*part = value;
    data.blocks.reform(index, form);
}

Style starting_style(const SceneData& data, ClipId clip, const Playback& playback, Color color, std::uint8_t glow) {
    const std::uint32_t index = data.art.clips.index_of(clip);
    if (index == 0) return {.color = color, .glow = glow};
    expect(playback.loops != 0U, "Playback: expected to play at least once");
    expect(playback.delay > -farthest_time && playback.delay < farthest_time, "Playback: expected a shorter delay");
    return {.start = data.time + playback.delay,
            .clip = index,
            .loops = playback.loops.value_or(data.art.clips.at(index).source.loops),
            .speed = detail::Speed::nearest(playback.speed),
            .color = color,
            .glow = glow};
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
    std::vector<std::tuple<std::uint32_t, detail::BlockForm, Style>> taken;
    for (std::uint32_t block = 0; block < entities.limit(); ++block) {
        if (!blocks.contains(block) || !reshaped[blocks.style(block).clip]) continue;
        taken.emplace_back(block, blocks.form(block), blocks.style(block));
        blocks.erase(block);
    }
    for (auto [block, form, style] : taken) {
        if (!art.clips.id_at(style.clip)) style = {.color = style.color, .glow = style.glow};
        blocks.insert(block, form, style, art);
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

void Scene::set_up(UpAxis up) {
    if (up == this->up()) return;
    data_->blocks.set_up(up);
    data_->place_again(std::vector<bool>(data_->art.clips.limit(), true));
}

UpAxis Scene::up() const { return data_->blocks.styles().up; }

Entity Scene::spawn(const Block& block) {
    SceneData& data = *data_;
    const std::uint32_t set = data.art.clip_sets.index_of(block.clips);
    const std::vector<NamedClip>& clips = data.art.clip_sets.at(set);
    const ClipId active = block.clip || clips.empty() ? block.clip : clips.front().clip;
    const Style style = starting_style(data, active, block.playback, block.color, checked_glow(block.glow));

    const Entity entity = create();
    data.blocks.insert(
        entity.index,
        {checked_position(block.position), checked_size(block.size), checked_rotation(block.rotation), block.shape},
        style, data.art);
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
    for (std::uint32_t index = 0; index < data_->entities.limit(); ++index)
        if (store.contains(index)) box = box | store.form(index).bounds();
    return box;
}

Block Scene::describe(Entity block) const {
    const SceneData& data = *data_;
    const std::uint32_t index = block_index(data, block);
    const Style& style = data.blocks.style(index);
    const detail::BlockForm form = data.blocks.form(index);
    return {
        .position = form.position,
        .size = form.size,
        .color = style.color,
        .clip = data.art.clips.id_at(style.clip),
        .clips = data.art.clip_sets.id_at(data.clip_sets[index]),
        .playback = style.clip == 0 ? Playback{} : Playback{style.start - data.time, style.loops, style.speed.value()},
        .rotation = form.rotation,
        .shape = form.shape,
        .glow = static_cast<float>(style.glow) / 255};
}

glm::vec3 Scene::position(Entity block) const { return data_->blocks.form(block_index(*data_, block)).position; }

void Scene::move_to(Entity block, glm::vec3 position) { move_to({&block, 1}, {&position, 1}); }

void Scene::move_to(std::span<const Entity> blocks, std::span<const glm::vec3> positions) {
    expect(blocks.size() == positions.size(), "Scene::move_to: expected a position for each block");
    const auto is_valid = [&entities = data_->entities](Entity block, glm::vec3 to) {
        return entities.alive(block) && is_finite(to);
    };
    for (std::size_t done = 0; done < blocks.size(); ++done) {
        done += data_->blocks.move_while_loose(blocks.subspan(done), positions.subspan(done), is_valid);
        if (done < blocks.size())
            change_form(*data_, blocks[done], &detail::BlockForm::position, checked_position(positions[done]));
    }
}

void Scene::set_size(Entity block, glm::vec3 size) {
    change_form(*data_, block, &detail::BlockForm::size, checked_size(size));
}

void Scene::set_rotation(Entity block, glm::vec3 degrees) {
    change_form(*data_, block, &detail::BlockForm::rotation, checked_rotation(degrees));
}

void Scene::set_glow(Entity block, float glow) {
    const std::uint32_t index = block_index(*data_, block);
    Style style = data_->blocks.style(index);
    style.glow = checked_glow(glow);
    data_->blocks.restyle(index, style, data_->art);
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
    const Style& old = data.blocks.style(index);
    const Style style = starting_style(data, clip, playback, old.color, old.glow);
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
}

std::span<const AnimationFinished> Scene::finished() const { return data_->finished; }

}  // namespace skewfall
