#include <algorithm>

#include <tools/bench/scenes.hpp>

namespace skewfall::bench {

void BenchScene::step(int tick) {
    if (work) work(*this, tick);
    scene.advance_to(tick * tick_length);
}

std::vector<std::string> bench_scene_names() {
    std::vector<std::string> names;
    for (const std::span<const NamedScene> group : {user_scenes(), plain_scenes()})
        for (const NamedScene& scene : group) names.emplace_back(scene.name);
    return names;
}

BenchScene make_bench_scene(const std::string& name) {
    const auto found = std::ranges::find(user_scenes(), name, &NamedScene::name);
    return (found != user_scenes().end() ? found : std::ranges::find(plain_scenes(), name, &NamedScene::name))->make();
}

}  // namespace skewfall::bench
