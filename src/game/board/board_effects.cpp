#include <algorithm>
#include <cmath>
#include <numbers>

#include <game/board/board_effects.hpp>
#include <game/board/debris.hpp>
#include <game/board/depths.hpp>
#include <game/board/sweep.hpp>

namespace skewfall::game {
namespace {

/// A flat block that lasts as long as its clip.
struct Light {
    bool on_stack = false;  ///< If so, it is removed when the rows move.
};

/// A flame that is hidden until it starts.
struct Unlit {
    Milliseconds start{0};
    float edge = 1;
};

constexpr Milliseconds fire_without_pause{260};
constexpr int longest_trail = 9;

bool tops_its_column(const rules::Figure& figure, const rules::Piece& piece, rules::Point cell) {
    for (std::size_t block = 0; block < figure.blocks.size(); ++block)
        if (const rules::Point other = rules::cell_of(figure, piece, block); other.x == cell.x && other.y > cell.y)
            return false;
    return true;
}

}  // namespace

BoardEffects::BoardEffects(Scene& scene, const EffectClips& clips, const BlockClipTable& clip_table,
                           const rules::Mode& mode)
    : scene_{scene},
      clips_{clips},
      clip_table_{clip_table},
      mode_{mode},
      burning_until_(mode.specials.empty() ? 0 : static_cast<std::size_t>(mode.columns * mode.rows)) {
    // A turned block with no size, so that the first frame builds the shader for tumbling ones.
    scene.spawn({.size = glm::vec3{0}, .clip = clip_table.of({0}).locked.clip, .rotation = {0, 0, 45}});
}

void BoardEffects::apply(const rules::Event& event) {
    if (const auto* drop = event.as<rules::HardDropped>()) trail(*drop, event.time);
    if (const auto* locked = event.as<rules::Locked>()) flash(locked->piece, event.time);
    if (const auto* fired = event.as<rules::SpecialFired>()) burn(*fired, event.time);
    if (event.is<rules::RowsCollapsed>() || event.is<rules::RowsEmptied>() || event.is<rules::GarbageRose>() ||
        event.is<rules::Wiped>())
        for (const auto& [block, light] : scene_.with<Light>())
            if (light.on_stack) scene_.destroy(block);
    if (const auto* locked = event.as<rules::Locked>(); locked != nullptr && locked->clear.spin != rules::Spin::none)
        throw_wheel(*locked, event.time);
    if (event.is<rules::LevelUp>()) throw_sparks(event.time);
    if (is_perfect_clear_or_win(event)) throw_confetti(event.time);
}

void BoardEffects::animate() {
    for (const auto& [block, unlit] : scene_.with<Unlit>()) {
        if (scene_.time() < unlit.start) continue;
        scene_.set_size(block, {unlit.edge, unlit.edge, 0});
        scene_.remove<Unlit>(block);
    }
    for (const auto& [block, light] : scene_.with<Light>())
        if (scene_.progress(block).state == AnimationState::finished) scene_.destroy(block);
}

void BoardEffects::flash(const rules::Piece& piece, Milliseconds time) {
    const rules::Figure& figure = mode_.figures[piece.figure];
    for (std::size_t block = 0; block < figure.blocks.size(); ++block) {
        const rules::Point cell = rules::cell_of(figure, piece, block);
        const Entity light = scene_.spawn({.position = {cell.x, cell.y, 0.01f},
                                           .size = {1, 1, 0},
                                           .color = faded({}, 0.2f + 0.4f * show_),
                                           .clip = clips_.flash,
                                           .playback = {.delay = time - scene_.time()}});
        scene_.add(light, Light{.on_stack = true});
    }
}

void BoardEffects::trail(const rules::HardDropped& drop, Milliseconds time) {
    const auto length =
        static_cast<float>(std::min(drop.from.position.y - drop.to.position.y, show_ == 0 ? 2 : longest_trail));
    if (length <= 0) return;
    const rules::Figure& figure = mode_.figures[drop.to.figure];
    for (std::size_t block = 0; block < figure.blocks.size(); ++block) {
        const rules::Point cell = rules::cell_of(figure, drop.to, block);
        if (!tops_its_column(figure, drop.to, cell)) continue;
        const Color accent = clip_table_.of({drop.to.figure, static_cast<std::uint16_t>(block)}).accent;
        const Entity light =
            scene_.spawn({.position = {cell.x, static_cast<float>(cell.y) + (1 + length) / 2, depths::trail},
                          .size = {1, length, 0},
                          .color = faded(mix(accent, {}, 0.25f), 0.25f + 0.45f * show_),
                          .clip = clips_.streak,
                          .playback = {.delay = time - scene_.time()}});
        scene_.add(light, Light{});
    }
}

/// Fire spreads from the special. It is out by the end of the pause, and is faint where there is no pause.
void BoardEffects::burn(const rules::SpecialFired& fired, Milliseconds time) {
    const TintedClip& fire = clip_table_.of_special(fired.kind).fire;
    const bool reduced_motion = show_ == 0;
    const bool pauses = mode_.clear_pause.count() > 0;
    const Milliseconds own_time = scene_.clip(fire.clip).duration();
    fired.blast.for_each_offset([&](rules::Point offset) {
        const rules::Point cell = fired.cell + offset;
        if (cell.x < 0 || cell.x >= mode_.columns || cell.y < 0 || cell.y >= mode_.rows) return;
        const Milliseconds delay = blast_delay(mode_, fired.blast, offset);
        const Milliseconds life = std::min(own_time, pauses ? mode_.clear_pause - delay : fire_without_pause);
        const bool centre = offset == rules::Point{};
        // Layers of translucent fire are slow to draw, and with reduced motion a cell must not flicker.
        Milliseconds& until = burning_until_[static_cast<std::size_t>(std::ptrdiff_t{cell.y} * mode_.columns + cell.x)];
        if (time + delay < until && (!centre || reduced_motion)) return;
        until = time + delay + (reduced_motion ? life : life / 2);
        const double speed = static_cast<double>(own_time.count()) / static_cast<double>(life.count());
        const Entity flame = scene_.spawn(
            {.position = {cell.x, cell.y,
                          depths::fire - (centre ? 0 : 0.005f) - static_cast<float>(random_.below(50)) / 10000},
             .size = glm::vec3{0},
             .color = faded(fire.tint, reduced_motion ? 0.35f
                                       : pauses       ? 0.9f
                                                      : 0.6f),
             .clip = fire.clip,
             .playback = {.delay = time + delay - scene_.time(), .loops = 1, .speed = std::min(speed, fastest_speed)},
             .rotation = {0, 0, 90 * random_.below(4)},
             .glow = 1});
        scene_.add(flame, Light{});
        scene_.add(flame, Unlit{time + delay, reduced_motion ? 1.5f : centre ? 3.4f : 1.9f});
    });
}

void BoardEffects::throw_sparks(Milliseconds time) {
    constexpr int steps = 14;
    for (int step = 1; step <= steps; ++step) {
        const float y = static_cast<float>(mode_.rows * step) / steps - 1;
        for (const float side : {-1.0f, 1.0f})
            throw_debris(scene_, random_,
                         {.from = {side < 0 ? -1 : mode_.columns, y},
                          .clip = {clips_.glitter},
                          .start = time + Milliseconds{30} * step,
                          .count = step == steps ? 6 : 1,
                          .velocity = {0.4f * side, 9},
                          .scatter = {0.7f, 3},
                          .life = Milliseconds{520}},
                         show_);
    }
}

/// A spin throws cubes of its piece in a spiral, with more of them for each line.
void BoardEffects::throw_wheel(const rules::Locked& locked, Milliseconds time) {
    const int cubes = locked.clear.spin == rules::Spin::mini ? 6 : 10 + 6 * std::min(locked.clear.lines, 4);
    const rules::Point from = rules::cell_of(mode_.figures[locked.piece.figure], locked.piece, 0);
    for (int cube = 0; cube < cubes; ++cube) {
        const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(cube) / 10;
        throw_debris(scene_, random_,
                     {.from = {from.x, from.y},
                      .clip = clip_table_.of({locked.piece.figure}).idle,
                      .start = time + Milliseconds{9} * cube,
                      .velocity = {6 * std::cos(angle), 15 + 6 * std::sin(angle)},
                      .edge = 0.34f,
                      .tumble = 900},
                     show_);
    }
}

/// Confetti rises from the floor.
void BoardEffects::throw_confetti(Milliseconds time) {
    constexpr int cubes = 70;
    const float speed = 5.2f * std::sqrt(static_cast<float>(mode_.rows));
    for (int cube = 0; cube < cubes; ++cube) {
        const auto figure = static_cast<rules::FigureIndex>(random_.below(mode_.figures.size()));
        throw_debris(scene_, random_,
                     {.from = {static_cast<float>((mode_.columns - 1) * cube) / (cubes - 1), 0},
                      .clip = clip_table_.of({figure}).idle,
                      .start = time + Milliseconds{random_.below(260)},
                      .velocity = {0, speed},
                      .scatter = {2.5f, speed * 0.4f},
                      .life = Milliseconds{950},
                      .edge = 0.4f,
                      .tumble = 540},
                     show_);
    }
}

}  // namespace skewfall::game
