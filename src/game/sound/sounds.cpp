#include <algorithm>
#include <string>

#include <game/sound/game_cues.hpp>
#include <game/sound/sounds.hpp>

namespace skewfall::game {
namespace {

/// The square of a slider's position is closer to perceived loudness.
float gain_of(float volume) { return std::clamp(volume, 0.0f, 1.0f) * std::clamp(volume, 0.0f, 1.0f); }

}  // namespace

Audio& Sounds::open(const std::filesystem::path& folder, AudioOutput output) {
    // An installation that lacks one of our own effects goes without it.
    for (std::size_t index = 0; index < cue_names.size(); ++index)
        if (const Result<Sound> own = load_sound(folder / (std::string{cue_names[index]} + ".wav")))
            own_effects_[index] = *own;
    Audio& audio = audio_.emplace(output);
    update_music();
    return audio;
}

void Sounds::use(const Theme& theme) {
    themed_ = theme.sounds;
    update_music();
}

void Sounds::set_volumes(float effects, float music) {
    effects_gain_ = gain_of(effects);
    music_gain_ = gain_of(music);
    update_music();
}

void Sounds::play(Cue cue, float pitch, float gain) {
    const auto index = static_cast<std::size_t>(cue);
    const auto& [sound, volume] = themed_.effects[index];
    if (audio_) audio_->play(sound ? sound : own_effects_[index], {effects_gain_ * volume * gain, pitch});
}

void Sounds::follow(const rules::Round& round, std::bitset<rules::most_boards> own) {
    for (std::size_t board = 0; board < round.size(); ++board) follow_board(round.game(board), board, own[board]);
}

void Sounds::follow_board(const rules::Game& game, std::size_t board, bool own) {
    const GameCues cues = cues_for(game, was_in_danger_[board]);
    was_in_danger_[board] = cues.in_danger;
    for (std::size_t index = 0; index < cues.pitches.size(); ++index) {
        const auto cue = static_cast<Cue>(index);
        const float gain = own ? 1 : opponent_gain(cue);
        if (const std::optional<float> pitch = cues.pitches[index]; pitch && gain > 0) play(cue, *pitch, gain);
    }
}

void Sounds::update_music() {
    if (audio_) audio_->set_music(themed_.music.sound, music_gain_ * themed_.music.volume, themed_.loop_start);
}

}  // namespace skewfall::game
