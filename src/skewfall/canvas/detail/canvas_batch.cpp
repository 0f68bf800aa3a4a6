#include <cstddef>

#include <skewfall/canvas/detail/canvas_batch.hpp>
#include <skewfall/render/detail/gl/state_guard.hpp>

namespace skewfall::detail {

CanvasBatch::Pass::Pass(const char* defines)
    : program{{"canvas.vert", "canvas.frag", defines}, {"u_glyphs", "u_image"}}, target{program.uniform("u_target")} {}

CanvasBatch::CanvasBatch() : flat_{"#define FLAT"}, wash_{"#define WASH"}, shape_{""} {
    glBindVertexArray(layout_.name());
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
    const auto attribute = [](GLuint location, GLint floats, std::size_t offset) {
        glEnableVertexAttribArray(location);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes the offset as a pointer.
        const void* const start = reinterpret_cast<void*>(offset);
        glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, sizeof(CanvasVertex), start);
    };
    attribute(0, 4, offsetof(CanvasVertex, position));
    attribute(1, 4, offsetof(CanvasVertex, color));
    attribute(2, 4, offsetof(CanvasVertex, parameters));
    attribute(3, 1, offsetof(CanvasVertex, softness));
}

void CanvasBatch::add(CanvasPaint paint, const std::array<CanvasVertex, 4>& corners, GLuint texture) {
    if (runs_.empty() || runs_.back().paint != paint || runs_.back().texture != texture)
        runs_.push_back({paint, texture, static_cast<GLint>(vertices_.size()), 0});
    vertices_.insert(vertices_.end(), {corners[0], corners[1], corners[2], corners[0], corners[2], corners[3]});
    runs_.back().count += 6;
}

void CanvasBatch::draw(PixelSize target, DrawStats& stats) {
    const std::size_t bytes = vertices_.size() * sizeof(CanvasVertex);
    buffer_textures::unbind();
    glActiveTexture(GL_TEXTURE0);
    glViewport(0, 0, target.width, target.height);
    glBindVertexArray(layout_.name());
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(bytes), vertices_.data(), GL_STREAM_DRAW);

    for (const Run& run : runs_) {
        const Pass* pass = run.paint == CanvasPaint::shape ? &shape_ : run.paint == CanvasPaint::flat ? &flat_ : &wash_;
        if (run.paint == CanvasPaint::image) {
            pass = image_ ? &*image_ : &image_.emplace("#define IMAGE");
            glActiveTexture(GL_TEXTURE1);
            glBindTexture(GL_TEXTURE_2D, run.texture);
            glActiveTexture(GL_TEXTURE0);
        }
        pass->program.use();
        glUniform2f(pass->target, static_cast<float>(target.width), static_cast<float>(target.height));
        (run.paint == CanvasPaint::opaque_wash ? glDisable : glEnable)(GL_BLEND);
        glDrawArrays(GL_TRIANGLES, run.first, run.count);
    }
    stats.draw_calls += runs_.size();
    stats.upload_bytes += bytes;
    vertices_.clear();
    runs_.clear();
}

}  // namespace skewfall::detail
