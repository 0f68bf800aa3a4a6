#include <algorithm>
#include <array>

#include <fmt/core.h>

#include <skewfall/core/diagnostic.hpp>
#include <skewfall/render/detail/gl/pass.hpp>
#include <skewfall/render/detail/pictures/picture_mirror.hpp>
#include <skewfall/render/offscreen.hpp>

namespace skewfall::detail {
namespace {

constexpr GLuint tiles_unit = 0;
constexpr GLuint tile_source_unit = 1;

Program tile_program(const char* defines, const char* source) {
    return Program{{.vertex = "tile.vert", .fragment = "tile.frag", .defines = defines}, {"tiles", source}};
}

void fill(RecordBuffer& buffer, std::span<const glm::vec4> texels, DrawStats& stats) {
    buffer.reserve(texels.size_bytes());
    buffer.write(0, texels, stats);
    buffer.commit();
}

glm::vec4 corners_round(glm::vec4 corners, std::span<const glm::vec4> tiles) {
    for (std::size_t index = 0; index < tiles.size(); index += 2) {
        const glm::vec4 tile = tiles[index];
        corners = {std::min(corners.x, tile.x), std::min(corners.y, tile.y), std::max(corners.z, tile.z),
                   std::max(corners.w, tile.w)};
    }
    return corners;
}

}  // namespace

TilePainter::TilePainter()
    : plain_{tile_program("#define PLAIN", "code")},
      edged_{tile_program("", "code")},
      pasted_{tile_program("#define PASTED", "drawn")} {}

void TilePainter::paint(const TileBatch& batch, PixelSize target, DrawStats& stats) {
    draw(plain_, batch.plain, target, stats);
    fill(code_, batch.code, stats);
    draw(edged_, batch.edged, target, stats);
}

void TilePainter::paste(const GlTexture& texture, glm::vec4 corners, PixelSize target, DrawStats& stats) {
    bind_texture(tile_source_unit, GL_TEXTURE_2D, texture);
    draw(pasted_, std::array{corners, glm::vec4{0}}, target, stats);
}

void TilePainter::draw(const Program& program, std::span<const glm::vec4> tiles, PixelSize target, DrawStats& stats) {
    if (tiles.empty()) return;
    fill(tiles_, tiles, stats);
    tiles_view_.bind(tiles_unit);
    code_view_.bind(tile_source_unit);
    program.use();
    glUniform2f(program.uniform("target"), static_cast<float>(target.width), static_cast<float>(target.height));
    glBindVertexArray(no_attributes_.name());
    glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(tiles.size() / 2 * 6));
    ++stats.draw_calls;
}

void PictureMirror::draw(const std::shared_ptr<const Picture>& picture, const Camera& camera, PixelSize target,
                         TilePainter& painter, DrawStats& stats) {
    const Pass pass{"picture"};
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    const UserRect seen = visible_rect(camera, target);
    if (picture != picture_ || seen != seen_ || target != size_) {
        picture_ = nullptr;  // In case of an Error.
        const TargetScope scope;
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_.name());
        if (target != size_) resize(target);
        seen_ = seen;
        repaint(*picture, painter, stats);
        picture_ = picture;
    }
    if (corners_.x >= corners_.z) return;
    glEnable(GL_BLEND);
    painter.paste(texture_, corners_, target, stats);
    glDisable(GL_BLEND);
}

void PictureMirror::resize(PixelSize size) {
    const int limit = gl_integer(GL_MAX_TEXTURE_SIZE);
    if (std::max(size.width, size.height) > limit)
        throw Error{{.message = fmt::format("cannot draw regions on a target of {}x{}", size.width, size.height),
                     .remedy = fmt::format("this GPU allows at most {} pixels on a side", limit)}};
    size_ = size;
    bind_texture(tile_source_unit, GL_TEXTURE_2D, texture_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.width, size.height, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.name(), 0);
    set_label(GL_TEXTURE, texture_.name(), "picture");
}

void PictureMirror::repaint(const Picture& picture, TilePainter& painter, DrawStats& stats) {
    constexpr std::array<float, 4> clear{};
    glClearBufferfv(GL_COLOR, 0, clear.data());
    corners_ = {size_.width, size_.height, 0, 0};
    cut_into_tiles(picture, seen_, size_, [&](const TileBatch& batch) {
        corners_ = corners_round(corners_round(corners_, batch.plain), batch.edged);
        painter.paint(batch, size_, stats);
    });
}

}  // namespace skewfall::detail
