#pragma once

#include <atomic>
#include <condition_variable>
#include <filesystem>
#include <mutex>
#include <thread>

#include <skewfall/platform/detail/speaker.hpp>

#include <game/theme/theme.hpp>
#include <rules/game.hpp>

namespace skewfall::game {

/// All that the game plays. It is silent until it is opened, and stays so if there is no device. A thread of its own
/// opens the device and decodes the files, so no call waits for either; what is played before then is dropped.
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

    /// Waits until all is loaded, and reads the mix as `Speaker::render` does. The output must be the loopback.
    void render(std::span<float> frames);

private:
    void work(const std::filesystem::path& folder, detail::SoundOutput output);
    void load(const SoundSet& set, const std::filesystem::path& folder);
    void set_music_gain() const;

    std::mutex mutex_;  ///< Guards all that the two threads share, which is all down to `closing_`.
    std::condition_variable changed_;
    std::unique_ptr<detail::Speaker> speaker_;
    std::array<detail::SoundBuffer, cue_names.size()> effects_;
    detail::SoundBuffer music_;
    SoundSet wanted_;
    std::optional<SoundSet> loaded_;
    float effects_gain_ = 1;
    float music_gain_ = 1;
    bool has_no_device_ = false;
    std::atomic<bool> closing_ = false;

    bool was_in_danger_ = false;
    std::thread loader_;
};

}  // namespace skewfall::game
