#pragma once

#include <chrono>
#include <cstdint>
#include <list>
#include <optional>
#include <vector>

#include <skewfall/audio/audio.hpp>
#include <skewfall/audio/detail/stream.hpp>

namespace skewfall::detail {

/// What `Audio::set_layered_music` asks for. No layer is silence.
struct Music {
    std::vector<MusicLayer> layers{};
    std::chrono::microseconds loop_start{0};
    std::chrono::microseconds fade{0};
};

/// Loops the layers of one piece of music in step, with a stream for each.
class MusicPlayer {
public:
    explicit MusicPlayer(const OpenAl& al) : al_{al} {}

    /// Replaces the music. The layers begin at their volumes, with no fade.
    void play(const Music& music, std::int64_t first_frame);
    /// Begins a fade to the volumes of `music`, whose layers must be the ones that are playing.
    void fade_to(const Music& music);
    /// Advances the fade.
    void fade(std::chrono::duration<float> passed);

    /// As `Stream::refill`.
    void refill();
    [[nodiscard]] bool is_idle() const { return layers_.empty(); }
    /// Empty if there is no music, or the device has gone.
    [[nodiscard]] std::optional<std::int64_t> position() const;

private:
    struct Layer {
        Layer(const OpenAl& al, const MusicLayer& layer) : stream{al}, wanted{layer}, gain{layer.volume} {}

        Stream stream;
        MusicLayer wanted;
        float gain;
    };

    void start_at(std::int64_t frame);

    const OpenAl& al_;
    std::list<Layer> layers_;
    std::chrono::microseconds loop_start_{0};
    std::chrono::duration<float> fade_left_{0};
};

}  // namespace skewfall::detail
