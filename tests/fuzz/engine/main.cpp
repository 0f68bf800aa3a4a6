// The entry point of libFuzzer. The environment variable SKEWFALL_FUZZ_TARGET names the parser.

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include <skewfall/core/detail/expect.hpp>

#include "fuzz/targets.hpp"

namespace {

const skewfall::test::FuzzTarget& chosen_target() {
    const char* const name = std::getenv("SKEWFALL_FUZZ_TARGET");
    const auto targets = skewfall::test::fuzz_targets();
    const auto found = std::ranges::find(targets, name != nullptr ? name : "", &skewfall::test::FuzzTarget::name);
    skewfall::detail::expect(found != targets.end(),
                             "expected SKEWFALL_FUZZ_TARGET to name a folder of tests/fuzz/inputs");
    return *found;
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    static const skewfall::test::FuzzTarget& target = chosen_target();
    skewfall::test::survive(target, {reinterpret_cast<const char*>(bytes), size});
    return 0;
}
