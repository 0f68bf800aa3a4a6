#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <span>

#include <skewfall/audio/sound.hpp>

namespace skewfall {

/// How an effect is played.
struct Voice {
    float volume = 1;  ///< Multiplies the amplitude.
    float pitch = 1;   ///< More than 0. At 2 it is an octave higher, and twice as fast.
};

/// One of the parts of a piece of music, which play together.
struct MusicLayer {
    Sound sound{};
    float volume = 1;  ///< Multiplies the amplitude.
};

enum class AudioOutput : std::uint8_t {
    device,  ///< The system's default one, followed when it changes.
    memory,  ///< Nothing is heard. `Audio::render` returns the mix, for a recording.
};

/// Plays up to 16 effects at once and one piece of music, through a limiter, so that their sum never clips.
///
/// No call waits for the device: a thread opens it, and opens it again when it changes or comes back. With no device
/// there is silence and no error. A program may have one Audio at a time, which any thread may call.
class Audio {
public:
    /// The sample rate of `render`, in frames a second.
    static constexpr int render_rate = 44100;

    explicit Audio(AudioOutput output = AudioOutput::device);
    Audio(Audio&&) noexcept;
    Audio& operator=(Audio&&) noexcept;
    ~Audio();

    /// With every voice busy, the oldest effect stops. An effect that cannot start within half a second is dropped.
    void play(const Sound& effect, Voice voice = {});
    /// Loops `music`. If equal music is already playing, it continues. `Sound{}` stops the music.
    /// Each pass but the first begins at `loop_start`, or at the beginning if that is not within the music.
    void set_music(const Sound& music, float volume = 1, std::chrono::microseconds loop_start = {});
    /// The same for music in layers, which stay in step if they have one length and one sample rate. If equal layers
    /// are already playing, they continue, and take `fade` to reach their new volumes.
    void set_layered_music(std::span<const MusicLayer> layers, std::chrono::microseconds loop_start = {},
                           std::chrono::microseconds fade = {});

    /// Fills `frames`, left and right in turn, with the next part of the mix. The output must be `memory`.
    void render(std::span<float> frames);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// OpenAL tries each sound system, and missing ones print errors. This sets the environment variables that silence
/// them, unless the user has set ALSOFT_LOGLEVEL. Call it before starting any thread.
void silence_sound_environment();

}  // namespace skewfall
