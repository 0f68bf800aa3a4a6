#pragma once

#include <cstddef>

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_MODULE_H
#include FT_OUTLINE_H

namespace skewfall::detail {

/// An instance of FreeType, for one thread at a time, that can hold only so much memory. It owns the faces opened in
/// it.
class FreeType {
public:
    explicit FreeType(std::size_t most_bytes);
    FreeType(const FreeType&) = delete;
    FreeType& operator=(const FreeType&) = delete;
    ~FreeType() { FT_Done_Library(library_); }

    [[nodiscard]] FT_Library library() const { return library_; }

private:
    static void* allocate(FT_Memory memory, long size);
    static void release(FT_Memory memory, void* block);
    static void* reallocate(FT_Memory memory, long old_size, long new_size, void* block);

    std::size_t bytes_left_;
    FT_MemoryRec_ memory_{this, allocate, release, reallocate};
    FT_Library library_ = nullptr;
};

}  // namespace skewfall::detail
