#pragma once

#include <csignal>

#include <sys/resource.h>

namespace skewfall::test {

/// While it lives, no file can grow past a few bytes. Check nothing meanwhile: the test's own output may be a file.
class FullDisk {
public:
    FullDisk() {
        getrlimit(RLIMIT_FSIZE, &usual_);
        const rlimit tiny{16, usual_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tiny);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &usual_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    rlimit usual_{};
    void (*handler_)(int) = std::signal(SIGXFSZ, SIG_IGN);
};

}  // namespace skewfall::test
