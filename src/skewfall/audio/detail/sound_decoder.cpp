#include <algorithm>
#include <cmath>
#include <cstdio>
#include <numeric>

#include <skewfall/audio/detail/sound_decoder.hpp>

namespace skewfall::detail {
namespace {

std::int16_t sample_of_level(float level) {
    return static_cast<std::int16_t>(std::isnan(level) ? 0
                                                       : std::lround(std::clamp(level * 32768, -32768.0f, 32767.0f)));
}

}  // namespace

SoundDecoder::SoundDecoder(const Sound& sound) : data_{sound.data_} {
    if (data_->raw_rate != 0)
        info_ = {.samplerate = data_->raw_rate,
                 .channels = data_->raw_channels,
                 .format = int{SF_FORMAT_RAW} | SF_FORMAT_PCM_16 | SF_ENDIAN_CPU};
    SF_VIRTUAL_IO callbacks{.get_filelen = length, .seek = seek, .read = read, .tell = tell};
    file_ = sf_open_virtual(&callbacks, SFM_READ, &info_, this);
}

SoundDecoder::~SoundDecoder() {
    if (file_ != nullptr) sf_close(file_);
}

std::int64_t SoundDecoder::decode(std::int64_t frames, std::vector<std::int16_t>& values) {
    // Only the stated length was checked against the limits, so later frames are left out.
    frames = std::min(frames, info_.frames - frame_);
    levels_.resize(static_cast<std::size_t>(frames * info_.channels));
    frames = sf_readf_float(file_, levels_.data(), frames);
    const int merged = info_.channels / channels();
    for (auto level = levels_.begin(); level < levels_.begin() + frames * info_.channels; level += merged)
        values.push_back(sample_of_level(std::accumulate(level, level + merged, 0.0f) / static_cast<float>(merged)));
    frame_ += frames;
    return frames;
}

bool SoundDecoder::go_to(std::int64_t frame) {
    frame_ = std::max<std::int64_t>(sf_seek(file_, frame, SEEK_SET), 0);
    return frame_ == frame;
}

bool SoundDecoder::lacks_wav_data() {
    // A program that wrote to a pipe could not go back to give the size, and left a huge one.
    constexpr unsigned unknown_size = 0x7fff0000;
    SF_CHUNK_INFO chunk{.id = "data", .id_size = 4};
    const SF_CHUNK_ITERATOR* const found = sf_get_chunk_iterator(file_, &chunk);
    if (found == nullptr || sf_get_chunk_size(found, &chunk) != 0) return false;
    if (chunk.datalen == 0 || chunk.datalen >= unknown_size) return false;
    std::string body(std::min<std::size_t>(chunk.datalen, data_->bytes.size()), '\0');
    chunk = {.datalen = static_cast<unsigned>(body.size()), .data = body.data()};
    read_past_end_ = false;
    sf_get_chunk_data(found, &chunk);
    return read_past_end_;
}

sf_count_t SoundDecoder::seek(sf_count_t offset, int origin, void* self) {
    const sf_count_t from = origin == SEEK_SET ? 0 : origin == SEEK_CUR ? tell(self) : length(self);
    return of(self).position_ = from + std::clamp(offset, -from, length(self) - from);
}

sf_count_t SoundDecoder::read(void* out, sf_count_t wanted, void* self) {
    const auto count = static_cast<sf_count_t>(of(self).data_->bytes.copy(static_cast<char*>(out), wanted, tell(self)));
    of(self).position_ += count;
    if (count < wanted) of(self).read_past_end_ = true;
    return count;
}

}  // namespace skewfall::detail
