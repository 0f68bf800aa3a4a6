#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include <glm/vec2.hpp>

#include <skewfall/canvas/typeface.hpp>
#include <skewfall/core/color.hpp>
#include <skewfall/core/pixels.hpp>
#include <skewfall/render/renderer.hpp>

namespace skewfall {

/// A rectangle in framebuffer pixels; y points down. On whole numbers its edges are sharp.
struct CanvasRect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    [[nodiscard]] constexpr float right() const { return x + width; }
    [[nodiscard]] constexpr float bottom() const { return y + height; }
    [[nodiscard]] constexpr glm::vec2 centre() const { return {x + width / 2, y + height / 2}; }
    /// Larger by `margin` on every side.
    [[nodiscard]] constexpr CanvasRect grown(float margin) const {
        return {x - margin, y - margin, width + 2 * margin, height + 2 * margin};
    }
};

/// How a rectangle is painted. Lengths are in pixels.
struct RectStyle {
    Color color{};
    std::optional<Color> bottom_color{};  ///< Makes a vertical gradient, with `color` at the top.
    float radius = 0;                     ///< The corner radius; at most half the shorter side is used.
    float outline = 0;                    ///< If more than zero, only a band this wide inside the edge is painted.
    float blur = 0;                       ///< The edge fades over this distance each way: a shadow or a glow.
};

/// An elliptical gradient, dithered so that it shows no bands.
struct RadialGradient {
    glm::vec2 centre{0};
    glm::vec2 radii{1};
    Color inner{};              ///< At the centre.
    Color outer = clear_color;  ///< On the ellipse, and in the corners of the rectangle round it.
};

enum class FontWeight : std::uint8_t { regular, semibold, extrabold };
enum class TextAlign : std::uint8_t { left, centre, right };

struct TextStyle {
    float size = 16;  ///< The em, in pixels. Capitals and digits are `cap_height` times as tall.
    FontWeight weight = FontWeight::regular;
    Color color{};
    TextAlign align = TextAlign::left;
    float spacing = 0;     ///< Added between letters, in ems.
    bool tabular = false;  ///< Gives all digits one width, so that a counter does not jitter.
};

/// The height of capitals and digits, in ems.
inline constexpr float cap_height = 0.72f;

/// Draws flat shapes, sprites and text in framebuffer pixels, later ones over earlier ones, in batches.
/// Make a Renderer first, which loads OpenGL; make, use and destroy the canvas with the same context current.
/// Once its glyphs are cached, a frame allocates nothing.
class Canvas {
public:
    Canvas();
    Canvas(Canvas&&) noexcept;
    Canvas& operator=(Canvas&&) noexcept;
    ~Canvas();

    /// Paints the whole target, opaquely, in place of clearing it. It is the cheapest way to cover many pixels.
    void background(const RadialGradient& gradient);
    void rect(const CanvasRect& rect, const RectStyle& style);
    /// A line with square ends that stop at `from` and `to`.
    void line(glm::vec2 from, glm::vec2 to, float width, Color color);

    /// Stretches a sprite over `rect`, with its texture's filter. A negative width or height mirrors it.
    /// Its frame stays on the GPU while it is in use. `flush` throws Error if the GPU cannot hold it.
    void sprite(const SharedSprite& sprite, const CanvasRect& rect);
    void sprite(const Art& art, const Sprite& sprite, const CanvasRect& rect) {
        this->sprite(art.shared(sprite), rect);
    }
    /// As `sprite`, for the picture that `source` holds at the next `flush`. `source` must last until then.
    void image(const Offscreen& source, const CanvasRect& rect, Color tint = {}, Filter filter = Filter::crisp);

    /// Writes all later text in `family`. If that is a change, call it before adding anything, or just after a flush.
    void set_font(const FontFamily& family);
    /// One line of UTF-8 whose baseline begins, is centred or ends at `anchor`. Returns its width.
    /// Bytes that are not UTF-8, and letters that the typeface lacks, show as its box for a missing letter.
    float text(glm::vec2 anchor, std::string_view text, const TextStyle& style);
    /// The width that `text` would return.
    [[nodiscard]] float measure(std::string_view text, const TextStyle& style) const;

    /// Draws all that was added since the last flush on the bound framebuffer, which is `target` pixels in size.
    /// Call it as often as the layers of a frame need. GL's state is left as it was found.
    DrawStats flush(PixelSize target);
    /// As above, but draws on `target`, whichever framebuffer is bound.
    DrawStats flush(const Offscreen& target);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace skewfall
