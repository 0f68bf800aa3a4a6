#pragma once

#include <functional>
#include <string>
#include <vector>

#include <skewfall/geometry/view.hpp>
#include <skewfall/scene/scene.hpp>

namespace skewfall::bench {

inline constexpr PixelSize bench_target{1280, 720};

/// A benchmark scene, made through the public API alone. docs/performance.md defines them.
struct BenchScene {
    Scene scene;
    View view;
    /// The scene's own work in a tick, if it has any: moving the camera or the blocks.
    std::function<void(BenchScene&, int tick)> work;

    /// Does all that comes before drawing a tick. Ticks count up from 0.
    void step(int tick);
};

[[nodiscard]] std::vector<std::string> bench_scene_names();
[[nodiscard]] BenchScene make_bench_scene(const std::string& name);

}  // namespace skewfall::bench
