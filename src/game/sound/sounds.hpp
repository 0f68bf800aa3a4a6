#pragma once

#include <atomic>
#include <condition_variable>
#include <filesystem>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include <skewfall/audio/detail/audio_device.hpp>

#include <game/rules/game.hpp>
#include <game/theme/theme.hpp>

namespace skewfall::game {

/// All that the game plays. One thread of its own decodes the files. Another drives the default device, and opens it
/// again whenever it changes or comes back. So no call waits for either, and what is played meanwhile is dropped.
class Sounds {
public:
    Sounds() = default;
    Sounds(const Sounds&) = delete;
    Sounds& operator=(const Sounds&) = delete;
    ~Sounds();

    /// Call it at most once. `folder` has NAME.wav for each cue: what is played where the theme has nothing.
    void open(std::filesystem::path folder, detail::SoundOutput output = detail::SoundOutput::device);
    /// Takes the theme's effects and music, in place of the last theme's.
    void use(const Theme& theme);
    /// Both from 0 to 1, in steps that sound even.
    void set_volumes(float effects, float music);

    void play(Cue cue, float pitch = 1);
    /// Plays what the game's events call for. Call it once before they are cleared, for a game that is to be heard.
    void follow(const rules::Game& game);

    /// Waits until all is loaded, and reads the mix as `AudioDevice::render` does. The output must be the loopback.
    void render(std::span<float> frames);

private:
    enum class DeviceState : std::uint8_t { absent, opening, open };

    struct QueuedEffect {
        std::size_t index = 0;
        float gain = 1;
        float pitch = 1;
    };

    struct Music {
        ThemeSound source;
        detail::Samples samples;
    };

    /// Work that waits for the device's thread.
    struct Queue {
        std::optional<std::vector<detail::Samples>> new_effects;
        std::optional<Music> new_music;
        std::array<QueuedEffect, 32> effects;
        std::size_t effect_count = 0;
        std::span<float> to_render;
    };

    void run_decoder(const std::filesystem::path& folder);
    void run_device(detail::SoundOutput output);
    void drive(detail::AudioDevice& audio_device);
    void carry_out(const Queue& queue, detail::AudioDevice& audio_device);
    /// Call it with the mutex locked, after a change to the queue or the gains.
    void wake_device();

    std::mutex mutex_;  ///< Guards all that the threads share, which is all down to `closing_`.
    std::condition_variable changed_;
    SoundSet wanted_;
    Queue queue_;
    float effects_gain_ = 1;
    float music_gain_ = 1;
    DeviceState device_state_ = DeviceState::absent;
    bool device_has_work_ = false;
    bool must_decode_ = false;
    bool decoding_ = false;
    bool rendering_ = false;
    std::atomic<bool> closing_ = false;

    // For the device's thread alone. With these, music carries on from where it was on the next device.
    ThemeSound playing_;
    int music_position_ = 0;

    bool was_in_danger_ = false;
    std::thread decoder_;
    std::thread driver_;
};

}  // namespace skewfall::game
