#include <cstdio>
#include <cstdlib>

#include <fmt/core.h>

#include <skewfall/core/detail/expect.hpp>

namespace skewfall::detail {

void fail_expectation(const char* message) {
    fmt::print(stderr, "skewfall: bad call: {}\n", message);
    std::abort();
}

}  // namespace skewfall::detail
