#include <algorithm>

#include <fmt/core.h>

#include <skewfall/core/diagnostic.hpp>
#include <skewfall/render/detail/gl/record_buffer.hpp>

namespace skewfall::detail {

RecordBuffer::RecordBuffer(const char* label, std::size_t texel_bytes)
    : label_{label}, most_bytes_{static_cast<std::size_t>(gl_integer(GL_MAX_TEXTURE_BUFFER_SIZE)) * texel_bytes} {
    reserve(4096);
    set_label(GL_BUFFER, name(), label);
}

bool RecordBuffer::reserve(std::size_t bytes, std::size_t spare) {
    if (bytes > most_bytes_)
        throw Error{{.message = fmt::format("the scene needs a buffer of {} bytes for its {}, but this GPU allows {}",
                                            bytes, label_, most_bytes_),
                     .remedy = "draw fewer blocks at once"}};
    const std::size_t wanted = std::min(bytes + spare, most_bytes_);
    if (wanted <= capacity_) return false;
    capacity_ = std::clamp(2 * capacity_, wanted, most_bytes_);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(capacity_), nullptr, GL_DYNAMIC_DRAW);
    return true;
}

void RecordBuffer::write_bytes(std::size_t offset, std::span<const std::byte> bytes, DrawStats& stats) {
    if (bytes.empty()) return;
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
    glBufferSubData(GL_ARRAY_BUFFER, static_cast<GLintptr>(offset), static_cast<GLsizeiptr>(bytes.size()),
                    bytes.data());
    stats.upload_bytes += bytes.size();
}

BufferView::BufferView(const RecordBuffer& buffer, GLenum format) {
    bind(0);
    glTexBuffer(GL_TEXTURE_BUFFER, format, buffer.name());
    set_label(GL_TEXTURE, texture_.name(), buffer.label());
}

}  // namespace skewfall::detail
