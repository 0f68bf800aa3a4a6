#pragma once

#include <game/view/effect_clips.hpp>
#include <game/view/wardrobe.hpp>
#include <rules/event.hpp>
#include <rules/random.hpp>

namespace skewfall::game {

/// The blocks that mark a moment and are gone: lock flashes, hard-drop trails, sparks and confetti.
/// What it is made from must outlive it, but for the clips.
class Flourishes {
public:
    Flourishes(Scene& scene, const EffectClips& clips, const Wardrobe& wardrobe, const rules::Mode& mode)
        : scene_{scene}, clips_{clips}, wardrobe_{wardrobe}, mode_{mode} {}

    /// With `gently`, lights are fainter and nothing flies.
    void apply(const rules::Event& event, bool gently);
    /// Removes the lights that have faded. Call it after each `Scene::advance_to`.
    void animate();

private:
    void flash(const rules::Piece& piece, Milliseconds time, bool gently);
    void trail(const rules::HardDropped& drop, Milliseconds time, bool gently);
    void throw_sparks(Milliseconds time);
    void throw_confetti(Milliseconds time);
    void put_out_flashes();

    Scene& scene_;
    EffectClips clips_;
    const Wardrobe& wardrobe_;
    const rules::Mode& mode_;
    rules::Random random_{2};
};

}  // namespace skewfall::game
