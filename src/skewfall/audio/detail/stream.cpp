#include <algorithm>
#include <cmath>
#include <span>

#include <skewfall/audio/detail/stream.hpp>

namespace skewfall::detail {

Stream::Stream(const OpenAl& al) : al_{al} {
    al_.gen_sources(1, &source_);
    al_.gen_buffers(static_cast<ALsizei>(buffers_.size()), buffers_.data());
}

Stream::~Stream() {
    al_.delete_sources(1, &source_);
    al_.delete_buffers(static_cast<ALsizei>(buffers_.size()), buffers_.data());
}

void Stream::prepare(const Sound& sound, std::optional<std::chrono::microseconds> loop_start, float pitch,
                     std::int64_t first_frame) {
    al_.source_stop(source_);
    al_.source_i(source_, AL_BUFFER, 0);

    SoundDecoder& decoder = decoder_.emplace(sound);
    if (first_frame != 0) decoder.go_to(first_frame);
    loops_ = loop_start.has_value();
    const std::chrono::duration<double> loop_seconds = loop_start.value_or(std::chrono::microseconds{0});
    loop_frame_ = std::llround(loop_seconds.count() * decoder.info().samplerate);
    if (loop_frame_ < 0 || loop_frame_ >= decoder.info().frames) loop_frame_ = 0;
    first_queued_ = first_frame;
    buffer_frames_ =
        static_cast<std::int64_t>(buffer_time * decoder.info().samplerate * std::clamp(pitch, 1.0f, 16.0f));
    for (const ALuint buffer : buffers_)
        if (!queue(buffer)) break;
    al_.source_f(source_, AL_PITCH, pitch);
}

bool Stream::refill() {
    if (is_idle()) return false;
    // Read the state first: restarting a source that stopped later would replay its old buffers.
    const bool stopped = source_property(AL_SOURCE_STATE) != AL_PLAYING;
    for (ALint played = source_property(AL_BUFFERS_PROCESSED); played > 0; --played) {
        ALuint buffer = 0;
        al_.unqueue_buffers(source_, 1, &buffer);
        first_queued_ += buffer_frames_;
        queue(buffer);
    }
    if (source_property(AL_BUFFERS_QUEUED) == 0) decoder_.reset();
    else if (stopped) al_.source_play(source_);
    return stopped && !is_idle();
}

std::optional<std::int64_t> Stream::position() const {
    if (!decoder_ || source_property(AL_SOURCE_STATE) != AL_PLAYING) return std::nullopt;
    const std::int64_t played = first_queued_ + source_property(AL_SAMPLE_OFFSET);
    if (played < loop_frame_) return played;
    return loop_frame_ + (played - loop_frame_) % (decoder_->info().frames - loop_frame_);
}

ALint Stream::source_property(ALenum property) const {
    ALint value = 0;
    al_.get_source_i(source_, property, &value);
    return value;
}

bool Stream::queue(ALuint buffer) {
    if (!decoder_) return false;
    values_.clear();
    std::int64_t wanted = buffer_frames_ - decoder_->decode(buffer_frames_, values_);
    for (std::int64_t more = 1; loops_ && wanted > 0 && more > 0; wanted -= more) {
        decoder_->go_to(loop_frame_);
        more = decoder_->decode(wanted, values_);
    }
    if (values_.empty()) return false;
    al_.buffer_data(buffer, decoder_->channels() == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16, values_.data(),
                    static_cast<ALsizei>(std::span{values_}.size_bytes()), decoder_->info().samplerate);
    al_.queue_buffers(source_, 1, &buffer);
    return true;
}

}  // namespace skewfall::detail
