#include <cstdio>
#include <cstdlib>

#include <skewfall/core/detail/expect.hpp>

namespace skewfall::detail {

void fail_expectation(const char* message) {
    std::fprintf(stderr, "skewfall: bad call: %s\n", message);
    std::abort();
}

}  // namespace skewfall::detail
