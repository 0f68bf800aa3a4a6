#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include <skewfall/formats/atlas.hpp>
#include <skewfall/scene/scene.hpp>

namespace skewfall {

/// Puts an atlas's frames and clips into an Art, each once, as they are asked for.
///
///     AtlasArt art{scene, load_atlas("hero.aseprite").value()};
///     scene.spawn({.clip = art.clip("run")});
class AtlasArt {
public:
    AtlasArt(Art art, Atlas atlas, Filter filter = Filter::crisp);
    AtlasArt(Scene& scene, Atlas atlas, Filter filter = Filter::crisp)
        : AtlasArt{scene.art(), std::move(atlas), filter} {}
    AtlasArt(AtlasArt&&) noexcept;
    AtlasArt& operator=(AtlasArt&&) noexcept;
    ~AtlasArt();

    [[nodiscard]] const Atlas& atlas() const;

    /// The frame that `find_frame` finds. Throws Error if there is none.
    Sprite frame(std::string_view name);

    /// The clip that `find_clip` finds, or else a still of the frame of that name. Throws Error if there is neither.
    /// With no `loops`, it plays as often as its file says, or else for ever.
    ClipId clip(std::string_view name, std::optional<Loops> loops = {});

    /// Takes a new save of the atlas. Every clip that was asked for now shows the new clip of that name, with the same
    /// id, and the old pixels are freed. A Sprite keeps its rectangle, so ask for it again if frames can move. Returns
    /// a warning for each name that has gone.
    std::vector<Diagnostic> replace(Atlas atlas);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace skewfall
