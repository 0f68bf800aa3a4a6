#include "heap.hpp"

#include <cstdlib>
#include <new>

namespace {

skewfall::test::Heap heap_so_far;

/// Stands before each allocation.
struct alignas(std::max_align_t) HeapHeader {
    std::size_t size;
};

}  // namespace

skewfall::test::Heap skewfall::test::heap() { return heap_so_far; }

// NOLINTBEGIN(*-no-malloc)
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    auto* header = static_cast<HeapHeader*>(std::malloc(sizeof(HeapHeader) + size));
    if (header == nullptr) return nullptr;
    header->size = size;
    ++heap_so_far.allocations;
    heap_so_far.live_bytes += size;
    return header + 1;
}

void* operator new(std::size_t size) {
    if (void* memory = operator new(size, std::nothrow)) return memory;
    throw std::bad_alloc{};
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    if (memory == nullptr) return;
    HeapHeader* header = static_cast<HeapHeader*>(memory) - 1;
    heap_so_far.live_bytes -= header->size;
    std::free(header);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept { operator delete(memory); }
// NOLINTEND(*-no-malloc)
