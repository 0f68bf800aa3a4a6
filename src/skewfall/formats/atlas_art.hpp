#pragma once

#include <optional>
#include <string_view>
#include <utility>

#include <skewfall/formats/atlas.hpp>
#include <skewfall/formats/detail/animation.hpp>
#include <skewfall/formats/detail/loose_atlas.hpp>
#include <skewfall/scene/scene.hpp>

namespace skewfall {

/// Puts an atlas's frames and clips into a scene, each once, as they are asked for. The scene must not move meanwhile.
///
///     AtlasArt art{scene, load_atlas("hero.aseprite").value()};
///     scene.spawn({.clip = art.clip("run")});
class AtlasArt {
public:
    AtlasArt(Scene& scene, Atlas atlas, Filter filter = Filter::crisp)
        : scene_{&scene}, atlas_{std::move(atlas), filter} {}

    [[nodiscard]] const Atlas& atlas() const { return atlas_.atlas(); }

    /// The frame that `find_frame` finds. Throws Error if there is none.
    Sprite frame(std::string_view name);

    /// The clip that `find_clip` finds, or else a still of the frame of that name. Throws Error if there is neither.
    /// With no `loops`, it plays as often as its file says, or else for ever.
    ClipId clip(std::string_view name, std::optional<Loops> loops = {});

private:
    Scene* scene_;
    detail::LooseAtlas atlas_;
    detail::SceneArt art_;
};

}  // namespace skewfall
