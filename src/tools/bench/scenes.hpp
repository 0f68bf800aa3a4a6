#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <skewfall/geometry/view.hpp>
#include <skewfall/scene/scene.hpp>

namespace skewfall::bench {

inline constexpr PixelSize bench_target{1280, 720};
inline constexpr Milliseconds tick_length{50};

/// A benchmark scene, made through the public API alone. docs/performance.md defines them.
struct BenchScene {
    Scene scene;
    View view;
    /// The scene's own work in a tick, if it has any: moving the camera or the blocks.
    std::function<void(BenchScene&, int tick)> work;

    bool is_drawn = true;  ///< If not, only its work is timed.

    /// Does all that comes before drawing a tick. Ticks count up from 0.
    void step(int tick);
};

struct NamedScene {
    std::string_view name;
    BenchScene (*make)();
};

/// Those with default settings.
[[nodiscard]] std::span<const NamedScene> user_scenes();
/// Those that are opaque, solid and drawn with the nearest filter, which every peer can match pixel for pixel.
[[nodiscard]] std::span<const NamedScene> plain_scenes();

[[nodiscard]] std::vector<std::string> bench_scene_names();
[[nodiscard]] BenchScene make_bench_scene(const std::string& name);

}  // namespace skewfall::bench
