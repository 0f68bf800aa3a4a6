#pragma once

#include <array>
#include <bitset>
#include <filesystem>
#include <optional>

#include <skewfall/audio/audio.hpp>

#include <game/rules/round.hpp>
#include <game/theme/theme.hpp>

namespace skewfall::game {

/// The game's sound effects and music. Silent until `open` is called.
class Sounds {
public:
    /// `folder` has NAME.wav for each cue: what is played where the theme has nothing.
    Audio& open(const std::filesystem::path& folder, AudioOutput output = AudioOutput::device);

    /// Switches to the theme's effects and music.
    void use(const Theme& theme);
    /// Both from 0 to 1, in steps that sound even.
    void set_volumes(float effects, float music);

    void play(Cue cue, float pitch = 1, float gain = 1);
    /// Plays the cues for the game's events. Call it once before the events are cleared.
    void follow(const rules::Game& game) { follow_board(game, 0, true); }
    /// Likewise for a match. The boards that are not `own` are heard as opponents.
    void follow(const rules::Round& round, std::bitset<rules::most_boards> own);

private:
    void follow_board(const rules::Game& game, std::size_t board, bool own);
    void update_music();

    std::optional<Audio> audio_;
    std::array<Sound, cue_names.size()> own_effects_;
    SoundSet themed_;
    float effects_gain_ = 1;
    float music_gain_ = 1;
    std::bitset<rules::most_boards> was_in_danger_;  ///< By board.
};

}  // namespace skewfall::game
