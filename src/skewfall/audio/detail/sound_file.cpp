#include <algorithm>
#include <cmath>
#include <cstdio>
#include <memory>
#include <new>
#include <numeric>
#include <string_view>
#include <vector>

#include <fmt/core.h>
#include <ogg/ogg.h>
#include <sndfile.h>

#include <skewfall/audio/detail/sound_file.hpp>
#include <support/files.hpp>
#include <support/limits.hpp>
#include <support/load_scope.hpp>

namespace skewfall::detail {
namespace {

[[noreturn]] void refuse_sound(std::string message, std::string remedy = "export it again, as WAV or Ogg Vorbis") {
    throw Error{{.message = std::move(message), .remedy = std::move(remedy)}};
}

/// libsndfile, reading from memory.
class SoundDecoder {
public:
    /// `bytes` must outlive this.
    explicit SoundDecoder(std::string_view bytes) : bytes_{bytes} {
        SF_VIRTUAL_IO callbacks{.get_filelen = length, .seek = seek, .read = read, .tell = tell};
        file_ = sf_open_virtual(&callbacks, SFM_READ, &info_, this);
    }
    SoundDecoder(const SoundDecoder&) = delete;
    SoundDecoder& operator=(const SoundDecoder&) = delete;
    ~SoundDecoder() {
        if (file_ != nullptr) sf_close(file_);
    }

    /// Null if the bytes could not be opened.
    [[nodiscard]] SNDFILE* file() const { return file_; }
    [[nodiscard]] const SF_INFO& info() const { return info_; }

    /// Whether a WAV ends before its "data" chunk does. libsndfile would play what there is, and report nothing.
    [[nodiscard]] bool lacks_wav_data() {
        // A program that wrote to a pipe could not go back to give the size, and left a huge one.
        constexpr unsigned unknown_size = 0x7fff0000;
        SF_CHUNK_INFO chunk{.id = "data", .id_size = 4};
        const SF_CHUNK_ITERATOR* const found = sf_get_chunk_iterator(file_, &chunk);
        if (found == nullptr || sf_get_chunk_size(found, &chunk) != 0) return false;
        if (chunk.datalen == 0 || chunk.datalen >= unknown_size) return false;
        std::string body(std::min<std::size_t>(chunk.datalen, bytes_.size()), '\0');
        chunk = {.datalen = static_cast<unsigned>(body.size()), .data = body.data()};
        read_past_end_ = false;
        sf_get_chunk_data(found, &chunk);
        return read_past_end_;
    }

private:
    static SoundDecoder& of(void* self) { return *static_cast<SoundDecoder*>(self); }
    static sf_count_t length(void* self) { return std::ssize(of(self).bytes_); }
    static sf_count_t tell(void* self) { return of(self).position_; }

    static sf_count_t seek(sf_count_t offset, int origin, void* self) {
        const sf_count_t from = origin == SEEK_SET ? 0 : origin == SEEK_CUR ? tell(self) : length(self);
        return of(self).position_ = from + std::clamp(offset, -from, length(self) - from);
    }

    static sf_count_t read(void* out, sf_count_t wanted, void* self) {
        const auto count = static_cast<sf_count_t>(of(self).bytes_.copy(static_cast<char*>(out), wanted, tell(self)));
        of(self).position_ += count;
        if (count < wanted) of(self).read_past_end_ = true;
        return count;
    }

    std::string_view bytes_;
    sf_count_t position_ = 0;
    bool read_past_end_ = false;
    SF_INFO info_{};
    SNDFILE* file_ = nullptr;
};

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

void check_sound(std::string_view bytes) {
    // Sounds are decoded whole, and this many minutes of stereo take 200 MB.
    constexpr sf_count_t most_ogg_minutes = 20;

    if (bytes.empty()) refuse_sound("the file is empty");
    const bool is_ogg = bytes.starts_with("OggS");
    if (is_ogg) check_ogg_pages(bytes);
    SoundDecoder decoder{bytes};
    if (decoder.file() == nullptr) refuse_sound(fmt::format("the sound cannot be decoded ({})", sf_strerror(nullptr)));
    if (decoder.lacks_wav_data()) refuse_sound("the sound is cut short");

    const SF_INFO& info = decoder.info();
    if (info.samplerate < 1000 || info.samplerate > 768'000)
        refuse_sound(fmt::format("the sound has a rate of {} Hz", info.samplerate));
    if (info.frames <= 0) refuse_sound("the file holds no sound");
    if (is_ogg && info.frames > most_ogg_minutes * 60 * info.samplerate)
        refuse_sound(fmt::format("this Ogg file lasts more than {} minutes", most_ogg_minutes), "shorten it");
    const std::uint64_t frames = std::min<std::uint64_t>(info.frames, most_decoded_bytes);  // So as not to overflow.
    charge(Cost::decoded, frames * info.channels * sizeof(std::int16_t));
}

std::int16_t sample_of_level(float level) {
    return static_cast<std::int16_t>(std::isnan(level) ? 0
                                                       : std::lround(std::clamp(level * 32768, -32768.0f, 32767.0f)));
}

}  // namespace

Result<SoundFile> SoundFile::read(const std::filesystem::path& file) {
    return within_limits(file, [&] { return read_checked(file); });
}

Result<SoundFile> SoundFile::read_checked(const std::filesystem::path& file) {
    Result<std::string> bytes = read_file(file);
    if (!bytes) return bytes.error();
    charge(Cost::decoded, bytes->size());
    return catching_for(file, [&]() -> Result<SoundFile> {
        check_sound(*bytes);
        return SoundFile{std::move(*bytes)};
    });
}

Samples SoundFile::decode(const std::function<bool()>& abandoned) const {
    constexpr sf_count_t frames_at_once = 4096;
    const SoundDecoder decoder{bytes_};
    if (decoder.file() == nullptr) return {};
    const SF_INFO& info = decoder.info();
    Samples samples{.rate = info.samplerate, .channels = info.channels == 2 ? 2 : 1};
    const int merged = info.channels / samples.channels;
    samples.values.reserve(info.frames * samples.channels);
    std::vector<float> levels(frames_at_once * info.channels);
    // Only the stated length was charged, so what lies beyond it is left out.
    for (sf_count_t left = info.frames; left > 0 && (!abandoned || !abandoned()); left -= frames_at_once) {
        const sf_count_t frames = sf_readf_float(decoder.file(), levels.data(), std::min(left, frames_at_once));
        for (auto level = levels.begin(); level < levels.begin() + frames * info.channels; level += merged)
            samples.values.push_back(
                sample_of_level(std::accumulate(level, level + merged, 0.0f) / static_cast<float>(merged)));
    }
    return samples;
}

}  // namespace skewfall::detail
