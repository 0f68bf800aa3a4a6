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

ALCdevice* open_output(const OpenAl& al, SoundOutput output) {
    if (output == SoundOutput::device) {
        silence_sound_libraries();
        return al.open_device(nullptr);
    }
    const auto open = alc_extension<LPALCLOOPBACKOPENDEVICESOFT>(al, "alcLoopbackOpenDeviceSOFT");
    return open != nullptr ? open(nullptr) : nullptr;
}

ALCcontext* create_mixer(const OpenAl& al, ALCdevice* device, SoundOutput output) {
    // Headphones would otherwise turn on HRTF, which colours a sound that comes from nowhere in particular.
    std::array<ALCint, 11> attributes{ALC_OUTPUT_LIMITER_SOFT,
                                      ALC_TRUE,
                                      ALC_HRTF_SOFT,
                                      ALC_FALSE,
                                      ALC_FREQUENCY,
                                      AudioDevice::loopback_rate,
                                      ALC_FORMAT_CHANNELS_SOFT,
                                      ALC_STEREO_SOFT,
                                      ALC_FORMAT_TYPE_SOFT,
                                      ALC_FLOAT_SOFT};
    if (output == SoundOutput::device) attributes[4] = 0;  // It knows its own format.
    return al.create_context(device, attributes.data());
}

std::string default_device_name(const OpenAl& al) {
    al.get_device_string(nullptr, ALC_ALL_DEVICES_SPECIFIER);  // Only listing the devices updates the default.
    const char* const name = al.get_device_string(nullptr, ALC_DEFAULT_ALL_DEVICES_SPECIFIER);
    return name != nullptr ? name : "";
}

ALuint new_sound_buffer(const OpenAl& al, const Samples& samples) {
    if (samples.values.empty()) return 0;
    ALuint buffer = 0;
    al.gen_buffers(1, &buffer);
    al.buffer_data(buffer, samples.channels == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16, samples.values.data(),
                   static_cast<ALsizei>(std::span{samples.values}.size_bytes()), samples.rate);
    return buffer;
}

void attach(const OpenAl& al, ALuint voice, ALuint buffer) {
    al.source_stop(voice);
    al.source_i(voice, AL_BUFFER, static_cast<ALint>(buffer));
}

bool is_idle(const OpenAl& al, ALuint voice) {
    ALint state = 0;
    al.get_source_i(voice, AL_SOURCE_STATE, &state);
    return state != AL_PLAYING;
}

}  // namespace

struct AudioDevice::Device {
    explicit Device(const OpenAl& al) : output{nullptr, al.close_device}, mixer{nullptr, al.destroy_context} {}

    std::unique_ptr<ALCdevice, decltype(&alcCloseDevice)> output;
    std::unique_ptr<ALCcontext, decltype(&alcDestroyContext)> mixer;
    std::optional<std::string> default_name;  ///< As it was on opening. The loopback has none.
};

std::unique_ptr<AudioDevice> AudioDevice::open(SoundOutput output) {
    std::unique_ptr<OpenAl> al = OpenAl::load();
    if (!al) return nullptr;
    auto device = std::make_unique<Device>(*al);
    device->output.reset(open_output(*al, output));
    if (device->output) device->mixer.reset(create_mixer(*al, device->output.get(), output));
    if (!device->mixer || al->make_context_current(device->mixer.get()) == ALC_FALSE) return nullptr;
    if (output == SoundOutput::device) device->default_name = default_device_name(*al);
    // Choosing again while this sound server restarts would take the sound card away from it.
    OpenAl::keep_loaded();
    return std::unique_ptr<AudioDevice>{new AudioDevice{std::move(al), std::move(device)}};
}

AudioDevice::AudioDevice(std::unique_ptr<OpenAl> al, std::unique_ptr<Device> device)
    : al_{std::move(al)}, device_{std::move(device)} {
    al_->gen_sources(static_cast<ALsizei>(voices_.size()), voices_.data());
    al_->gen_sources(1, &music_voice_);
    al_->source_i(music_voice_, AL_LOOPING, AL_TRUE);
}

AudioDevice::~AudioDevice() {
    set_effects({});
    loop({});
    al_->delete_sources(static_cast<ALsizei>(voices_.size()), voices_.data());
    al_->delete_sources(1, &music_voice_);
    al_->make_context_current(nullptr);
}

bool AudioDevice::is_stale() const {
    if (!device_->default_name) return false;
    ALCint connected = ALC_TRUE;
    al_->get_device_integers(device_->output.get(), ALC_CONNECTED, 1, &connected);
    return connected == ALC_FALSE || default_device_name(*al_) != device_->default_name;
}

void AudioDevice::set_effects(std::span<const Samples> effects) {
    for (const ALuint voice : voices_) attach(*al_, voice, 0);
    for (const ALuint buffer : std::exchange(effects_, {})) al_->delete_buffers(1, &buffer);
    for (const Samples& effect : effects) effects_.push_back(new_sound_buffer(*al_, effect));
}

void AudioDevice::play(std::size_t effect, float gain, float pitch) {
    if (effect >= effects_.size() || effects_[effect] == 0 || gain <= 0) return;
    // From the first idle voice, or else the oldest.
    const auto idle =
        std::ranges::find_if(voices_, [this](ALuint voice) { return is_idle(*al_, voice); }) - voices_.begin();
    const std::span rest = std::span{voices_}.subspan(static_cast<std::size_t>(idle) % voices_.size());
    std::ranges::rotate(rest, rest.begin() + 1);

    const ALuint voice = voices_.back();
    attach(*al_, voice, effects_[effect]);
    al_->source_f(voice, AL_GAIN, gain);
    al_->source_f(voice, AL_PITCH, pitch);
    al_->source_play(voice);
}

void AudioDevice::loop(const Samples& music, int start) {
    const ALuint old = std::exchange(music_, new_sound_buffer(*al_, music));
    attach(*al_, music_voice_, music_);
    al_->delete_buffers(1, &old);
    if (music_ == 0) return;
    al_->source_i(music_voice_, AL_SAMPLE_OFFSET, start);
    al_->source_play(music_voice_);
}

void AudioDevice::set_music_gain(float gain) const { al_->source_f(music_voice_, AL_GAIN, gain); }

std::optional<int> AudioDevice::music_position() const {
    ALint frame = 0;
    al_->get_source_i(music_voice_, AL_SAMPLE_OFFSET, &frame);
    return is_idle(*al_, music_voice_) ? std::nullopt : std::optional{frame};
}

void AudioDevice::render(std::span<float> frames) const {
    alc_extension<LPALCRENDERSAMPLESSOFT>(*al_, "alcRenderSamplesSOFT")(device_->output.get(), frames.data(),
                                                                        static_cast<ALCsizei>(frames.size() / 2));
}

}  // namespace skewfall::detail
