#include <map>
#include <memory>
#include <optional>
#include <string>

#include <skewfall/scene/scene.hpp>

#include "support/catch.hpp"
#include "support/dice.hpp"

namespace skewfall {
namespace {

struct Health {
    int points;
};

/// What a scene should hold, kept in the simplest way.
struct ModelEntity {
    Entity entity;
    bool alive = true;
    std::optional<Block> block;
    std::optional<int> health;
    std::optional<std::string> name;
};

/// Few enough places that blocks often share one, on both sides of a chunk's border.
glm::vec3 crowded_position(test::Dice& dice) {
    return {dice.whole(-2, 1) + (dice.one_in(5) ? 0.5 : 0), dice.whole(30, 33), dice.whole(0, 1)};
}

Color some_color(test::Dice& dice) {
    return {static_cast<std::uint8_t>(dice.whole(0, 3)), 0, 0, dice.one_of<std::uint8_t>({255, 255, 9})};
}

void change_block(Scene& scene, Entity entity, Block& block, test::Dice& dice) {
    switch (dice.whole(0, 2)) {
        case 0: scene.move_to(entity, block.position = crowded_position(dice)); break;
        case 1: scene.set_size(entity, block.size = glm::vec3{dice.one_of({1.0f, 1.0f, 0.5f})}); break;
        default: scene.set_color(entity, block.color = some_color(dice));
    }
}

void change_entity(Scene& scene, ModelEntity& model, test::Dice& dice) {
    const int action = dice.whole(0, 9);
    if (action == 0) {
        scene.destroy(model.entity);
        model = {.entity = model.entity, .alive = false};
    } else if (action == 1) {
        scene.remove<Health>(model.entity);
        model.health.reset();
    } else if (model.alive && action <= 3) {
        model.health = scene.add(model.entity, Health{dice.whole(0, 99)}).points;
    } else if (model.alive && action == 4) {
        model.name = scene.add(model.entity, std::string(dice.index(40), 'n'));
    } else if (model.block) {
        change_block(scene, model.entity, *model.block, dice);
    }
}

bool agrees(const Scene& scene, const ModelEntity& model) {
    const auto* health = scene.find<Health>(model.entity);
    const auto* name = scene.find<std::string>(model.entity);
    if (scene.alive(model.entity) != model.alive || scene.is_block(model.entity) != model.block.has_value() ||
        (health != nullptr ? std::optional{health->points} : std::nullopt) != model.health ||
        (name != nullptr ? std::optional{*name} : std::nullopt) != model.name)
        return false;
    if (!model.block) return true;
    const Block block = scene.describe(model.entity);
    return block.position == model.block->position && block.size == model.block->size &&
           block.color == model.block->color;
}

void check_against(Scene& scene, const std::vector<ModelEntity>& models) {
    std::size_t blocks = 0;
    std::map<std::uint32_t, std::pair<int, std::string>> with_both;
    for (const ModelEntity& model : models) {
        REQUIRE(agrees(scene, model));
        blocks += model.block ? 1 : 0;
        if (model.health && model.name) with_both[model.entity.index] = {*model.health, *model.name};
    }
    CHECK(scene.block_count() == blocks);
    CHECK(scene.blocks().size() == blocks);

    std::map<std::uint32_t, std::pair<int, std::string>> joined;
    for (const auto& [entity, health, name] : scene.with<Health, std::string>())
        CHECK(joined.emplace(entity.index, std::pair{health.points, name}).second);
    CHECK(joined == with_both);
}

}  // namespace

TEST_CASE("a scene agrees with a simple model through random changes") {
    const int seed = GENERATE(range(0, 6));
    CAPTURE(seed);
    test::Dice dice{seed};
    Scene scene;
    std::vector<ModelEntity> models;
    for (int step = 0; step < 3000; ++step) {
        if (models.empty() || dice.one_in(16)) {
            const Block block{.position = crowded_position(dice), .color = some_color(dice)};
            models.push_back(dice.one_in(5) ? ModelEntity{scene.create()}
                                            : ModelEntity{scene.spawn(block), true, block});
        }
        change_entity(scene, models[dice.index(models.size())], dice);
        scene.advance_to(Milliseconds{10 * step});
        if (step % 100 == 99) check_against(scene, models);
    }
}

TEST_CASE("a stale or null handle is dead, even when its index is in use") {
    Scene scene;
    const Entity first = scene.spawn({});
    CHECK_FALSE(scene.alive({}));
    scene.add(first, Health{1});
    scene.destroy(first);
    const Entity second = scene.spawn({});
    REQUIRE(second.index == first.index);
    CHECK(scene.find<Health>(second) == nullptr);
    scene.destroy(first);
    CHECK(scene.alive(second));
}

TEST_CASE("a loop may destroy the entity that it is at, and add others") {
    Scene scene;
    for (int i = 0; i < 10; ++i) scene.add(scene.create(), std::make_unique<int>(i));
    int sum = 0;
    for (const auto& [entity, value] : scene.with<std::unique_ptr<int>>()) {
        sum += *value;
        if (*value % 2 == 0) scene.destroy(entity);
        scene.add(scene.create(), std::make_unique<int>(1000));
    }
    CHECK(sum == 45);
}

TEST_CASE("many blocks move in one call, wherever each is kept") {
    Scene scene;
    const std::vector blocks{scene.spawn({}), scene.spawn({}), scene.spawn({.color = {0, 0, 0, 9}})};
    const std::vector<glm::vec3> places{{1, 2, 3}, {0.5f, 0, 0}, {-7, 0, 0}};
    scene.move_to(blocks, places);
    for (std::size_t i = 0; i < blocks.size(); ++i) CHECK(scene.position(blocks[i]) == places[i]);
}

TEST_CASE("bounds hold every block") {
    Scene scene;
    CHECK(scene.bounds().empty());
    scene.spawn({.position = {-3, 2, 0}});
    scene.spawn({.position = {4, 0, 5}, .size = {2, 3, 0.5f}});
    CHECK(scene.bounds() == Box{{-3.5f, -1.5f, -1}, {5, 2.5f, 5}});
}

}  // namespace skewfall
