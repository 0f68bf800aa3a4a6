#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include <skewfall/render/detail/gl/gl.hpp>
#include <skewfall/render/detail/gl/state_guard.hpp>
#include <skewfall/render/draw_stats.hpp>

namespace skewfall::detail {

/// Memory on the GPU that shaders read by index, through a BufferView.
///
/// Writing into a buffer that the last frame drew from can stall a driver. So a small buffer, which often changes in
/// every frame, keeps a copy here, and `commit` replaces its whole store. A large one is written in place.
class RecordBuffer {
public:
    /// `texel_bytes` is the smallest texel of its views, since the GPU's limit is a number of texels.
    explicit RecordBuffer(const char* label, std::size_t texel_bytes = 16);

    /// Makes room for `bytes`, and for as much of `spare` more as the GPU allows. Returns true if it had to grow, which
    /// loses the contents. Throws Error if the GPU cannot index `bytes`.
    bool reserve(std::size_t bytes, std::size_t spare = 0);

    /// Writes `records` where the `first` of their type belongs.
    template <class T> void write(std::size_t first, std::span<const T> records, DrawStats& stats) {
        write_bytes(first * sizeof(T), std::as_bytes(records), stats);
    }

    /// Call it after writing, before drawing.
    void commit();

    [[nodiscard]] std::size_t capacity() const { return capacity_; }
    [[nodiscard]] const char* label() const { return label_; }
    [[nodiscard]] GLuint name() const { return buffer_.name(); }

private:
    void write_bytes(std::size_t offset, std::span<const std::byte> bytes, DrawStats& stats);

    const char* label_;
    std::size_t most_bytes_;
    GlBuffer buffer_;
    std::size_t capacity_ = 0;
    std::vector<std::byte> copy_;  ///< Empty if it is large.
    bool uncommitted_ = false;
};

/// A RecordBuffer seen as texels of one format.
class BufferView {
public:
    BufferView(const RecordBuffer& buffer, GLenum format);

    void bind(GLuint unit) const { buffer_textures::bind(unit, texture_); }

private:
    GlTexture texture_;
};

}  // namespace skewfall::detail
