// Preloaded into the program, this shows GLFW one gamepad that it has no mapping for, with twelve buttons and a hat.
// FAKE_PAD names a folder that stands for /dev/input. Its event0 is a pipe, to which a test writes `input_event`s.

#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <string>
#include <string_view>

#include <dlfcn.h>
#include <linux/input.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace {

int pad_descriptor = -1;

std::string redirected(const char* path) {
    constexpr std::string_view devices = "/dev/input";
    const char* folder = std::getenv("FAKE_PAD");
    if (folder == nullptr || !std::string_view{path}.starts_with(devices)) return path;
    return std::string{folder} + (path + devices.size());
}

void set_bits(void* bits, int first, int last) {
    for (int bit = first; bit <= last; ++bit) static_cast<std::uint8_t*>(bits)[bit / 8] |= 1U << (bit % 8);
}

void answer(unsigned long request, void* reply) {
    std::memset(reply, 0, _IOC_SIZE(request));
    const auto asks = [request](unsigned long kind) { return _IOC_NR(request) == _IOC_NR(kind); };
    constexpr std::string_view name = "Acme Pad";
    if (asks(EVIOCGID)) *static_cast<input_id*>(reply) = {BUS_USB, 0xACE, 0xACE, 1};
    if (asks(EVIOCGNAME(0))) name.copy(static_cast<char*>(reply), name.size());
    if (asks(EVIOCGBIT(0, 0))) set_bits(reply, EV_KEY, EV_ABS);
    if (asks(EVIOCGBIT(EV_KEY, 0))) set_bits(reply, BTN_GAMEPAD, BTN_GAMEPAD + 11);
    if (asks(EVIOCGBIT(EV_ABS, 0))) set_bits(reply, ABS_HAT0X, ABS_HAT0Y);
}

}  // namespace

// Each has the name of libc's function only for the linker, so that it cannot clash with libc's declaration.
void* fake_opendir(const char* path) asm("opendir");
int fake_open(const char* path, int flags, unsigned mode) asm("open");
int fake_open64(const char* path, int flags, unsigned mode) asm("open64");
int fake_ioctl(int descriptor, unsigned long request, void* argument) asm("ioctl");

void* fake_opendir(const char* path) {
    return reinterpret_cast<decltype(&fake_opendir)>(dlsym(RTLD_NEXT, "opendir"))(redirected(path).c_str());
}

int fake_open(const char* path, int flags, unsigned mode) {
    const std::string file = redirected(path);
    const int descriptor =
        reinterpret_cast<int (*)(const char*, int, ...)>(dlsym(RTLD_NEXT, "open64"))(file.c_str(), flags, mode);
    if (file != path) pad_descriptor = descriptor;
    return descriptor;
}

int fake_open64(const char* path, int flags, unsigned mode) { return fake_open(path, flags, mode); }

int fake_ioctl(int descriptor, unsigned long request, void* argument) {
    if (_IOC_TYPE(request) != 'E' || descriptor != pad_descriptor)
        return static_cast<int>(syscall(SYS_ioctl, descriptor, request, argument));
    answer(request, argument);
    return 0;
}
