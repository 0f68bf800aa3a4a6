#include <algorithm>
#include <chrono>
#include <cmath>
#include <string>

#include <game/sound/music.hpp>

namespace skewfall::game {
namespace {

/// How far `value` is from `first` to `full`, by ratio. It is in quarters, so that the mix seldom changes.
float layer_share(float value, float first, float full) {
    if (value <= first) return 0;
    return std::min(std::round(4 * std::log(value / first) / std::log(full / first)) / 4, 1.0f);
}

}  // namespace

LayerShares layers_for(const rules::Game& game) {
    if (game.ending()) return {};
    using FloatSeconds = std::chrono::duration<float>;
    const float row_time = FloatSeconds{rules::gravity_at(game.mode(), game.tally().level, game.time())}.count();
    const float rows_a_second = row_time > 0 ? 1 / row_time : 0;
    // In a race or a match the gravity is low, and the player sets the speed. A quick opening does not count.
    // With no gravity it is practice, whose clock restarts at each undo.
    const float pieces_a_second =
        static_cast<float>(row_time > 0 ? game.tally().pieces : 0) / std::max(FloatSeconds{game.time()}.count(), 10.0f);
    return {1, std::max(layer_share(rows_a_second, 1.3f, 3.8f), layer_share(pieces_a_second, 0.8f, 1.5f)),
            std::max(layer_share(rows_a_second, 5, 20), layer_share(pieces_a_second, 1.5f, 2.5f)),
            game.in_danger() ? 1.0f : 0.0f};
}

ThemeMusic load_own_music(const std::filesystem::path& folder) {
    const auto load = [&folder](std::string_view name) {
        const Result<Sound> file = load_sound(folder / (std::string{name} + ".ogg"));
        return ThemeSound{file ? *file : Sound{}};
    };
    ThemeMusic music{.base = load("calm"), .loop_start = std::chrono::seconds{5}};
    std::ranges::transform(layer_names, music.layers.begin(), load);
    return music;
}

}  // namespace skewfall::game
