#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <sndfile.h>

#include <skewfall/audio/sound.hpp>

namespace skewfall::detail {

struct SoundData {
    std::string bytes;
    int raw_rate = 0;  ///< If not zero, `bytes` are bare samples and not a file.
    int raw_channels = 0;

    bool operator==(const SoundData&) const = default;
};

/// libsndfile, reading a Sound from memory.
class SoundDecoder {
public:
    /// `sound` must not be silence.
    explicit SoundDecoder(const Sound& sound);
    SoundDecoder(const SoundDecoder&) = delete;
    SoundDecoder& operator=(const SoundDecoder&) = delete;
    ~SoundDecoder();

    [[nodiscard]] bool is_open() const { return file_ != nullptr; }
    [[nodiscard]] const SF_INFO& info() const { return info_; }
    /// The channel count that `decode` produces.
    [[nodiscard]] int channels() const { return info_.channels == 2 ? 2 : 1; }

    /// Appends up to `frames` more frames to `values`, and returns how many there were.
    std::int64_t decode(std::int64_t frames, std::vector<std::int16_t>& values);
    /// False if that frame cannot be reached.
    bool go_to(std::int64_t frame);

    /// The bytes after those that libsndfile last read.
    [[nodiscard]] std::string_view unread() const { return std::string_view{data_->bytes}.substr(position_); }

    /// Whether a WAV ends before its "data" chunk does. libsndfile would play what there is, and report nothing.
    [[nodiscard]] bool lacks_wav_data();

private:
    // libsndfile's callbacks.
    static SoundDecoder& of(void* self) { return *static_cast<SoundDecoder*>(self); }
    static sf_count_t length(void* self) { return std::ssize(of(self).data_->bytes); }
    static sf_count_t tell(void* self) { return of(self).position_; }
    static sf_count_t seek(sf_count_t offset, int origin, void* self);
    static sf_count_t read(void* out, sf_count_t wanted, void* self);

    std::shared_ptr<const SoundData> data_;
    sf_count_t position_ = 0;
    bool read_past_end_ = false;
    SF_INFO info_{};
    SNDFILE* file_ = nullptr;
    std::int64_t frame_ = 0;
    std::vector<float> levels_;
};

}  // namespace skewfall::detail
