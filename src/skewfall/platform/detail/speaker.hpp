#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>

#include <skewfall/core/detail/samples.hpp>

namespace skewfall::detail {

/// A sound that is ready to play. It must go before its Speaker, and not while it is playing.
class SoundBuffer {
public:
    SoundBuffer() = default;  ///< Silence.
    /// A Speaker must be open. Any thread may call it.
    explicit SoundBuffer(const Samples& samples);
    SoundBuffer(SoundBuffer&& other) noexcept : name_{std::exchange(other.name_, 0)} {}
    SoundBuffer& operator=(SoundBuffer&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }
    ~SoundBuffer();

    [[nodiscard]] unsigned name() const { return name_; }

private:
    unsigned name_ = 0;
};

enum class SoundOutput : std::uint8_t {
    device,    ///< The system's usual one.
    loopback,  ///< Nothing is heard: `Speaker::render` reads the mix.
};

/// Mixes effects and one looping piece of music with OpenAL Soft, through a limiter, so that no sum of them clips.
/// There can be one at a time, used by one thread at a time.
class Speaker {
public:
    static constexpr int loopback_rate = 44100;

    /// Null if there is no such output. It can take seconds, so keep it off any thread that the user waits for.
    [[nodiscard]] static std::unique_ptr<Speaker> open(SoundOutput output);
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    /// With every voice busy, it takes that of the oldest effect. A pitch of 2 is an octave up.
    void play(const SoundBuffer& sound, float gain, float pitch = 1);
    /// Stops the effects, and lets go of their buffers.
    void stop_effects();

    /// Plays `music` over and over, in place of the last, whose buffer it lets go of.
    void loop(const SoundBuffer& music) const;
    void set_music_gain(float gain) const;

    /// Fills `frames`, left and right in turn, with what comes next. The output must be the loopback.
    void render(std::span<float> frames);

private:
    struct Device;

    explicit Speaker(std::unique_ptr<Device> device);

    std::unique_ptr<Device> device_;
    std::array<unsigned, 16> voices_{};  ///< The one that began longest ago comes first.
    unsigned music_ = 0;
};

}  // namespace skewfall::detail
