#include <algorithm>
#include <cmath>

#include <skewfall/audio/detail/music_player.hpp>

namespace skewfall::detail {

void MusicPlayer::play(const Music& music, std::int64_t first_frame) {
    layers_.clear();
    for (const MusicLayer& layer : music.layers) layers_.emplace_back(al_, layer);
    loop_start_ = music.loop_start;
    start_at(first_frame);
}

void MusicPlayer::fade_to(const Music& music) {
    auto wanted = music.layers.begin();
    for (Layer& layer : layers_) layer.wanted = *wanted++;
    fade_left_ = music.fade;
    fade({});
}

void MusicPlayer::fade(std::chrono::duration<float> passed) {
    const float share = passed < fade_left_ ? passed / fade_left_ : 1;
    fade_left_ -= std::min(passed, fade_left_);
    for (Layer& layer : layers_) {
        layer.gain = std::lerp(layer.gain, layer.wanted.volume, share);
        layer.stream.set_gain(layer.gain);
    }
}

void MusicPlayer::refill() {
    bool ran_dry = false;
    for (Layer& layer : layers_) ran_dry = layer.stream.refill() || ran_dry;
    // Streams that ran dry have each resumed at a different moment.
    if (ran_dry && layers_.size() > 1) start_at(position().value_or(0));
}

std::optional<std::int64_t> MusicPlayer::position() const {
    return layers_.empty() ? std::nullopt : layers_.front().stream.position();
}

void MusicPlayer::start_at(std::int64_t frame) {
    std::vector<ALuint> sources;
    for (Layer& layer : layers_) {
        layer.stream.set_gain(layer.gain);
        layer.stream.prepare(layer.wanted.sound, loop_start_, 1, frame);
        sources.push_back(layer.stream.source());
    }
    // One call starts them all on the same sample.
    if (!sources.empty()) al_.play_sources(static_cast<ALsizei>(sources.size()), sources.data());
}

}  // namespace skewfall::detail
