#include <algorithm>
#include <string>
#include <utility>

#include <al.h>
#include <alc.h>
#include <alext.h>

#include <skewfall/audio/detail/audio_device.hpp>
#include <skewfall/audio/detail/openal.hpp>
#include <skewfall/audio/detail/sound_drivers.hpp>

namespace skewfall::detail {
namespace {

template <class Function> Function alc_extension(const OpenAl& al, const char* name) {
    return reinterpret_cast<Function>(al.get_proc_address(nullptr, name));
}

ALCdevice* open_output(const OpenAl& al, AudioOutput output) {
    if (output == AudioOutput::device) {
        silence_sound_libraries();
        return al.open_device(nullptr);
    }
    const auto open = alc_extension<LPALCLOOPBACKOPENDEVICESOFT>(al, "alcLoopbackOpenDeviceSOFT");
    return open != nullptr ? open(nullptr) : nullptr;
}

ALCcontext* create_mixer(const OpenAl& al, ALCdevice* device, AudioOutput output) {
    // Headphones would otherwise turn on HRTF, which distorts sounds that have no position.
    std::array<ALCint, 11> attributes{ALC_OUTPUT_LIMITER_SOFT,
                                      ALC_TRUE,
                                      ALC_HRTF_SOFT,
                                      ALC_FALSE,
                                      ALC_FREQUENCY,
                                      Audio::render_rate,
                                      ALC_FORMAT_CHANNELS_SOFT,
                                      ALC_STEREO_SOFT,
                                      ALC_FORMAT_TYPE_SOFT,
                                      ALC_FLOAT_SOFT};
    if (output == AudioOutput::device) attributes[4] = 0;  // A real device chooses its own format.
    return al.create_context(device, attributes.data());
}

std::string default_device_name(const OpenAl& al) {
    al.get_device_string(nullptr, ALC_ALL_DEVICES_SPECIFIER);  // Only listing the devices updates the default.
    const char* const name = al.get_device_string(nullptr, ALC_DEFAULT_ALL_DEVICES_SPECIFIER);
    return name != nullptr ? name : "";
}

}  // namespace

std::unique_ptr<AudioDevice> AudioDevice::open(AudioOutput output) {
    std::unique_ptr<OpenAl> al = OpenAl::load();
    if (!al) return nullptr;
    std::unique_ptr<AudioDevice> device{new AudioDevice{std::move(al)}};
    return device->start(output) ? std::move(device) : nullptr;
}

bool AudioDevice::start(AudioOutput output) {
    output_.reset(open_output(*al_, output));
    if (output_) mixer_.reset(create_mixer(*al_, output_.get(), output));
    if (!mixer_ || al_->make_context_current(mixer_.get()) == ALC_FALSE) return false;
    if (output == AudioOutput::device) default_name_ = default_device_name(*al_);
    // If OpenAL chose again while this sound server restarts, it would take the sound card from the server.
    OpenAl::keep_loaded();
    constexpr int effects = 16;
    for (int voice = 0; voice < effects; ++voice) streams_.emplace_back(*al_);
    return true;
}

AudioDevice::~AudioDevice() {
    streams_.clear();
    music_.reset();
    if (mixer_) al_->make_context_current(nullptr);
}

bool AudioDevice::is_connected() const {
    ALCint connected = ALC_TRUE;
    if (default_name_) al_->get_device_integers(output_.get(), ALC_CONNECTED, 1, &connected);
    return connected != ALC_FALSE;
}

bool AudioDevice::is_stale() const { return !is_connected() || default_device_name(*al_) != default_name_; }

void AudioDevice::play(const Sound& effect, Voice voice) {
    const auto oldest = streams_.begin();
    const auto idle = std::ranges::find_if(oldest, streams_.end(), &Stream::is_idle);
    streams_.splice(streams_.end(), streams_, idle == streams_.end() ? oldest : idle);
    streams_.back().set_gain(voice.volume);
    streams_.back().prepare(effect, std::nullopt, voice.pitch);
    al_->source_play(streams_.back().source());
}

bool AudioDevice::refill() {
    if (!is_connected()) return false;  // Otherwise all buffers would count as played at once.
    for (Stream& stream : streams_) stream.refill();
    music_->refill();
    return !music_->is_idle() || !std::ranges::all_of(streams_, &Stream::is_idle);
}

void AudioDevice::render(std::span<float> frames) {
    const auto mix = alc_extension<LPALCRENDERSAMPLESSOFT>(*al_, "alcRenderSamplesSOFT");
    for (std::size_t count = 0; !frames.empty(); frames = frames.subspan(count)) {
        count = std::min<std::size_t>(frames.size(), 4096);
        mix(output_.get(), frames.data(), static_cast<ALCsizei>(count / 2));
        music_->fade(std::chrono::duration<float>{static_cast<float>(count) / 2 / Audio::render_rate});
        refill();
    }
}

}  // namespace skewfall::detail
