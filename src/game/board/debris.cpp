#include <game/board/debris.hpp>
#include <game/board/depths.hpp>
#include <game/ui/easing.hpp>

namespace skewfall::game {
namespace {

/// Lengths are in cells, and speeds in cells a second.
struct Flight {
    glm::vec3 from{0};
    glm::vec2 velocity{0};
    float edge = 0;
    Milliseconds start{0};
    Milliseconds life{0};
    glm::vec3 spin{0};  ///< Degrees a second.
};

constexpr float debris_gravity = 34;

}  // namespace

void throw_debris(Scene& scene, rules::Random& random, const Burst& burst, float share) {
    const auto up_to = [&](float most) { return most * (static_cast<float>(random.below(1025)) / 512 - 1); };
    for (int count = 0; count < burst.count; ++count) {
        if (share < 1 && static_cast<float>(random.below(100)) >= share * 100) continue;
        Flight flight{.from = {burst.from.x + up_to(0.3f), burst.from.y + up_to(0.3f), depths::debris + up_to(0.1f)},
                      .velocity = burst.velocity + glm::vec2{up_to(burst.scatter.x), up_to(burst.scatter.y)},
                      .edge = burst.edge + up_to(0.1f),
                      .start = burst.start,
                      .life = burst.life * (75 + static_cast<int>(random.below(50))) / 100};
        if (burst.tumble > 0) flight.spin = {up_to(burst.tumble), up_to(burst.tumble), up_to(burst.tumble)};
        const Block cube{
            .position = flight.from, .size = glm::vec3{0}, .color = burst.clip.tint, .clip = burst.clip.clip};
        scene.add(scene.spawn(cube), flight);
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
            if (flight.spin != glm::vec3{0}) scene.set_rotation(block, flight.spin * time);
            scene.set_size(block, glm::vec3{flight.edge * fade_out(age, flight.life, flight.life / 2)});
        }
    }
}

}  // namespace skewfall::game
