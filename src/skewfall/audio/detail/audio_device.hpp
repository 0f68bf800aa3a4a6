#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include <skewfall/audio/detail/samples.hpp>

namespace skewfall::detail {

class OpenAl;

enum class SoundOutput : std::uint8_t {
    device,    ///< The system's default one.
    loopback,  ///< Nothing is heard: `AudioDevice::render` reads the mix.
};

/// Mixes effects and one looping piece of music with OpenAL Soft, through a limiter, so that no sum of them clips.
/// There can be one at a time, used by one thread. Opening, `is_stale` and closing wait for the sound server, which can
/// take seconds, so that thread must not be one that the user waits for.
class AudioDevice {
public:
    static constexpr int loopback_rate = 44100;

    /// Null if there is no such output at present.
    [[nodiscard]] static std::unique_ptr<AudioDevice> open(SoundOutput output);
    AudioDevice(const AudioDevice&) = delete;
    AudioDevice& operator=(const AudioDevice&) = delete;
    ~AudioDevice();

    /// Whether its device has gone, or is no longer the default. Then close it, and open another.
    [[nodiscard]] bool is_stale() const;

    /// Stops the effects that are playing, and copies these in place of the old ones.
    void set_effects(std::span<const Samples> effects);
    /// Plays one of the effects, if it has that many. With every voice busy, it takes that of the oldest effect.
    /// A pitch of 2 is an octave up.
    void play(std::size_t effect, float gain, float pitch = 1);

    /// Plays a copy of `music` over and over, in place of the last, beginning at frame `start`.
    void loop(const Samples& music, int start = 0);
    void set_music_gain(float gain) const;
    /// The frame that the music has reached. Nothing if there is no music, or the device has gone.
    [[nodiscard]] std::optional<int> music_position() const;

    /// Fills `frames`, left and right in turn, with what comes next. The output must be the loopback.
    void render(std::span<float> frames) const;

private:
    struct Device;

    AudioDevice(std::unique_ptr<OpenAl> al, std::unique_ptr<Device> device);

    std::unique_ptr<OpenAl> al_;
    std::unique_ptr<Device> device_;
    std::array<unsigned, 16> voices_{};  ///< The one that began longest ago comes first.
    unsigned music_voice_ = 0;
    std::vector<unsigned> effects_;  ///< Buffers, of which 0 is silence.
    unsigned music_ = 0;
};

}  // namespace skewfall::detail
