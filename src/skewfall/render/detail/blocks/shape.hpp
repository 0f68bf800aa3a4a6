#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <vector>

#include <skewfall/render/detail/gl/program.hpp>

namespace skewfall::detail {

/// Records from `first` up to `end`.
struct Run {
    std::uint32_t first = 0;
    std::uint32_t end = 0;

    bool operator==(const Run&) const = default;
};

/// Appends `run`, or lengthens the last one if it leads straight to it.
inline void add_run(std::vector<Run>& runs, Run run) {
    if (!runs.empty() && runs.back().end == run.first) runs.back().end = run.end;
    else if (run.end > run.first) runs.push_back(run);
}

/// The triangles that each record of one kind becomes. There are no vertex attributes: the shader finds its record
/// and corner from gl_VertexID, which is far quicker than instancing for shapes this small.
///
/// No base vertex is used, since some of Apple's drivers leave it out of gl_VertexID. The indices cover a window of
/// records, and the uniform `first_record` says which window it is.
class Shape {
public:
    Shape(const char* label, std::initializer_list<std::uint32_t> triangles, std::uint32_t vertices)
        : label_{label}, triangles_{triangles}, vertices_{vertices} {}

    /// Grows the indices to serve `records`. Call it before binding any buffer texture.
    void reserve(std::size_t records);
    /// Draws `runs` in order with `program`, which is in use. Returns the number of calls: one, unless they are far
    /// apart or `in_slices`. A software renderer starts on the pixels only when it is flushed, so slices let it work on
    /// those of one while this thread does the vertices of the next.
    std::size_t draw(std::span<const Run> runs, const Program& program, bool in_slices);

private:
    static constexpr std::uint32_t window = 1 << 18;

    const char* label_;
    std::vector<std::uint32_t> triangles_;
    std::uint32_t vertices_;
    std::size_t indexed_ = 0;  ///< Records.
    GlVertexArray vertex_array_;
    GlBuffer index_buffer_;
    std::vector<GLsizei> counts_;
    std::vector<const void*> offsets_;
};

}  // namespace skewfall::detail
