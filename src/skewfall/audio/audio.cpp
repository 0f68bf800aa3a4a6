#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>
#include <vector>

#include <skewfall/audio/audio.hpp>
#include <skewfall/audio/detail/audio_device.hpp>

namespace skewfall {
namespace {

using AudioClock = std::chrono::steady_clock;

/// OpenAL Soft 1.19 sends no notice of changes to devices, so they are polled.
constexpr std::chrono::seconds device_check_interval{1};
constexpr std::chrono::seconds device_retry_interval{2};
/// The time between refills of the voices, while any is playing.
constexpr std::chrono::milliseconds refill_interval{40};
constexpr std::chrono::milliseconds latest_start{500};
constexpr std::size_t most_waiting = 32;

}  // namespace

struct Audio::Parts {
    struct Effect {
        Sound sound;
        Voice voice;
        AudioClock::time_point asked;
    };

    explicit Parts(AudioOutput output) {
        waiting.reserve(most_waiting);
        starting.reserve(most_waiting);
        if (output == AudioOutput::memory) memory = detail::AudioDevice::open(output);
        else thread = std::thread{&Parts::follow_devices, this};
    }

    ~Parts() {
        request([this] { closing = true; });
        if (thread.joinable()) thread.join();
    }

    void request(auto change) {
        const std::scoped_lock lock{mutex};
        change();
        requested = true;
        changed.notify_one();
    }

    /// Opening a device, querying it and closing it all wait for the sound server, which can take seconds.
    void follow_devices() {
        while (!closing) {
            if (const std::unique_ptr<detail::AudioDevice> device = detail::AudioDevice::open(AudioOutput::device)) {
                drive(*device);
            } else {
                std::unique_lock lock{mutex};
                changed.wait_for(lock, device_retry_interval, [this] { return closing.load(); });
                waiting.clear();
            }
        }
    }

    /// Returns when `device` is stale, or on closing.
    void drive(detail::AudioDevice& device) {
        device.music().play(playing, music_position);
        auto faded_at = AudioClock::now();
        for (auto next_check = AudioClock::now() + device_check_interval; !closing;) {
            const auto now = AudioClock::now();
            device.music().fade(now - std::exchange(faded_at, now));
            carry_out_requests(device, now - latest_start);
            const bool busy = device.refill();
            music_position = device.music().position().value_or(music_position);
            if (AudioClock::now() >= next_check) {
                if (device.is_stale()) return;
                next_check = AudioClock::now() + device_check_interval;
            }
            std::unique_lock lock{mutex};
            changed.wait_until(lock, busy ? AudioClock::now() + refill_interval : next_check,
                               [this] { return requested; });
        }
    }

    void carry_out_requests(detail::AudioDevice& device, AudioClock::time_point oldest) {
        std::unique_lock lock{mutex};
        requested = false;
        std::swap(waiting, starting);
        std::optional<detail::Music> wanted = std::exchange(next_music, {});
        lock.unlock();

        if (wanted) change_music(device.music(), std::move(*wanted));
        for (const Effect& effect : starting)
            if (effect.asked >= oldest) device.play(effect.sound, effect.voice);
        starting.clear();
    }

    void change_music(detail::MusicPlayer& player, detail::Music wanted) {
        const bool same = std::ranges::equal(wanted.layers, playing.layers, {}, &MusicLayer::sound, &MusicLayer::sound);
        if (!same) player.play(wanted, music_position = 0);
        else if (wanted.loop_start != playing.loop_start) player.play(wanted, player.position().value_or(0));
        else player.fade_to(wanted);
        playing = std::move(wanted);
    }

    std::mutex mutex;  ///< Guards the members, down to `closing`.
    std::condition_variable changed;
    std::vector<Effect> waiting;
    std::optional<detail::Music> next_music;
    bool requested = false;
    std::atomic<bool> closing = false;

    // Used only by the thread that drives the device. They let the music resume on the next device.
    std::vector<Effect> starting;
    detail::Music playing;
    std::int64_t music_position = 0;

    std::unique_ptr<detail::AudioDevice> memory;
    std::thread thread;
};

Audio::Audio(AudioOutput output) : parts_{std::make_unique<Parts>(output)} {}
Audio::Audio(Audio&&) noexcept = default;
Audio& Audio::operator=(Audio&&) noexcept = default;
Audio::~Audio() = default;

void Audio::play(const Sound& effect, Voice voice) {
    detail::expect(voice.pitch > 0, "Audio::play: expected a pitch above zero");
    if (!effect || !(voice.volume > 0)) return;
    parts_->request([&] {
        if (parts_->waiting.size() < most_waiting) parts_->waiting.push_back({effect, voice, AudioClock::now()});
    });
}

void Audio::set_music(const Sound& music, float volume, std::chrono::microseconds loop_start) {
    set_layered_music(std::array{MusicLayer{music, volume}}, loop_start);
}

void Audio::set_layered_music(std::span<const MusicLayer> layers, std::chrono::microseconds loop_start,
                              std::chrono::microseconds fade) {
    detail::Music music{.loop_start = loop_start, .fade = fade};
    for (const MusicLayer& layer : layers)
        if (layer.sound) music.layers.push_back({layer.sound, std::max(layer.volume, 0.0f)});
    parts_->request([&] { parts_->next_music = std::move(music); });
}

void Audio::render(std::span<float> frames) {
    detail::expect(!parts_->thread.joinable(), "Audio::render: expected the output to be memory");
    std::ranges::fill(frames, 0.0f);
    if (!parts_->memory) return;
    parts_->carry_out_requests(*parts_->memory, AudioClock::time_point::min());
    parts_->memory->render(frames);
}

}  // namespace skewfall
