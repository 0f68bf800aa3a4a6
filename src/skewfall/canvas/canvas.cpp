#include <algorithm>
#include <cmath>
#include <variant>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <skewfall/canvas/canvas.hpp>
#include <skewfall/canvas/detail/canvas_batch.hpp>
#include <skewfall/canvas/detail/glyph_cache.hpp>
#include <skewfall/canvas/detail/sprite_cache.hpp>
#include <skewfall/render/detail/gl/pass.hpp>
#include <skewfall/render/detail/gl/state_guard.hpp>
#include <skewfall/render/detail/premultiplied.hpp>

namespace skewfall {

using detail::CanvasPaint;
using detail::CanvasVertex;
using detail::glyph_steps;
using detail::premultiplied_vector;

namespace {

/// The outline width that stands for a filled box.
constexpr float whole_band = 1e6f;

/// A box whose plain middle has more pixels than this is split, so that only its rim uses the shape shader.
constexpr float large_middle = 96 * 96;

std::array<glm::vec2, 4> corners_of(const CanvasRect& r) {
    return {{{r.x, r.y}, {r.right(), r.y}, {r.right(), r.bottom()}, {r.x, r.bottom()}}};
}

/// A quad over `area`, whose corners `vertex_at` makes from their positions.
template <class VertexAt>
void add_area(detail::CanvasBatch& batch, CanvasPaint paint, const CanvasRect& area, const VertexAt& vertex_at) {
    std::array<CanvasVertex, 4> corners;
    std::ranges::transform(corners_of(area), corners.begin(), vertex_at);
    batch.add(paint, corners);
}

void add_box(detail::CanvasBatch& batch, const CanvasRect& box, const RectStyle& style) {
    // A box thinner than a pixel is drawn a pixel wide, and proportionally fainter.
    const glm::vec2 size{box.width, box.height};
    const glm::vec2 half = glm::max(size, 1.0f) / 2.0f;
    const float opacity = std::min(size.x, 1.0f) * std::min(size.y, 1.0f);
    const float blur = std::max(style.blur, 0.0f);
    const float radius = std::min({std::max(style.radius, blur), half.x, half.y});
    const glm::vec4 top = premultiplied_vector(style.color) * opacity;
    const glm::vec4 bottom = premultiplied_vector(style.bottom_color.value_or(style.color)) * opacity;
    const glm::vec4 shape{half, radius, style.outline > 0 ? style.outline : whole_band};

    const auto color_at = [&](glm::vec2 at) {
        return top + (bottom - top) * (0.5f + (at.y - box.centre().y) / (2 * (half.y + blur)));
    };
    const auto shaped = [&](glm::vec2 at) {
        return CanvasVertex{at, at - box.centre(), color_at(at), shape, std::max(2 * blur, 1.0f)};
    };

    const auto add_plain = [&](const CanvasRect& area) {
        add_area(batch, top == bottom ? CanvasPaint::flat : CanvasPaint::wash, area,
                 [&](glm::vec2 at) { return CanvasVertex{at, {}, color_at(at), top}; });
    };

    const glm::vec4 edges{box.x, box.y, box.right(), box.bottom()};
    if (radius <= 0 && style.outline <= 0 && edges == glm::round(edges)) {
        add_plain(box);
        return;
    }

    const CanvasRect all = box.grown(blur + 1);
    const CanvasRect middle = box.grown(-(std::max(radius, style.outline + blur) + 1));
    if (middle.width <= 0 || middle.width * middle.height < large_middle) {
        add_area(batch, CanvasPaint::shape, all, shaped);
        return;
    }
    if (style.outline <= 0) add_plain(middle);
    const auto outer = corners_of(all);
    const auto inner = corners_of(middle);
    for (std::size_t i = 0, j = 3; i < 4; j = i++)
        batch.add(CanvasPaint::shape, {shaped(outer[j]), shaped(outer[i]), shaped(inner[i]), shaped(inner[j])});
}

/// A glyph gets its place in the cache only when it is drawn, because the cache may be cleared before then.
struct GlyphMark {
    detail::GlyphKey key;
    glm::vec2 pen;
    float zoom;  ///< One, unless the text is larger than the cache allows.
    Color color;
};

struct BoxMark {
    CanvasRect box;
    RectStyle style;
};

struct SpriteMark {
    SharedSprite sprite;
    CanvasRect rect;
};

struct ImageMark {
    GLuint texture;
    PixelSize size;
    FrameTurn turn;
    CanvasRect rect;
    Color tint;
    Filter filter;
};

struct LineMark {
    glm::vec2 from;
    glm::vec2 to;
    float width;
    Color color;
};

}  // namespace

struct Canvas::Parts {
    void draw(const RadialGradient& gradient) {
        const CanvasRect all{0, 0, static_cast<float>(target.width), static_cast<float>(target.height)};
        const glm::vec2 radii = glm::max(gradient.radii, 0.01f);
        add_area(batch, CanvasPaint::opaque_wash, all, [&](glm::vec2 at) {
            return CanvasVertex{at, (at - gradient.centre) / radii, premultiplied_vector(gradient.inner),
                                premultiplied_vector(gradient.outer)};
        });
    }

