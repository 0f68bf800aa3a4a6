#pragma once

#include <array>
#include <bitset>
#include <filesystem>
#include <future>
#include <optional>

#include <skewfall/audio/audio.hpp>
#include <skewfall/core/time.hpp>

#include <game/rules/round.hpp>
#include <game/sound/music.hpp>
#include <game/theme/theme.hpp>

namespace skewfall::game {

/// The game's sound effects and music. Silent until `open` is called.
class Sounds {
public:
    /// `folder` has NAME.wav for each cue, and a folder `music`: what is played where the theme has nothing.
    /// Another thread reads the music.
    Audio& open(const std::filesystem::path& folder, AudioOutput output = AudioOutput::device);

    /// Switches to the theme's effects and music.
    void use(const Theme& theme);
    /// Both from 0 to 1, in steps that sound even.
    void set_volumes(float effects, float music);

    void play(Cue cue, float pitch = 1, float gain = 1);
    /// Plays the cues for the game's events. Call it once before the events are cleared.
    void follow(const rules::Game& game);
    /// Likewise for a match. The boards that are not `own` are heard as opponents.
    void follow(const rules::Round& round, std::bitset<rules::most_boards> own);

    /// Call it once a frame, after any `follow`. The music fades to suit the games that were followed, or to its base
    /// if none was. It is quieter while a dialog covers a game that has not ended.
    void end_frame(bool dialog_open);
    /// Whether the game's own music has yet to start, which takes an `end_frame`.
    [[nodiscard]] bool loading() const { return own_music_read_.valid(); }
    /// Waits for the game's own music.
    void finish_loading();

private:
    struct Mix {
        LayerShares layers{};
        bool ducked = false;

        bool operator==(const Mix&) const = default;
    };

    void follow_board(const rules::Game& game, std::size_t board, bool own);
    void note_layers(const rules::Game& game);
    void update_music(Milliseconds fade = {});

    std::optional<Audio> audio_;
    std::array<Sound, cue_names.size()> own_effects_;
    std::future<ThemeMusic> own_music_read_;
    ThemeMusic own_music_;
    SoundSet themed_;
    LayerShares followed_{};  ///< The most that any game has called for in this frame.
    Mix mix_;
    float effects_gain_ = 1;
    float music_gain_ = 1;
    std::bitset<rules::most_boards> was_in_danger_;  ///< By board.
};

}  // namespace skewfall::game
