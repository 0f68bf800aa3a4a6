#pragma once

#include <memory>

#include <al.h>
#include <alc.h>

namespace skewfall::detail {

/// OpenAL's functions. The library chooses a sound system once, at its first call, and skips any server that is
/// not running then. So on Linux it is loaded at run time, and loading it again makes it choose again.
class OpenAl {
public:
    /// Null if the library is not installed.
    [[nodiscard]] static std::unique_ptr<OpenAl> load();

    /// Keeps the library, and so its choice of sound system, until the program ends.
    static void keep_loaded();

private:
    struct Unload {
        void operator()(void* library) const;
    };

    explicit OpenAl(void* library) : library_{library} {}
    [[nodiscard]] void* find(const char* name) const;

    std::unique_ptr<void, Unload> library_;

public:
#ifdef __linux__
// NOLINTNEXTLINE(bugprone-macro-parentheses): `member` is declared here.
#define SKEWFALL_OPENAL(member, name) decltype(&(name)) member = reinterpret_cast<decltype(&(name))>(find(#name))
#else
#define SKEWFALL_OPENAL(member, name) decltype(&(name)) member = &(name)
#endif
    SKEWFALL_OPENAL(open_device, alcOpenDevice);
    SKEWFALL_OPENAL(close_device, alcCloseDevice);
    SKEWFALL_OPENAL(create_context, alcCreateContext);
    SKEWFALL_OPENAL(destroy_context, alcDestroyContext);
    SKEWFALL_OPENAL(make_context_current, alcMakeContextCurrent);
    SKEWFALL_OPENAL(get_proc_address, alcGetProcAddress);
    SKEWFALL_OPENAL(get_device_string, alcGetString);
    SKEWFALL_OPENAL(get_device_integers, alcGetIntegerv);
    SKEWFALL_OPENAL(gen_buffers, alGenBuffers);
    SKEWFALL_OPENAL(delete_buffers, alDeleteBuffers);
    SKEWFALL_OPENAL(buffer_data, alBufferData);
    SKEWFALL_OPENAL(gen_sources, alGenSources);
    SKEWFALL_OPENAL(delete_sources, alDeleteSources);
    SKEWFALL_OPENAL(source_i, alSourcei);
    SKEWFALL_OPENAL(source_f, alSourcef);
    SKEWFALL_OPENAL(get_source_i, alGetSourcei);
    SKEWFALL_OPENAL(queue_buffers, alSourceQueueBuffers);
    SKEWFALL_OPENAL(unqueue_buffers, alSourceUnqueueBuffers);
    SKEWFALL_OPENAL(source_play, alSourcePlay);
    SKEWFALL_OPENAL(play_sources, alSourcePlayv);
    SKEWFALL_OPENAL(source_stop, alSourceStop);
#undef SKEWFALL_OPENAL
};

}  // namespace skewfall::detail
