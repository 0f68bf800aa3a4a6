#pragma once

#include <cstddef>

namespace skewfall::test {

/// How often this thread has called `new`. Link test_allocations to use it.
[[nodiscard]] std::size_t allocations();

}  // namespace skewfall::test
