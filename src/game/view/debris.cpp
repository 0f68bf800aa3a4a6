#include <game/ui/easing.hpp>
#include <game/view/debris.hpp>

namespace skewfall::game {
namespace {

/// Lengths are in cells, and speeds in cells a second.
struct Flight {
    glm::vec3 from{0};
    glm::vec2 velocity{0};
    float edge = 0;
    Milliseconds start{0};
    Milliseconds life{0};
};

constexpr int debris_a_block = 2;
constexpr float debris_gravity = 34;

}  // namespace

void throw_debris(Scene& scene, rules::Random& random, glm::vec2 from, const TintedClip& clip, Milliseconds start) {
    const auto between = [&](float low, float high) {
        return low + (high - low) * static_cast<float>(random.below(1024)) / 1023;
    };
    for (int count = 0; count < debris_a_block; ++count) {
        const Flight flight{.from = {from.x + between(-0.3f, 0.3f), from.y + between(-0.3f, 0.3f), between(0.5f, 1)},
                            .velocity = {between(-5, 5), between(4, 12)},
                            .edge = between(0.2f, 0.42f),
                            .start = start,
                            .life = Milliseconds{450 + random.below(350)}};
        scene.add(scene.spawn({.position = flight.from, .size = glm::vec3{0}, .color = clip.tint, .clip = clip.clip}),
                  flight);
    }
}

void move_debris(Scene& scene) {
    for (const auto& [block, flight] : scene.with<Flight>()) {
        const Milliseconds age = scene.time() - flight.start;
        if (age >= flight.life) {
            scene.destroy(block);
        } else if (age.count() >= 0) {
            const float time = Seconds{age}.count();
            const glm::vec2 travel = (flight.velocity - glm::vec2{0, debris_gravity * time / 2}) * time;
            scene.move_to(block, flight.from + glm::vec3{travel, 0});
            scene.set_size(block, glm::vec3{flight.edge * fade_out(age, flight.life, flight.life / 2)});
        }
    }
}

}  // namespace skewfall::game
