#include <cmath>
#include <utility>

#include <game/board/depths.hpp>
#include <game/board/walls.hpp>

namespace skewfall::game {
namespace {

constexpr Milliseconds wall_climb{420};

}  // namespace

Walls::Walls(Scene& scene, const EffectClips& clips, const rules::Mode& mode, const ThemeWalls& look)
    : scene_{scene},
      clips_{clips},
      mode_{mode},
      parts_{look.clip ? static_cast<int>(std::lround(1 / look.thickness)) : 1} {
    const auto add = [&](rules::Point cell) {
        const Color shade = look.clip || (cell.x + cell.y) % 2 == 0 ? Color{} : Color{238, 238, 242};
        const glm::vec2 outwards = outwards_of(cell);
        const int parts = (outwards.x == 0) != (outwards.y == 0) ? parts_ : 1;
        for (int part = 0; part < parts; ++part)
            blocks_.push_back({scene.spawn({.size = glm::vec3{0}, .color = shade, .clip = clips.wall}), cell, part});
    };
    for (int x = 0; x < mode.columns; ++x) add({x, -1});
    for (const int x : {-1, mode.columns})
        for (int y = -1; y < mode.rows; ++y) add({x, y});
    for (int y = 0; y < std::ssize(mode.walls); ++y)
        for (const int x : mode.walls[static_cast<std::size_t>(y)]) add({x, y});
    // The glow starts with no size, so that the first frame builds the shader for translucent blocks.
    glow_ = scene.spawn({.size = glm::vec3{0}, .clip = clips.glow});
}

void Walls::set_thickness(float thickness) {
    if (std::exchange(thickness_, thickness) == thickness) return;
    const float length = 1 / static_cast<float>(parts_);
    for (const auto& [block, cell, part] : blocks_) {
        const glm::vec2 outwards = outwards_of(cell);
        glm::vec2 centre = glm::vec2{cell.x, cell.y} - outwards * (1 - thickness) / 2.0f;
        glm::vec2 size{outwards.x == 0 ? 1 : thickness, outwards.y == 0 ? 1 : thickness};
        if ((outwards.x == 0) != (outwards.y == 0)) {
            const int along = outwards.x == 0 ? 0 : 1;
            centre[along] += (static_cast<float>(part) + 0.5f) * length - 0.5f;
            size[along] = length;
        }
        scene_.move_to(block, {centre, 0});
        scene_.set_size(block, {size, 1});
    }
}

glm::vec2 Walls::outwards_of(rules::Point cell) const {
    const glm::vec2 place{cell.x, cell.y};
    return place - glm::clamp(place, glm::vec2{0}, glm::vec2{mode_.columns - 1, mode_.rows - 1});
}

void Walls::set_state(State state, bool reduced_motion) {
    if (state == state_ && reduced_motion == reduced_motion_) return;
    state_ = state;
    reduced_motion_ = reduced_motion;
    if (!flashing_until_ || state != State::normal) show_state();
}

void Walls::flash(bool reduced_motion) {
    if (state_ != State::normal) return;
    show_state();
    const Milliseconds climb = reduced_motion ? Milliseconds{0} : wall_climb;
    const double speed = reduced_motion ? 0.5 : 1;
    play(clips_.wall_flash, {.speed = speed}, climb);
    flashing_until_ = scene_.time() + climb + scene_.clip(clips_.wall_flash).duration() * (reduced_motion ? 2 : 1);
}

void Walls::animate() {
    if (flashing_until_ && scene_.time() >= *flashing_until_) show_state();
}

void Walls::play(ClipId clip, Playback playback, Milliseconds climb) {
    for (const auto& [block, cell, part] : blocks_) {
        playback.delay = climb * (cell.y + 1) / mode_.rows;
        scene_.play(block, clip, playback);
    }
}

void Walls::show_state() {
    flashing_until_.reset();
    const Playback pulsing = reduced_motion_ ? held_still : Playback{};
    if (state_ == State::normal) play(clips_.wall, {}, {});
    if (state_ == State::danger) play(clips_.wall_alarm, pulsing, {});
    if (state_ == State::lost) play(clips_.wall_lost, {}, reduced_motion_ ? Milliseconds{0} : wall_climb);

    // Flat, and just behind the fronts and the ghost, so that it lights the well and covers no block.
    const glm::vec2 board{mode_.columns, mode_.rows};
    const glm::vec2 size = state_ == State::danger ? board * glm::vec2{1, 0.4f} : glm::vec2{0};
    scene_.move_to(glow_, {board.x / 2 - 0.5f, board.y - 0.5f - size.y / 2, depths::danger});
    scene_.set_size(glow_, {size, 0});
    scene_.play(glow_, clips_.glow, pulsing);
}

}  // namespace skewfall::game
