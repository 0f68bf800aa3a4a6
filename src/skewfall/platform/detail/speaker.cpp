#include <algorithm>

#include <al.h>
#include <alc.h>
#include <alext.h>

#include <skewfall/platform/detail/sound_drivers.hpp>
#include <skewfall/platform/detail/speaker.hpp>

namespace skewfall::detail {
namespace {

template <class Function> Function alc_extension(const char* name) {
    return reinterpret_cast<Function>(alcGetProcAddress(nullptr, name));
}

ALCdevice* open_output(SoundOutput output) {
    if (output == SoundOutput::device) {
        hush_sound_libraries();
        return alcOpenDevice(nullptr);
    }
    const auto open = alc_extension<LPALCLOOPBACKOPENDEVICESOFT>("alcLoopbackOpenDeviceSOFT");
    return open != nullptr ? open(nullptr) : nullptr;
}

ALCcontext* create_mixer(ALCdevice* device, SoundOutput output) {
    // Headphones would otherwise turn on HRTF, which colours a sound that comes from nowhere in particular.
    std::array<ALCint, 11> attributes{ALC_OUTPUT_LIMITER_SOFT,
                                      ALC_TRUE,
                                      ALC_HRTF_SOFT,
                                      ALC_FALSE,
                                      ALC_FREQUENCY,
                                      Speaker::loopback_rate,
                                      ALC_FORMAT_CHANNELS_SOFT,
                                      ALC_STEREO_SOFT,
                                      ALC_FORMAT_TYPE_SOFT,
                                      ALC_FLOAT_SOFT};
    if (output == SoundOutput::device) attributes[4] = 0;  // It knows its own format.
    return alcCreateContext(device, attributes.data());
}

void attach(ALuint voice, ALuint buffer) {
    alSourceStop(voice);
    alSourcei(voice, AL_BUFFER, static_cast<ALint>(buffer));
}

bool is_idle(ALuint voice) {
    ALint state = 0;
    alGetSourcei(voice, AL_SOURCE_STATE, &state);
    return state != AL_PLAYING;
}

}  // namespace

SoundBuffer::SoundBuffer(const Samples& samples) {
    if (samples.values.empty()) return;
    alGenBuffers(1, &name_);
    alBufferData(name_, samples.channels == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16, samples.values.data(),
                 static_cast<ALsizei>(std::span{samples.values}.size_bytes()), samples.rate);
}

SoundBuffer::~SoundBuffer() {
    if (name_ != 0) alDeleteBuffers(1, &name_);
}

struct Speaker::Device {
    std::unique_ptr<ALCdevice, decltype(&alcCloseDevice)> output{nullptr, alcCloseDevice};
    std::unique_ptr<ALCcontext, decltype(&alcDestroyContext)> mixer{nullptr, alcDestroyContext};
};

std::unique_ptr<Speaker> Speaker::open(SoundOutput output) {
    auto device = std::make_unique<Device>();
    device->output.reset(open_output(output));
    if (device->output) device->mixer.reset(create_mixer(device->output.get(), output));
    if (!device->mixer || alcMakeContextCurrent(device->mixer.get()) == ALC_FALSE) return nullptr;
    return std::unique_ptr<Speaker>{new Speaker{std::move(device)}};
}

Speaker::Speaker(std::unique_ptr<Device> device) : device_{std::move(device)} {
    alGenSources(static_cast<ALsizei>(voices_.size()), voices_.data());
    alGenSources(1, &music_);
    alSourcei(music_, AL_LOOPING, AL_TRUE);
}

Speaker::~Speaker() {
    alDeleteSources(static_cast<ALsizei>(voices_.size()), voices_.data());
    alDeleteSources(1, &music_);
    alcMakeContextCurrent(nullptr);
}

void Speaker::play(const SoundBuffer& sound, float gain, float pitch) {
    if (sound.name() == 0 || gain <= 0) return;
    // From the first idle voice, or else the oldest.
    const auto idle = static_cast<std::size_t>(std::ranges::find_if(voices_, is_idle) - voices_.begin());
    const std::span rest = std::span{voices_}.subspan(idle % voices_.size());
    std::ranges::rotate(rest, rest.begin() + 1);

    const ALuint voice = voices_.back();
    attach(voice, sound.name());
    alSourcef(voice, AL_GAIN, gain);
    alSourcef(voice, AL_PITCH, pitch);
    alSourcePlay(voice);
}

void Speaker::stop_effects() {
    for (const ALuint voice : voices_) attach(voice, 0);
}

void Speaker::loop(const SoundBuffer& music) const {
    attach(music_, music.name());
    if (music.name() != 0) alSourcePlay(music_);
}

void Speaker::set_music_gain(float gain) const { alSourcef(music_, AL_GAIN, gain); }

void Speaker::render(std::span<float> frames) {
    alc_extension<LPALCRENDERSAMPLESSOFT>("alcRenderSamplesSOFT")(device_->output.get(), frames.data(),
                                                                  static_cast<ALCsizei>(frames.size() / 2));
}

}  // namespace skewfall::detail
