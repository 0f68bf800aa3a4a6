#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <glm/vec3.hpp>

#include <skewfall/core/detail/expect.hpp>
#include <skewfall/geometry/box.hpp>
#include <skewfall/geometry/projection.hpp>
#include <skewfall/scene/art.hpp>
#include <skewfall/scene/block.hpp>
#include <skewfall/scene/detail/components.hpp>
#include <skewfall/scene/entity.hpp>
#include <skewfall/scene/sprite.hpp>

namespace skewfall {

class Scene;
struct Picture;

namespace detail {
struct SceneData;
[[nodiscard]] const std::shared_ptr<SceneData>& data_of(const Scene& scene);
}  // namespace detail

/// A block's active clip has played to its end.
struct AnimationFinished {
    Entity block{};
    ClipId clip{};
    Milliseconds time{};  ///< Exactly when, which may be before the scene's time.

    bool operator==(const AnimationFinished&) const = default;
};

/// Where a picture lies, relative to all of a scene's blocks.
enum class PictureLayer : std::uint8_t { behind, front };

/// Blocks, the art that they show, pictures and a clock. It needs no GL, and any Renderer can draw it.
///
/// There is one way to add a block, whether there are ten or ten million: the scene works out how each is best drawn.
/// Passing a dead entity, or a texture or clip that is not in its art, is a bad call that stops the program. Another
/// scene's entity cannot be told from one's own.
class Scene {
public:
    Scene() : Scene{Art{}} {}
    /// An empty scene that shares `art`.
    explicit Scene(Art art);
    Scene(Scene&&) noexcept = default;
    Scene& operator=(Scene&&) noexcept = default;
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;
    ~Scene() = default;

    /// What its blocks can show. The next five are short for the same calls on it.
    [[nodiscard]] Art& art();
    [[nodiscard]] const Art& art() const;
    TextureId add_texture(Texture texture) { return art().add_texture(std::move(texture)); }
    ClipId add_clip(SpriteClip clip, ClipId sides = {}) { return art().add_clip(std::move(clip), sides); }
    ClipSetId add_clip_set(std::vector<NamedClip> clips) { return art().add_clip_set(std::move(clips)); }
    [[nodiscard]] const Texture& texture(TextureId id) const { return art().texture(id); }
    [[nodiscard]] const SpriteClip& clip(ClipId id) const { return art().clip(id); }

    /// Frames stand upright along it, and it says which faces are tops and sides. It is y at first.
    void set_up(UpAxis up);
    [[nodiscard]] UpAxis up() const;

    // Entities.

    /// Adds a block. Its clip starts at the scene's present time, after any delay.
    Entity spawn(const Block& block);
    /// An entity that is not a block, to hold components of your own.
    Entity create();
    /// Removes an entity with all its components. Does nothing if it is already dead.
    void destroy(Entity entity);

    /// False for the null entity, and for one that has been destroyed.
    [[nodiscard]] bool alive(Entity entity) const;
    [[nodiscard]] bool is_block(Entity entity) const;
    [[nodiscard]] std::size_t block_count() const;
    /// Every block, in no particular order.
    [[nodiscard]] std::vector<Entity> blocks() const;
    /// The block that fills the middle of `cell`, or null. A unit block is in the cell that is its position.
    [[nodiscard]] Entity block_at(glm::ivec3 cell) const;
    /// The least box round every block.
    [[nodiscard]] Box bounds() const;

    // A block's built-in components.

    /// The block as it is now: spawning the result makes its twin, unless it has `clips` and is playing none.
    [[nodiscard]] Block describe(Entity block) const;
    [[nodiscard]] glm::vec3 position(Entity block) const;

    /// These mean what they do in Block.
    void move_to(Entity block, glm::vec3 position);
    /// The same for many blocks, each to the position at its own index, which is quicker than one at a time.
    void move_to(std::span<const Entity> blocks, std::span<const glm::vec3> positions);
    void move_by(Entity block, glm::vec3 offset) { move_to(block, position(block) + offset); }
    void set_size(Entity block, glm::vec3 size);
    void set_rotation(Entity block, glm::vec3 degrees);
    void set_color(Entity block, Color color);
    void set_glow(Entity block, float glow);

    /// Makes `clip` the block's active one, from its beginning. A null clip leaves the block its plain colour.
    void play(Entity block, ClipId clip, const Playback& playback = {});
    /// The same for the clip called `name` in the block's set, which must have one.
    void play(Entity block, std::string_view name, const Playback& playback = {});
    /// A block with no clip is never started.
    [[nodiscard]] Progress progress(Entity block) const;

    // Pictures, one to a layer. They are flat: the camera places them, whatever the projection.

    /// Replaces the layer's picture. An empty one removes it.
    void set_picture(Picture picture, PictureLayer layer = PictureLayer::behind);
    /// Empty at first. The reference lasts until the layer is next set.
    [[nodiscard]] const Picture& picture(PictureLayer layer = PictureLayer::behind) const;

    // Time, which starts at zero.

    [[nodiscard]] Milliseconds time() const;
    /// Sets the clock, backwards too. Its cost does not grow with the number of blocks that are animated.
    void advance_to(Milliseconds time);
    /// The animations that the last `advance_to` saw end, earliest first. Each play is reported once.
    [[nodiscard]] std::span<const AnimationFinished> finished() const;

    // Components of your own: any movable type. References to one last until a T is added or removed.

    /// Gives `entity` the component, in place of any of that type.
    template <class T> T& add(Entity entity, T component = {}) {
        detail::expect(alive(entity), "Scene::add: expected a live entity");
        return components_.pool<T>().set(entity, std::move(component));
    }

    /// Does nothing if `entity` has no T.
    template <class T> void remove(Entity entity) { components_.pool<T>().erase(entity); }

    /// Null if `entity` is dead or has no T.
    template <class T> [[nodiscard]] T* find(Entity entity) { return components_.pool<T>().find(entity); }
    template <class T> [[nodiscard]] const T* find(Entity entity) const {
        const auto* pool = components_.existing_pool<T>();
        return pool == nullptr ? nullptr : pool->find(entity);
    }

    /// A range of `(Entity, Ts&...)` over the entities that have all of Ts, in no particular order.
    /// The loop may add anything, and may destroy or strip the entity that it is at.
    template <class... Ts> [[nodiscard]] auto with() { return detail::Join<Ts...>{components_.pool<Ts>()...}; }

private:
    friend const std::shared_ptr<detail::SceneData>& detail::data_of(const Scene& scene);

    std::shared_ptr<detail::SceneData> data_;  ///< Not shared, but renderers watch it to know when the scene is gone.
    detail::Components components_;
};

}  // namespace skewfall
