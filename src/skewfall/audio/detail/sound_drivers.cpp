#include <cstdlib>
#include <string_view>

#include <skewfall/audio/audio.hpp>
#include <skewfall/audio/detail/sound_drivers.hpp>

#if defined(__unix__)
#include <dlfcn.h>

namespace skewfall {
namespace {

bool sound_log_wanted() {
    const char* level = std::getenv("ALSOFT_LOGLEVEL");
    return level != nullptr && std::string_view{level} != "0";
}

void ignore_alsa_error(const char* /*file*/, int /*line*/, const char* /*function*/, int /*code*/,
                       const char* /*format*/, ...) {}
void ignore_jack_message(const char* /*message*/) {}

/// The library stays loaded, so that the handler is still set when OpenAL loads it.
template <class Handler> void set_handler(const char* library, const char* setter, Handler* handler) {
    if (void* loaded = dlopen(library, RTLD_LAZY))
        if (void* function = dlsym(loaded, setter)) reinterpret_cast<void (*)(Handler*)>(function)(handler);
}

}  // namespace

void silence_sound_environment() {
    if (sound_log_wanted()) return;
    constexpr int unless_set = 0;
    setenv("ALSOFT_LOGLEVEL", "0", unless_set);
    setenv("PIPEWIRE_DEBUG", "0", unless_set);
    setenv("JACK_NO_START_SERVER", "1", unless_set);
    // PulseAudio has no level below errors, so those few go to the system's log.
    setenv("PULSE_LOG", "0", unless_set);
    setenv("PULSE_LOG_SYSLOG", "1", unless_set);
}

void detail::silence_sound_libraries() {
    if (sound_log_wanted()) return;
    set_handler("libasound.so.2", "snd_lib_error_set_handler", ignore_alsa_error);
    set_handler("libjack.so.0", "jack_set_error_function", ignore_jack_message);
    set_handler("libjack.so.0", "jack_set_info_function", ignore_jack_message);
}

}  // namespace skewfall
#else
void skewfall::silence_sound_environment() {}
void skewfall::detail::silence_sound_libraries() {}
#endif
