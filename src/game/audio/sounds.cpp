#include <algorithm>

#include <game/audio/game_cues.hpp>
#include <game/audio/sounds.hpp>

namespace skewfall::game {
namespace {

/// Loudness follows the ear more nearly with the square of a slider.
float gain_of(float volume) { return std::clamp(volume, 0.0f, 1.0f) * std::clamp(volume, 0.0f, 1.0f); }

/// An installation that lacks one of our own effects goes without it.
detail::Samples decode_effect(const ThemeSound& sound, const std::filesystem::path& own) {
    if (sound.file) return sound.file->decode();
    const Result<detail::SoundFile> file = detail::SoundFile::read(own);
    return file ? file->decode() : detail::Samples{};
}

}  // namespace

Sounds::~Sounds() {
    if (!loader_.joinable()) return;
    {
        const std::scoped_lock lock{mutex_};
        closing_ = true;
    }
    changed_.notify_all();
    loader_.join();
    if (!speaker_) return;
    speaker_->stop_effects();
    speaker_->loop({});
}

void Sounds::open(std::filesystem::path folder, detail::SoundOutput output) {
    detail::expect(!loader_.joinable(), "Sounds::open: expected to be called once");
    loader_ = std::thread{&Sounds::work, this, std::move(folder), output};
}

void Sounds::use(const Theme& theme) {
    const std::scoped_lock lock{mutex_};
    wanted_ = theme.sounds;
    changed_.notify_all();
}

void Sounds::set_volumes(float effects, float music) {
    const std::scoped_lock lock{mutex_};
    effects_gain_ = gain_of(effects);
    music_gain_ = gain_of(music);
    set_music_gain();
}

void Sounds::play(Cue cue, float pitch) {
    const std::scoped_lock lock{mutex_};
    const auto index = static_cast<std::size_t>(cue);
    if (speaker_) speaker_->play(effects_[index], effects_gain_ * wanted_.effects[index].volume, pitch);
}

void Sounds::follow(const rules::Game& game) {
    const GameCues cues = cues_for(game, was_in_danger_);
    was_in_danger_ = cues.in_danger;
    for (std::size_t index = 0; index < cues.pitches.size(); ++index)
        if (const std::optional<float> pitch = cues.pitches[index]) play(static_cast<Cue>(index), *pitch);
}

void Sounds::render(std::span<float> frames) {
    std::unique_lock lock{mutex_};
    changed_.wait(lock, [this] { return loaded_ == wanted_ || has_no_device_ || !loader_.joinable(); });
    if (speaker_) speaker_->render(frames);
    else std::ranges::fill(frames, 0.0f);
}

void Sounds::work(const std::filesystem::path& folder, detail::SoundOutput output) {
    std::unique_ptr<detail::Speaker> speaker = detail::Speaker::open(output);
    std::unique_lock lock{mutex_};
    speaker_ = std::move(speaker);
    has_no_device_ = !speaker_;
    while (speaker_ && !closing_) {
        const SoundSet set = wanted_;
        lock.unlock();
        load(set, folder);
        lock.lock();
        loaded_ = set;
        changed_.notify_all();
        changed_.wait(lock, [this] { return closing_ || loaded_ != wanted_; });
    }
    changed_.notify_all();
}

/// The effects go into use first, as music can take seconds to decode.
void Sounds::load(const SoundSet& set, const std::filesystem::path& folder) {
    std::array<detail::SoundBuffer, cue_names.size()> effects;
    for (std::size_t index = 0; index < effects.size(); ++index)
        effects[index] =
            detail::SoundBuffer{decode_effect(set.effects[index], folder / (std::string{cue_names[index]} + ".wav"))};
    {
        const std::scoped_lock lock{mutex_};
        speaker_->stop_effects();
        speaker_->loop({});
        effects_.swap(effects);
    }

    detail::SoundBuffer music;
    if (set.music.file) music = detail::SoundBuffer{set.music.file->decode([this] { return closing_.load(); })};
    const std::scoped_lock lock{mutex_};
    std::swap(music_, music);
    set_music_gain();
    speaker_->loop(music_);
}

void Sounds::set_music_gain() const {
    if (speaker_) speaker_->set_music_gain(music_gain_ * wanted_.music.volume);
}

}  // namespace skewfall::game
