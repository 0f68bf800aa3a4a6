#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include <game/sound/game_cues.hpp>
#include <game/sound/sounds.hpp>

namespace skewfall::game {
namespace {

constexpr Milliseconds layer_fade{1500};
constexpr Milliseconds duck_fade{400};
constexpr float ducked_gain = 0.4f;

/// The square of a slider's position is closer to perceived loudness.
float gain_of(float volume) { return std::clamp(volume, 0.0f, 1.0f) * std::clamp(volume, 0.0f, 1.0f); }

}  // namespace

Audio& Sounds::open(const std::filesystem::path& folder, AudioOutput output) {
    // An installation that lacks one of our own effects goes without it.
    for (std::size_t index = 0; index < cue_names.size(); ++index)
        if (const Result<Sound> own = load_sound(folder / (std::string{cue_names[index]} + ".wav")))
            own_effects_[index] = *own;
    own_music_read_ = std::async(std::launch::async, load_own_music, folder / "music");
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

void Sounds::follow(const rules::Game& game) {
    follow_board(game, 0, true);
    note_layers(game);
}

void Sounds::follow(const rules::Round& round, std::bitset<rules::most_boards> own) {
    for (std::size_t board = 0; board < round.size(); ++board) {
        follow_board(round.game(board), board, own[board]);
        if (own[board] || own.none()) note_layers(round.game(board));
    }
}

void Sounds::end_frame(bool dialog_open) {
    if (loading() && own_music_read_.wait_for(Milliseconds{0}) == std::future_status::ready) finish_loading();
    const LayerShares layers = std::exchange(followed_, {});
    const Mix mix = dialog_open && layers != LayerShares{} ? Mix{.ducked = true} : Mix{.layers = layers};
    if (std::exchange(mix_, mix) != mix) update_music(mix.ducked ? duck_fade : layer_fade);
}

void Sounds::finish_loading() {
    if (!loading()) return;
    own_music_ = own_music_read_.get();
    update_music();
}

void Sounds::follow_board(const rules::Game& game, std::size_t board, bool own) {
    const GameCues cues = cues_for(game, was_in_danger_[board]);
    was_in_danger_[board] = cues.in_danger;
    for (std::size_t index = 0; index < cues.pitches.size(); ++index) {
        const auto cue = static_cast<Cue>(index);
        const float gain = (own ? 1 : opponent_gain(cue)) * (1 - cues.softening[index]);
        if (const std::optional<float> pitch = cues.pitches[index]; pitch && gain > 0) play(cue, *pitch, gain);
    }
}

void Sounds::note_layers(const rules::Game& game) {
    std::ranges::transform(followed_, layers_for(game), followed_.begin(),
                           [](float one, float other) { return std::max(one, other); });
}

void Sounds::update_music(Milliseconds fade) {
    if (!audio_) return;
    const ThemeMusic& music = themed_.music.base.sound ? themed_.music : own_music_;
    const float gain = music_gain_ * themed_.music.base.volume * (mix_.ducked ? ducked_gain : 1);
    std::vector<MusicLayer> layers{{music.base.sound, gain}};
    for (std::size_t index = 0; index < music.layers.size(); ++index)
        layers.push_back({music.layers[index].sound, gain * music.layers[index].volume * mix_.layers[index]});
    if (gain == 0) layers.clear();  // Music that is turned off is not decoded.
    audio_->set_layered_music(layers, music.loop_start, fade);
}

}  // namespace skewfall::game
