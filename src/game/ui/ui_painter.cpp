#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include <game/ui/ui_painter.hpp>

namespace skewfall::game {
namespace {

constexpr float panel_radius = 12;
constexpr float key_cap_height = 22;
constexpr LabelStyle key_cap_style{.size = 12, .weight = FontWeight::extrabold, .align = TextAlign::centre};

TextStyle fitted_style(const UiPainter& ui, std::string_view words, const LabelStyle& style) {
    TextStyle fitted{.size = ui.px(style.size),
                     .weight = style.weight,
                     .color = faded(style.color, ui.opacity),
                     .align = style.align,
                     .spacing = style.spacing,
                     .tabular = style.tabular};
    // Text shrinks to fit. If it would not fit at half size, it stays large and is truncated.
    const bool too_wide = ui.canvas.measure(words, fitted) > 2 * style.room;
    const float least = std::ceil(fitted.size * (too_wide ? 0.85f : 0.5f));
    while (fitted.size > least && ui.canvas.measure(words, fitted) > style.room) --fitted.size;
    return fitted;
}

/// As many whole letters from the start of `words` as fit in `room`.
std::string_view cut_to_fit(const Canvas& canvas, std::string_view words, const TextStyle& fitted, float room) {
    std::size_t kept = 0;
    for (std::size_t end = 1; end < words.size(); ++end) {
        const bool inside_letter = (static_cast<unsigned char>(words[end]) & 0xc0U) == 0x80U;
        if (inside_letter) continue;
        if (canvas.measure(words.substr(0, end), fitted) > room) break;
        kept = end;
    }
    return words.substr(0, kept);
}

CanvasRect on_whole_pixels(const CanvasRect& rect) {
    const float x = std::round(rect.x);
    const float y = std::round(rect.y);
    return {x, y, std::round(rect.right()) - x, std::round(rect.bottom()) - y};
}

void draw_panel_art(const UiPainter& ui, const CanvasRect& rect, const PanelArt& art) {
    // Texels that are enlarged take a whole number of pixels each.
    const auto texels = static_cast<float>(art.border);
    const float texel = art.width * ui.unit / texels;
    const float wanted = texel > 1 ? std::round(texel) * texels : ui.px(art.width);
    const float border = std::min(wanted, std::floor(std::min(rect.width, rect.height) / 2));
    const std::array xs{rect.x, rect.x + border, rect.right() - border, rect.right()};
    const std::array ys{rect.y, rect.y + border, rect.bottom() - border, rect.bottom()};
    for (std::size_t y = 0; y < 3; ++y) {
        for (std::size_t x = 0; x < 3; ++x) {
            SharedSprite part = art.parts[3 * y + x];
            part.tint = faded(part.tint, ui.opacity);
            ui.canvas.sprite(part, {xs[x], ys[y], xs[x + 1] - xs[x], ys[y + 1] - ys[y]});
        }
    }
}

void draw_edged_panel(const UiPainter& ui, const CanvasRect& rect, Color color) {
    ui.fill(rect, color, panel_radius);
    if (ui.panel_art != nullptr) {
        draw_panel_art(ui, on_whole_pixels(rect), *ui.panel_art);
        return;
    }
    ui.canvas.rect(on_whole_pixels(rect), {.color = faded(ui.colors.panel_edge, ui.opacity),
                                           .bottom_color = faded(ui.colors.panel_edge, ui.opacity / 2),
                                           .radius = panel_radius * ui.unit,
                                           .outline = ui.px(1)});
}

}  // namespace

float interface_unit(const CanvasRect& area) { return std::min(area.height / 720, area.width / 760); }

float UiPainter::px(float units) const { return std::max(std::round(units * unit), 1.0f); }

float UiPainter::text(glm::vec2 anchor, std::string_view words, const LabelStyle& style) const {
    const TextStyle fitted = fitted_style(*this, words, style);
    if (canvas.measure(words, fitted) <= style.room) return canvas.text(glm::round(anchor), words, fitted);
    const std::string_view start = cut_to_fit(canvas, words, fitted, style.room - canvas.measure("…", fitted));
    return canvas.text(glm::round(anchor), std::string{start} + "…", fitted);
}

float UiPainter::measure(std::string_view words, const LabelStyle& style) const {
    return std::min(canvas.measure(words, fitted_style(*this, words, style)), style.room);
}

void UiPainter::caption(glm::vec2 anchor, std::string_view capitals, TextAlign align, float room) const {
    text(anchor, capitals,
         {.size = 11.5f,
          .weight = FontWeight::extrabold,
          .color = colors.dim_text,
          .align = align,
          .spacing = 0.14f,
          .room = room});
}

void UiPainter::label(const CanvasRect& rect, std::string_view words, float size, Color color, float drop,
                      float room) const {
    LabelStyle fitted = bold(size, color, room);
    fitted.align = TextAlign::centre;
    text(rect.centre() + glm::vec2{0, px(drop)}, words, fitted);
}

void UiPainter::fill(const CanvasRect& rect, Color color, float radius_units) const {
    canvas.rect(on_whole_pixels(rect), {.color = faded(color, opacity), .radius = radius_units * unit});
}

void UiPainter::panel(const CanvasRect& rect) const { draw_edged_panel(*this, rect, colors.panel); }

void UiPainter::card(const CanvasRect& rect) const {
    Color solid = mix(colors.background, colors.panel, static_cast<float>(colors.panel.a) / 255);
    solid.a = 255;
    draw_edged_panel(*this, rect, solid);
}

void UiPainter::meter(const CanvasRect& rect, float share, Color color) const {
    fill(rect, faded(colors.text, 0.1f), 2);
    if (share > 0) fill({rect.x, rect.y, rect.width * std::min(share, 1.0f), rect.height}, color, 2);
}

float UiPainter::key_cap(glm::vec2 left, std::string_view label) const {
    const CanvasRect cap =
        on_whole_pixels({left.x, left.y - px(key_cap_height) / 2, key_cap_width(label), px(key_cap_height)});
    const CanvasRect face{cap.x, cap.y, cap.width, cap.height - px(2)};
    fill(cap, mix(colors.background_edge, colors.wall, 0.35f), 5);
    fill(face, mix(colors.background_edge, colors.wall, 0.7f), 5);
    LabelStyle style = key_cap_style;
    style.color = colors.text;
    text(face.centre() + glm::vec2{0, px(style.size) * cap_height / 2}, label, style);
    return cap.width;
}

float UiPainter::key_cap_width(std::string_view label) const {
    return std::max(std::round(measure(label, key_cap_style)) + px(11), px(key_cap_height + 1));
}

}  // namespace skewfall::game
