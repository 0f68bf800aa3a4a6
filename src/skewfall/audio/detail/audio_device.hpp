#pragma once

#include <list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include <skewfall/audio/audio.hpp>
#include <skewfall/audio/detail/music_player.hpp>
#include <skewfall/audio/detail/stream.hpp>

namespace skewfall::detail {

/// An open output of OpenAL Soft, and its voices. There can be one at a time, used by one thread.
class AudioDevice {
public:
    /// Null if there is no such output at present.
    [[nodiscard]] static std::unique_ptr<AudioDevice> open(AudioOutput output);
    ~AudioDevice();

    /// Whether the device has gone or is no longer the default. If so, close it and open another.
    [[nodiscard]] bool is_stale() const;

    void play(const Sound& effect, Voice voice);
    [[nodiscard]] MusicPlayer& music() { return *music_; }

    /// Refills every voice, and returns whether any is playing.
    bool refill();

    /// As `Audio::render`.
    void render(std::span<float> frames);

private:
    explicit AudioDevice(std::unique_ptr<OpenAl> al) : al_{std::move(al)} {}
    [[nodiscard]] bool start(AudioOutput output);

    [[nodiscard]] bool is_connected() const;

    std::unique_ptr<OpenAl> al_;
    std::unique_ptr<ALCdevice, decltype(&alcCloseDevice)> output_{nullptr, al_->close_device};
    std::unique_ptr<ALCcontext, decltype(&alcDestroyContext)> mixer_{nullptr, al_->destroy_context};
    std::optional<std::string> default_name_;  ///< The default device when this opened. Empty for the loopback.
    std::list<Stream> streams_;                ///< The effects, from the oldest on.
    std::optional<MusicPlayer> music_{*al_};   ///< Optional, so that it can be destroyed while the mixer is current.
};

}  // namespace skewfall::detail
