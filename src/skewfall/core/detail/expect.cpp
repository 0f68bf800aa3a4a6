#include <cstdlib>

#include <skewfall/core/detail/expect.hpp>
#include <skewfall/core/detail/messages.hpp>

namespace skewfall::detail {

void fail_expectation(const char* message) {
    print_message(std::string{"skewfall: bad call: "} + message);
    std::abort();
}

}  // namespace skewfall::detail
