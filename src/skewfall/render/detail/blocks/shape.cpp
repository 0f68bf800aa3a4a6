#include <span>

#include <skewfall/render/detail/blocks/shape.hpp>

namespace skewfall::detail {

void DrawList::clear() {
    counts_.clear();
    first_vertices_.clear();
    no_offsets_.clear();
}

Shape::Shape(const char* label, std::initializer_list<std::uint16_t> triangles, int vertices, std::size_t longest_run)
    : indices_{static_cast<int>(triangles.size())}, vertices_{vertices} {
    std::vector<std::uint16_t> indices;
    for (std::size_t record = 0; record < longest_run; ++record)
        for (const std::uint16_t corner : triangles)
            indices.push_back(static_cast<std::uint16_t>(record * static_cast<std::size_t>(vertices) + corner));
    glBindVertexArray(vertex_array_.name());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, index_buffer_.name());
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span{indices}.size_bytes()), indices.data(),
                 GL_STATIC_DRAW);
    set_label(GL_VERTEX_ARRAY, vertex_array_.name(), label);
    set_label(GL_BUFFER, index_buffer_.name(), label);
}

void Shape::add_run(DrawList& list, std::size_t first, std::size_t count) const {
    if (count == 0) return;
    list.counts_.push_back(static_cast<GLsizei>(count) * indices_);
    list.first_vertices_.push_back(static_cast<GLint>(first) * vertices_);
    list.no_offsets_.push_back(nullptr);
}

void Shape::draw(const DrawList& list) const {
    glBindVertexArray(vertex_array_.name());
    glMultiDrawElementsBaseVertex(GL_TRIANGLES, list.counts_.data(), GL_UNSIGNED_SHORT, list.no_offsets_.data(),
                                  static_cast<GLsizei>(list.counts_.size()), list.first_vertices_.data());
}

}  // namespace skewfall::detail
