#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <vector>

#include <skewfall/render/detail/gl/gl.hpp>

namespace skewfall::detail {

/// Runs of records to draw, in order.
class DrawList {
public:
    void clear();
    [[nodiscard]] bool empty() const { return counts_.empty(); }

private:
    friend class Shape;

    std::vector<GLsizei> counts_;
    std::vector<GLint> first_vertices_;
    std::vector<const void*> no_offsets_;
};

/// The triangles that each record of one kind becomes. There are no vertex attributes: the shader finds its record
/// and corner from gl_VertexID, which is far quicker than instancing for shapes this small.
class Shape {
public:
    Shape(const char* label, std::initializer_list<std::uint16_t> triangles, int vertices, std::size_t longest_run);

    /// Appends a run of at most `longest_run` records.
    void add_run(DrawList& list, std::size_t first, std::size_t count) const;
    /// One draw call.
    void draw(const DrawList& list) const;

private:
    GlVertexArray vertex_array_;
    GlBuffer index_buffer_;
    int indices_;
    int vertices_;
};

}  // namespace skewfall::detail
