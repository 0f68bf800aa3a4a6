#include <utility>

#include <game/board/walls.hpp>

namespace skewfall::game {
namespace {

constexpr Milliseconds wall_climb{420};

}  // namespace

Walls::Walls(Scene& scene, const EffectClips& clips, const rules::Mode& mode)
    : scene_{scene}, clips_{clips}, mode_{mode} {
    const auto add = [&](rules::Point cell) {
        const Color shade = (cell.x + cell.y) % 2 == 0 ? Color{} : Color{238, 238, 242};
        blocks_.push_back({scene.spawn({.size = glm::vec3{0}, .color = shade, .clip = clips.wall}), cell});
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
    const glm::vec2 last{mode_.columns - 1, mode_.rows - 1};
    for (const auto& [block, cell] : blocks_) {
        const glm::vec2 nearest = glm::clamp(glm::vec2{cell.x, cell.y}, glm::vec2{0}, last);
        const glm::vec2 outwards = glm::vec2{cell.x, cell.y} - nearest;
        scene_.move_to(block, {nearest + outwards * (1 + thickness) / 2.0f, 0});
        scene_.set_size(block, {outwards.x == 0 ? 1 : thickness, outwards.y == 0 ? 1 : thickness, 1});
    }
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
    for (const auto& [block, cell] : blocks_) {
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
    scene_.move_to(glow_, {board.x / 2 - 0.5f, board.y - 0.5f - size.y / 2, -0.03f});
    scene_.set_size(glow_, {size, 0});
    scene_.play(glow_, clips_.glow, pulsing);
}

}  // namespace skewfall::game
