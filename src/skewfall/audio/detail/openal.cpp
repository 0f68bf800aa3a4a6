#include <skewfall/audio/detail/openal.hpp>

#ifdef __linux__
#include <dlfcn.h>
#endif

namespace skewfall::detail {

#ifdef __linux__
constexpr const char* openal_library = "libopenal.so.1";

std::unique_ptr<OpenAl> OpenAl::load() {
    void* const library = dlopen(openal_library, RTLD_NOW);
    return std::unique_ptr<OpenAl>{library != nullptr ? new OpenAl{library} : nullptr};
}

void OpenAl::keep_loaded() { [[maybe_unused]] static void* const kept = dlopen(openal_library, RTLD_NOW); }
void OpenAl::Unload::operator()(void* library) const { dlclose(library); }
void* OpenAl::find(const char* name) const { return dlsym(library_.get(), name); }
#else
std::unique_ptr<OpenAl> OpenAl::load() { return std::unique_ptr<OpenAl>{new OpenAl{nullptr}}; }
void OpenAl::keep_loaded() {}
void OpenAl::Unload::operator()(void* /*library*/) const {}
#endif

}  // namespace skewfall::detail
