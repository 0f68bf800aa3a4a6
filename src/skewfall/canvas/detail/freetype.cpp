#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <new>

#include <skewfall/canvas/detail/freetype.hpp>

namespace skewfall::detail {
namespace {

/// Precedes each block, since FreeType does not say how large a block is when it frees it.
struct alignas(std::max_align_t) BlockHeader {
    std::size_t size;
};

}  // namespace

FreeType::FreeType(std::size_t most_bytes) : bytes_left_{most_bytes} {
    if (FT_New_Library(&memory_, &library_) != 0) throw std::bad_alloc{};
    FT_Add_Default_Modules(library_);
}

void* FreeType::allocate(FT_Memory memory, long size) {
    std::size_t& left = static_cast<FreeType*>(memory->user)->bytes_left_;
    const std::size_t whole = sizeof(BlockHeader) + static_cast<std::size_t>(size);
    auto* const header = whole <= left ? static_cast<BlockHeader*>(std::malloc(whole)) : nullptr;
    if (header == nullptr) return nullptr;
    left -= header->size = whole;
    return header + 1;
}

void FreeType::release(FT_Memory memory, void* block) {
    if (block == nullptr) return;
    BlockHeader* const header = static_cast<BlockHeader*>(block) - 1;
    static_cast<FreeType*>(memory->user)->bytes_left_ += header->size;
    std::free(header);
}

void* FreeType::reallocate(FT_Memory memory, long old_size, long new_size, void* block) {
    void* const moved = allocate(memory, new_size);
    if (moved == nullptr || block == nullptr) return moved;
    std::memcpy(moved, block, static_cast<std::size_t>(std::min(old_size, new_size)));
    release(memory, block);
    return moved;
}

}  // namespace skewfall::detail
