#include <algorithm>
#include <bit>

#include <skewfall/render/detail/blocks/shape.hpp>
#include <skewfall/render/detail/gl/state_guard.hpp>

namespace skewfall::detail {

void Shape::reserve(std::size_t records) {
    records = std::min<std::size_t>(records, window);
    if (records <= indexed_) return;
    indexed_ = std::bit_ceil(std::max<std::size_t>(records, 1024));
    std::vector<std::uint32_t> indices;
    indices.reserve(indexed_ * triangles_.size());
    for (std::uint32_t record = 0; record < indexed_; ++record)
        for (const std::uint32_t corner : triangles_) indices.push_back(record * vertices_ + corner);

    buffer_textures::unbind();
    glBindVertexArray(vertex_array_.name());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, index_buffer_.name());
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span{indices}.size_bytes()), indices.data(),
                 GL_STATIC_DRAW);
    set_label(GL_VERTEX_ARRAY, vertex_array_.name(), label_);
    set_label(GL_BUFFER, index_buffer_.name(), label_);
}

std::size_t Shape::draw(std::span<const Run> runs, const Program& program, bool in_slices) {
    glBindVertexArray(vertex_array_.name());
    std::size_t calls = 0;
    std::uint32_t start = 0;
    const auto submit = [&] {
        if (counts_.empty()) return;
        program.set("first_record", static_cast<int>(start));
        glMultiDrawElements(GL_TRIANGLES, counts_.data(), GL_UNSIGNED_INT, offsets_.data(),
                            static_cast<GLsizei>(counts_.size()));
        counts_.clear();
        offsets_.clear();
        ++calls;
    };
    constexpr std::uint32_t least_slice = 1500;
    std::uint32_t records = 0;
    for (const Run& run : runs) records += run.end - run.first;
    const std::uint32_t slice = in_slices && records > least_slice ? std::max(least_slice, records / 8) : UINT32_MAX;
    std::uint32_t room = slice;
    for (auto [first, end] : runs) {
        while (first < end) {
            if (first / window * window != start) submit();
            start = first / window * window;
            const std::uint32_t count = std::min(std::min(end, start + window) - first, room);
            counts_.push_back(static_cast<GLsizei>(count * triangles_.size()));
            const std::size_t offset = (first - start) * triangles_.size() * sizeof(std::uint32_t);
            // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes the offset as a pointer.
            offsets_.push_back(reinterpret_cast<const void*>(offset));
            first += count;
            room -= count;
            if (room > 0) continue;
            submit();
            glFlush();
            room = slice;
        }
    }
    submit();
    return calls;
}

}  // namespace skewfall::detail
