#include "allocations.hpp"

#include <algorithm>
#include <cstdlib>
#include <new>

namespace {

thread_local std::size_t allocations_made = 0;

}  // namespace

std::size_t skewfall::test::allocations() { return allocations_made; }

// NOLINTBEGIN(*-no-malloc)
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocations_made;
    return std::malloc(std::max<std::size_t>(size, 1));
}

void* operator new(std::size_t size) {
    if (void* memory = operator new(size, std::nothrow)) return memory;
    throw std::bad_alloc{};
}

void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
// NOLINTEND(*-no-malloc)