    void draw(const BoxMark& mark) { add_box(batch, mark.box, mark.style); }

    void draw(const LineMark& line) {
        const glm::vec2 along = glm::normalize(line.to - line.from);
        const glm::vec2 across{-along.y, along.x};
        const glm::vec2 half{glm::distance(line.from, line.to) / 2, std::max(line.width, 1.0f) / 2};
        const glm::vec4 color = premultiplied_vector(line.color) * std::min(line.width, 1.0f);
        add_area(batch, CanvasPaint::shape, CanvasRect{-half.x, -half.y, 2 * half.x, 2 * half.y}.grown(1),
                 [&](glm::vec2 local) {
                     const glm::vec2 at = (line.from + line.to) / 2.0f + along * local.x + across * local.y;
                     return CanvasVertex{at, local, color, {half, 0, whole_band}, 1};
                 });
    }

    void draw(const SpriteMark& mark) {
        const Texture& texture = *mark.sprite.texture;
        const TexelRect part = mark.sprite.rect.value_or(texture.image.rect());
        draw(ImageMark{sprites.find(mark.sprite.texture, part, stats),
                       {part.width, part.height},
                       mark.sprite.turn,
                       mark.rect,
                       mark.sprite.tint,
                       texture.filter});
    }

    void draw(const ImageMark& mark) {
        const glm::vec2 texels{mark.size.width, mark.size.height};
        const glm::vec2 pixels{mark.rect.width, mark.rect.height};
        // A texel that is N pixels wide gets edges N times sharper than a linear filter's.
        glm::vec2 sharpness =
            glm::max(glm::abs(mark.turn.quarters % 2 == 0 ? pixels : glm::vec2{pixels.y, pixels.x}) / texels, 1.0f);
        if (mark.filter != Filter::crisp) sharpness = glm::vec2{mark.filter == Filter::nearest ? 0.0f : 1.0f};
        std::array<CanvasVertex, 4> corners;
        std::ranges::transform(corners_of(mark.rect), corners.begin(), [&](glm::vec2 at) {
            const glm::vec2 part = mark.turn.source_of((at - glm::vec2{mark.rect.x, mark.rect.y}) / pixels);
            return CanvasVertex{at, part * texels, premultiplied_vector(mark.tint), {texels, sharpness}};
        });
        batch.add(CanvasPaint::image, corners, mark.texture);
    }

    void draw(const GlyphMark& mark) {
        std::optional<detail::CachedGlyph> glyph = glyphs.find(font, mark.key, stats);
        if (!glyph) {
            batch.draw(target, stats);
            glyphs.clear();
            glyph = glyphs.find(font, mark.key, stats);
        }
        if (!glyph) return;

        // The quad ends in the middle of the glyph's clear border, so filtering never reaches a neighbour.
        const glm::vec2 size{glyph->box.width, glyph->box.height};
        add_area(batch, CanvasPaint::shape, CanvasRect{0, 0, size.x, size.y}.grown(-0.5f), [&](glm::vec2 texel) {
            return CanvasVertex{mark.pen + (glm::vec2{glyph->box.x, glyph->box.y} + texel) * mark.zoom,
                                (glm::vec2{glyph->x, glyph->y} + texel) / static_cast<float>(glyphs.side()),
                                premultiplied_vector(mark.color)};
        });
    }

