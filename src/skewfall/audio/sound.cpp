#include <algorithm>
#include <memory>
#include <new>
#include <string_view>
#include <vector>

#include <fmt/core.h>
#include <ogg/ogg.h>

#include <skewfall/audio/detail/sound_decoder.hpp>
#include <skewfall/audio/sound.hpp>
#include <support/files.hpp>
#include <support/limits.hpp>
#include <support/load_scope.hpp>

namespace skewfall {
namespace {

[[noreturn]] void refuse_sound(std::string message, std::string remedy = "export it again, as WAV, FLAC, Ogg or MP3") {
    throw Error{{.message = std::move(message), .remedy = std::move(remedy)}};
}

/// libsndfile would skip a damaged page or stop early, and report nothing. A tag may follow the last page.
void check_ogg_pages(std::string_view bytes) {
    ogg_sync_state pages{};
    const std::unique_ptr<ogg_sync_state, decltype(&ogg_sync_clear)> owner{&pages, ogg_sync_clear};
    const auto size = static_cast<long>(bytes.size());
    char* const buffer = ogg_sync_buffer(&pages, size);
    if (buffer == nullptr) throw std::bad_alloc{};
    bytes.copy(buffer, bytes.size());
    ogg_sync_wrote(&pages, size);
    bool ended = false;
    int status = 0;
    for (ogg_page page; (status = ogg_sync_pageout(&pages, &page)) == 1;) ended = ogg_page_eos(&page) != 0;
    if (!ended) refuse_sound(status == 0 ? "the sound is cut short" : "the sound is damaged");
}

constexpr int mp3_container = 0x230000;  // SF_FORMAT_MPEG, which libsndfile 1.0 lacks.

int container_of(const SF_INFO& info) { return info.format & SF_FORMAT_TYPEMASK; }

bool is_compressed(const SF_INFO& info) {
    const int container = container_of(info);
    return container == SF_FORMAT_OGG || container == SF_FORMAT_FLAC || container == mp3_container;
}

bool reads_last_frame(detail::SoundDecoder& decoder) {
    std::vector<std::int16_t> last;
    return decoder.go_to(decoder.info().frames - 1) && decoder.decode(1, last) == 1;
}

/// If an MP3 has no header that gives its length, libsndfile estimates that from the first bit rate, and stops there.
bool mp3_outlasts_estimate(detail::SoundDecoder& decoder) {
    constexpr std::size_t few_frames = 4096;
    if (!reads_last_frame(decoder)) return false;
    const std::string_view left = decoder.unread();
    return left.size() > few_frames && left.front() == '\xFF';
}

void check_compressed_sound(detail::SoundDecoder& decoder) {
    // `Sound::decode` would need 200 MB for this many minutes of stereo.
    constexpr sf_count_t most_minutes = 20;

    const SF_INFO& info = decoder.info();
    const auto refuse_unknown_length = [] { refuse_sound("the sound does not state its length"); };
    if (info.frames == SF_COUNT_MAX) refuse_unknown_length();
    if (info.frames > most_minutes * 60 * info.samplerate)
        refuse_sound(fmt::format("the sound lasts more than {} minutes", most_minutes), "shorten it");
    if (container_of(info) == SF_FORMAT_FLAC && !reads_last_frame(decoder)) refuse_sound("the sound is cut short");
    if (container_of(info) == mp3_container && mp3_outlasts_estimate(decoder)) refuse_unknown_length();
}

/// libsndfile reports a damaged MP3 as a missing file.
std::string_view open_failure() {
    const std::string_view reason = sf_strerror(nullptr);
    return reason.starts_with("File does not exist") ? "it is damaged" : reason;
}

void check_sound(const Sound& sound, std::string_view bytes) {
    if (bytes.empty()) refuse_sound("the file is empty");
    if (bytes.starts_with("OggS")) check_ogg_pages(bytes);
    detail::SoundDecoder decoder{sound};
    if (!decoder.is_open()) refuse_sound(fmt::format("the sound cannot be decoded ({})", open_failure()));
    if (decoder.lacks_wav_data()) refuse_sound("the sound is cut short");

    const SF_INFO& info = decoder.info();
    if (info.samplerate < 1000 || info.samplerate > 768'000)
        refuse_sound(fmt::format("the sound has a rate of {} Hz", info.samplerate));
    if (info.frames <= 0) refuse_sound("the file holds no sound");
    if (is_compressed(info)) check_compressed_sound(decoder);
    const std::uint64_t frames = std::min<std::uint64_t>(info.frames, most_decoded_bytes);  // Avoids overflow.
    charge(Cost::decoded, frames * info.channels * sizeof(std::int16_t));
}

}  // namespace

Sound::Sound(const Samples& samples) {
    detail::expect((samples.channels == 1 || samples.channels == 2) && samples.rate >= 1000 && samples.rate <= 768'000,
                   "Sound: expected one or two channels, and a rate from 1,000 to 768,000");
    if (std::ssize(samples.values) < samples.channels) return;
    std::string bytes{reinterpret_cast<const char*>(samples.values.data()),
                      samples.values.size() * sizeof(std::int16_t)};
    data_ = std::make_shared<detail::SoundData>(detail::SoundData{std::move(bytes), samples.rate, samples.channels});
}

std::chrono::microseconds Sound::duration() const {
    if (!data_) return {};
    const detail::SoundDecoder decoder{*this};
    return std::chrono::microseconds{decoder.info().frames * std::micro::den / decoder.info().samplerate};
}

int Sound::rate() const { return data_ ? detail::SoundDecoder{*this}.info().samplerate : 0; }

Samples Sound::decode() const {
    if (!data_) return {};
    detail::SoundDecoder decoder{*this};
    Samples samples{.rate = decoder.info().samplerate, .channels = decoder.channels()};
    while (decoder.decode(4096, samples.values) > 0) continue;
    return samples;
}

bool Sound::operator==(const Sound& other) const {
    return data_ == other.data_ || (data_ && other.data_ && *data_ == *other.data_);
}

Result<Sound> load_sound(const std::filesystem::path& file) {
    return catching_within_limits(file, [&]() -> Result<Sound> {
        Result<std::string> bytes = read_file(file);
        if (!bytes) return bytes.error();
        charge(Cost::decoded, bytes->size());
        Sound sound;
        sound.data_ = std::make_shared<detail::SoundData>(detail::SoundData{std::move(*bytes)});
        check_sound(sound, sound.data_->bytes);
        return sound;
    });
}

}  // namespace skewfall
