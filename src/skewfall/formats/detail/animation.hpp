#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <skewfall/scene/scene.hpp>

namespace skewfall::detail {

/// A Sprite that belongs to no scene yet.
struct LooseSprite {
    std::shared_ptr<const Texture> texture;  ///< With none, plain `tint`.
    std::optional<TexelRect> rect;           ///< Inside the texture. With none, all of it.
    Color tint;

    bool operator==(const LooseSprite&) const = default;
};

/// What an `<Animation>` says, as plain data that any number of scenes can use.
struct Animation {
    Clip<LooseSprite> clip;
    bool loops_given = false;  ///< Whether the file gave `clip.loops`. If not, the animation's role decides.
    std::string name;          ///< As written; may be empty.
    std::string tag;           ///< The name of the atlas's clip that it plays, if it does.
};

/// Adds loose art to one scene: each texture once, and equal clips once. Always pass it the same scene.
class SceneArt {
public:
    /// `role_loops` applies unless the file gave a count.
    ClipId add(Scene& scene, const Animation& animation, Loops role_loops = 1);
    Sprite add(Scene& scene, const LooseSprite& sprite);

private:
    std::map<std::shared_ptr<const Texture>, TextureId> textures_;
    std::map<std::vector<std::int64_t>, ClipId> clips_;  ///< By all the numbers that describe one.
};

}  // namespace skewfall::detail
