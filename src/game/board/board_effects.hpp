#pragma once

#include <vector>

#include <game/board/block_clip_table.hpp>
#include <game/board/debris.hpp>
#include <game/board/effect_clips.hpp>
#include <game/rules/event.hpp>
#include <game/rules/random.hpp>

namespace skewfall::game {

[[nodiscard]] inline bool is_perfect_clear_or_win(const rules::Event& event) {
    if (const auto* locked = event.as<rules::Locked>()) return locked->clear.perfect;
    return event.what == rules::Event::What{rules::GameOver{rules::Ending::goal_reached}};
}

/// Short-lived blocks: lock flashes, hard-drop trails, fire, sparks and confetti. The constructor's arguments must
/// outlive it, except `clips`.
class BoardEffects {
public:
    BoardEffects(Scene& scene, const EffectClips& clips, const BlockClipTable& clip_table, const rules::Mode& mode);

    /// As in `ViewStyle::show`. Less makes lights fainter and debris thinner, and at 0 there is no debris.
    void set_show(float show) { show_ = show; }
    void apply(const rules::Event& event);
    /// Removes the lights that have faded. Call it after each `Scene::advance_to`.
    void animate();
    /// Sparks fly outwards from the walls, in time with `Walls::flash`.
    void throw_sparks(Milliseconds time);

private:
    void flash(const rules::Piece& piece, Milliseconds time);
    void trail(const rules::HardDropped& drop, Milliseconds time);
    void burn(const rules::SpecialFired& fired, Milliseconds time);
    void throw_wheel(const rules::Locked& locked, Milliseconds time);
    void throw_confetti(Milliseconds time);

    Scene& scene_;
    EffectClips clips_;
    const BlockClipTable& clip_table_;
    const rules::Mode& mode_;
    std::vector<Milliseconds> burning_until_;  ///< By visible cell. Until then, a blast adds no more fire to it.
    rules::Random random_{2};
    float show_ = 1;
};

}  // namespace skewfall::game
