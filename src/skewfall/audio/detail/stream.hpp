#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

#include <skewfall/audio/detail/openal.hpp>
#include <skewfall/audio/detail/sound_decoder.hpp>

namespace skewfall::detail {

/// One OpenAL source, which decodes its sound a little ahead of what is heard.
class Stream {
public:
    explicit Stream(const OpenAl& al);
    Stream(const Stream&) = delete;
    Stream& operator=(const Stream&) = delete;
    ~Stream();

    /// Replaces the current sound, and leaves `source` ready to be played. With no `loop_start`, it plays once.
    void prepare(const Sound& sound, std::optional<std::chrono::microseconds> loop_start, float pitch,
                 std::int64_t first_frame = 0);
    [[nodiscard]] ALuint source() const { return source_; }
    void set_gain(float gain) const { al_.source_f(source_, AL_GAIN, gain); }
    /// Decodes into the buffers that have been played. Call it several times in each `buffer_time`.
    /// Returns whether the call came too late, so that there was a gap.
    bool refill();

    [[nodiscard]] bool is_idle() const { return !decoder_; }
    /// The frame that a looping sound has reached.
    [[nodiscard]] std::optional<std::int64_t> position() const;

private:
    static constexpr double buffer_time = 0.25;  ///< In seconds.

    [[nodiscard]] ALint source_property(ALenum property) const;
    /// Returns false at the end of the sound.
    bool queue(ALuint buffer);

    const OpenAl& al_;
    ALuint source_ = 0;
    std::array<ALuint, 4> buffers_{};
    std::optional<SoundDecoder> decoder_;
    bool loops_ = false;
    std::int64_t loop_frame_ = 0;  ///< Where each pass but the first begins.
    std::int64_t buffer_frames_ = 0;
    std::int64_t first_queued_ = 0;  ///< The frame that the oldest buffer starts at.
    std::vector<std::int16_t> values_;
};

}  // namespace skewfall::detail
