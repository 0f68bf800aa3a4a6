#include <algorithm>
#include <chrono>
#include <utility>

#include <support/messages.hpp>

#include <game/sound/game_cues.hpp>
#include <game/sound/sounds.hpp>

namespace skewfall::game {
namespace {

/// OpenAL Soft 1.19 sends no notice of changes to devices, so they are polled.
constexpr std::chrono::seconds device_check_interval{1};
constexpr std::chrono::seconds device_retry_interval{2};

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
    if (!driver_.joinable()) return;
    {
        const std::scoped_lock lock{mutex_};
        closing_ = true;
    }
    changed_.notify_all();
    decoder_.join();
    driver_.join();
}

void Sounds::open(std::filesystem::path folder, detail::SoundOutput output) {
    if (driver_.joinable()) abort_with("Sounds::open: expected to be called once");
    device_state_ = DeviceState::opening;
    decoder_ = std::thread{&Sounds::run_decoder, this, std::move(folder)};
    driver_ = std::thread{&Sounds::run_device, this, output};
}

void Sounds::use(const Theme& theme) {
    const std::scoped_lock lock{mutex_};
    if (std::exchange(wanted_, theme.sounds) != theme.sounds) must_decode_ = true;
    changed_.notify_all();
}

void Sounds::set_volumes(float effects, float music) {
    const std::scoped_lock lock{mutex_};
    effects_gain_ = gain_of(effects);
    music_gain_ = gain_of(music);
    wake_device();
}

void Sounds::play(Cue cue, float pitch) {
    const std::scoped_lock lock{mutex_};
    if (device_state_ != DeviceState::open || queue_.effect_count == queue_.effects.size()) return;
    const auto index = static_cast<std::size_t>(cue);
    queue_.effects[queue_.effect_count++] = {index, effects_gain_ * wanted_.effects[index].volume, pitch};
    wake_device();
}

void Sounds::follow(const rules::Game& game) {
    const GameCues cues = cues_for(game, was_in_danger_);
    was_in_danger_ = cues.in_danger;
    for (std::size_t index = 0; index < cues.pitches.size(); ++index)
        if (const std::optional<float> pitch = cues.pitches[index]) play(static_cast<Cue>(index), *pitch);
}

void Sounds::render(std::span<float> frames) {
    std::ranges::fill(frames, 0.0f);
    std::unique_lock lock{mutex_};
    changed_.wait(lock, [this] { return device_state_ != DeviceState::opening; });
    if (device_state_ == DeviceState::absent || frames.empty()) return;
    changed_.wait(lock, [this] { return !must_decode_ && !decoding_; });
    queue_.to_render = frames;
    rendering_ = true;
    wake_device();
    changed_.wait(lock, [this] { return !rendering_; });
}

void Sounds::wake_device() {
    device_has_work_ = true;
    changed_.notify_all();
}

/// The effects go into use first, as music can take seconds to decode.
void Sounds::run_decoder(const std::filesystem::path& folder) {
    std::unique_lock lock{mutex_};
    while (true) {
        changed_.wait(lock, [this] { return closing_ || (must_decode_ && device_state_ == DeviceState::open); });
        if (closing_) return;
        must_decode_ = false;
        decoding_ = true;
        const SoundSet set = wanted_;
        lock.unlock();

        std::vector<detail::Samples> effects(cue_names.size());
        for (std::size_t index = 0; index < effects.size(); ++index)
            effects[index] = decode_effect(set.effects[index], folder / (std::string{cue_names[index]} + ".wav"));
        lock.lock();
        queue_.new_effects = std::move(effects);
        wake_device();
        lock.unlock();

        Music music{{.file = set.music.file}};
        if (set.music.file) music.samples = set.music.file->decode([this] { return closing_.load(); });
        lock.lock();
        queue_.new_music = std::move(music);
        decoding_ = false;
        wake_device();
    }
}

void Sounds::run_device(detail::SoundOutput output) {
    while (!closing_) {
        const std::unique_ptr<detail::AudioDevice> audio_device = detail::AudioDevice::open(output);
        std::unique_lock lock{mutex_};
        device_state_ = audio_device ? DeviceState::open : DeviceState::absent;
        must_decode_ = true;  // Only a speaker keeps the samples, so that long music is not in memory twice.
        queue_.effect_count = 0;
        changed_.notify_all();
        if (!audio_device) {
            changed_.wait_for(lock, device_retry_interval, [this] { return closing_.load(); });
            continue;
        }
        lock.unlock();
        drive(*audio_device);
    }
}

/// Returns when `speaker` is stale, or on closing.
void Sounds::drive(detail::AudioDevice& audio_device) {
    using Clock = std::chrono::steady_clock;
    for (auto next_check = Clock::now() + device_check_interval; !closing_;) {
        std::unique_lock lock{mutex_};
        changed_.wait_until(lock, next_check, [this] { return closing_ || device_has_work_; });
        device_has_work_ = false;
        const Queue queue = std::exchange(queue_, {});
        const float music_gain = music_gain_ * wanted_.music.volume;
        lock.unlock();

        audio_device.set_music_gain(music_gain);
        music_position_ = audio_device.music_position().value_or(music_position_);
        carry_out(queue, audio_device);
        if (Clock::now() < next_check) continue;
        if (audio_device.is_stale()) return;
        next_check = Clock::now() + device_check_interval;
    }
}

void Sounds::carry_out(const Queue& queue, detail::AudioDevice& audio_device) {
    if (queue.new_effects) audio_device.set_effects(*queue.new_effects);
    if (queue.new_music) {
        if (std::exchange(playing_, queue.new_music->source) != queue.new_music->source) music_position_ = 0;
        audio_device.loop(queue.new_music->samples, music_position_);
    }
    for (const QueuedEffect& effect : std::span{queue.effects}.first(queue.effect_count))
        audio_device.play(effect.index, effect.gain, effect.pitch);
    if (queue.to_render.empty()) return;
    audio_device.render(queue.to_render);
    const std::scoped_lock lock{mutex_};
    rendering_ = false;
    changed_.notify_all();
}

}  // namespace skewfall::game
