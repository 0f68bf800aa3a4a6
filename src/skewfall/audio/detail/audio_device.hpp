#pragma once

#include <list>
#include <memory>
#include <optional>
#include <span>

#include <skewfall/audio/audio.hpp>
#include <skewfall/audio/detail/stream.hpp>

namespace skewfall::detail {

/// An open output of OpenAL Soft, and its voices. There can be one at a time, used by one thread.
class AudioDevice {
public:
    /// Null if there is no such output at present.
    [[nodiscard]] static std::unique_ptr<AudioDevice> open(AudioOutput output);
    AudioDevice(const AudioDevice&) = delete;
    AudioDevice& operator=(const AudioDevice&) = delete;
    ~AudioDevice();

    /// Whether its device has gone, or is no longer the default. Then close it, and open another.
    [[nodiscard]] bool is_stale() const;

    void play(const Sound& effect, Voice voice);
    void loop(const Sound& music, std::int64_t first_frame) { streams_.front().start(music, true, 1, first_frame); }
    void set_music_gain(float gain) const { streams_.front().set_gain(gain); }
    /// Nothing if there is no music, or the device has gone.
    [[nodiscard]] std::optional<std::int64_t> music_position() const { return streams_.front().position(); }
    /// Refills every voice, and returns whether any is playing.
    bool refill();

    /// As `Audio::render`.
    void render(std::span<float> frames);

private:
    struct Device;
    AudioDevice(std::unique_ptr<OpenAl> al, std::unique_ptr<Device> device);

    [[nodiscard]] bool is_connected() const;

    std::unique_ptr<OpenAl> al_;
    std::unique_ptr<Device> device_;
    std::list<Stream> streams_;  ///< The music, and then the effects from the oldest on.
};

}  // namespace skewfall::detail