    detail::Font font;
    detail::GlyphCache glyphs;
    detail::SpriteCache sprites;
    detail::CanvasBatch batch;
    std::vector<std::variant<RadialGradient, BoxMark, LineMark, GlyphMark, SpriteMark, ImageMark>> marks;
    std::vector<detail::PlacedGlyph> placed;
    PixelSize target;  ///< This and `stats` belong to the flush in progress.
    DrawStats stats;
};

Canvas::Canvas() {
    detail::expect(detail::gl_is_loaded(), "Canvas: expected a Renderer to have loaded OpenGL");
    const detail::StateGuard guard;
    parts_ = std::make_unique<Parts>();
}

Canvas::Canvas(Canvas&&) noexcept = default;
Canvas& Canvas::operator=(Canvas&&) noexcept = default;
Canvas::~Canvas() = default;

void Canvas::background(const RadialGradient& gradient) {
    RadialGradient opaque = gradient;
    opaque.inner.a = opaque.outer.a = 255;
    parts_->marks.emplace_back(opaque);
}

void Canvas::rect(const CanvasRect& rect, const RectStyle& style) {
    const bool shows = style.color.a > 0 || style.bottom_color.value_or(clear_color).a > 0;
    if (shows && rect.width > 0 && rect.height > 0) parts_->marks.emplace_back(BoxMark{rect, style});
}

void Canvas::line(glm::vec2 from, glm::vec2 to, float width, Color color) {
    if (from != to && width > 0) parts_->marks.emplace_back(LineMark{from, to, width, color});
}

void Canvas::sprite(const SharedSprite& sprite, const CanvasRect& rect) {
    detail::expect(
        !sprite.texture || sprite.texture->image.contains(sprite.rect.value_or(sprite.texture->image.rect())),
        "Canvas::sprite: expected a rectangle inside its texture");
    if (!sprite.texture) this->rect(rect, {.color = sprite.tint});
    else if (rect.width != 0 && rect.height != 0) parts_->marks.emplace_back(SpriteMark{sprite, rect});
}

void Canvas::image(const Offscreen& source, const CanvasRect& rect, Color tint, Filter filter) {
    if (rect.width != 0 && rect.height != 0)
        parts_->marks.emplace_back(
            ImageMark{detail::texture_of(source), source.size(), {.flip_y = true}, rect, tint, filter});
}

void Canvas::set_font(const FontFamily& family) {
    if (family == parts_->font.family) return;
    detail::expect(parts_->marks.empty(), "Canvas::set_font: expected the canvas to have been flushed");
    detail::expect(family.scale >= 0.25f && family.scale <= 2, "Canvas::set_font: expected a scale from 0.25 to 2");
    parts_->font.family = family;
    parts_->glyphs.clear();
}

float Canvas::text(glm::vec2 anchor, std::string_view text, const TextStyle& style) {
    const float width = parts_->font.lay_out(text, style, &parts_->placed);
    if (!(style.size >= 1) || style.color.a == 0) return width;

    const float before = style.align == TextAlign::left ? 0 : style.align == TextAlign::right ? width : width / 2;
    const glm::vec2 start = glm::round(glm::vec2{anchor.x - before, anchor.y});
    const float size = std::min(style.size, detail::GlyphCache::largest_size);
    for (const auto& [glyph, x, of_family] : parts_->placed) {
        const float pen = std::round(x * glyph_steps) / glyph_steps;
        const detail::GlyphKey key{glyph, static_cast<int>(std::lround(size * glyph_steps)),
                                   static_cast<int>(glm::fract(pen) * glyph_steps), style.weight, of_family};
        parts_->marks.emplace_back(
            GlyphMark{key, {start.x + std::floor(pen), start.y}, style.size / size, style.color});
    }
    return width;
}

float Canvas::measure(std::string_view text, const TextStyle& style) const { return parts_->font.lay_out(text, style); }

DrawStats Canvas::flush(PixelSize target) {
    Parts& parts = *parts_;
    parts.target = target;
    parts.stats = {};
    // Clear the marks even if one throws, or it would throw at every flush.
    const std::unique_ptr<Parts, void (*)(Parts*)> clear_marks{&parts, [](Parts* done) { done->marks.clear(); }};
    if (!target.empty() && !parts.marks.empty()) {
        const detail::Pass pass{"canvas"};
        const detail::StateGuard guard;
        parts.glyphs.bind();
        for (const auto& mark : parts.marks) std::visit([&parts](const auto& kind) { parts.draw(kind); }, mark);
        parts.batch.draw(target, parts.stats);
    }
    parts.sprites.drop_unused();
    return parts.stats;
}

DrawStats Canvas::flush(const Offscreen& target) {
    const TargetScope scope{target};
    return flush(target.size());
}

}  // namespace skewfall
