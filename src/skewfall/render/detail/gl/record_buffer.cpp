#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include <skewfall/core/diagnostic.hpp>
#include <skewfall/render/detail/gl/record_buffer.hpp>

namespace skewfall::detail {
namespace {

void bind_to_write(const GlBuffer& buffer) {
    buffer_textures::unbind();
    glBindBuffer(GL_ARRAY_BUFFER, buffer.name());
}

}  // namespace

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
    constexpr std::size_t largest_copied = 32 << 10;
    copy_.assign(capacity_ <= largest_copied ? capacity_ : 0, {});
    uncommitted_ = false;
    bind_to_write(buffer_);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(capacity_), nullptr, GL_DYNAMIC_DRAW);
    return true;
}

void RecordBuffer::write_bytes(std::size_t offset, std::span<const std::byte> bytes, DrawStats& stats) {
    if (bytes.empty()) return;
    stats.upload_bytes += bytes.size();
    if (!copy_.empty()) {
        std::ranges::copy(bytes, copy_.begin() + static_cast<std::ptrdiff_t>(offset));
        uncommitted_ = true;
        return;
    }
    bind_to_write(buffer_);
    glBufferSubData(GL_ARRAY_BUFFER, static_cast<GLintptr>(offset), static_cast<GLsizeiptr>(bytes.size()),
                    bytes.data());
}

void RecordBuffer::commit() {
    if (!std::exchange(uncommitted_, false)) return;
    bind_to_write(buffer_);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(capacity_), copy_.data(), GL_DYNAMIC_DRAW);
}

BufferView::BufferView(const RecordBuffer& buffer, GLenum format) {
    bind(0);
    glTexBuffer(GL_TEXTURE_BUFFER, format, buffer.name());
    set_label(GL_TEXTURE, texture_.name(), buffer.label());
}

}  // namespace skewfall::detail
