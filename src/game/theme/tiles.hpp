#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include <game/theme/theme.hpp>

// Image operations on tiles: the small pictures on the faces of blocks.
namespace skewfall::game {

[[nodiscard]] Image part_of(const Image& image, TexelRect rect);

/// What `sprite` shows, before its tint, flips and turn. Plain colour is one white pixel.
[[nodiscard]] Image pixels_of(const SharedSprite& sprite);
[[nodiscard]] inline Image first_picture(const SharedClip& clip) { return pixels_of(clip.frames.front().payload); }

/// A tile with a short `side` is taken for pixel art.
[[nodiscard]] Filter usual_filter(int side);
/// With no `filter`, it gets the usual one.
[[nodiscard]] SharedSprite sprite_of(Image tile, std::optional<Filter> filter = {}, std::string source = {});

/// `clip` with each of its pictures redrawn, once however often it shows.
[[nodiscard]] SharedClip redrawn(SharedClip clip, const std::function<Image(Image)>& redraw);

[[nodiscard]] SharedClip tinted(SharedClip clip, Color tint);

/// `image`, shrunk by a whole factor if a side is longer than `longest`.
[[nodiscard]] Image reduced(Image image, int longest);

/// The largest square in the middle of `image`.
[[nodiscard]] Image squared(const Image& image);

/// Whether `image` is a shape on a transparent background, which would not look like a block by itself.
[[nodiscard]] bool is_cut_out(const Image& image);

/// A square `tile` with light and dark edges, which keep it from running into its neighbours.
[[nodiscard]] Image bevelled(Image tile);

/// `cut_out` in the middle of a square, bevelled plate.
[[nodiscard]] Image on_plate(const Image& cut_out, Color plate);

/// Draws `top` over `under`, with its corner at (x, y). It must fit.
void draw_over(Image& under, const Image& top, int x = 0, int y = 0);

/// Whether `image` is grey enough to be tinted.
[[nodiscard]] bool is_grey(const Image& image);

/// The overall colour of `sprite`, bright enough to show against the well. Nothing if it is grey.
[[nodiscard]] std::optional<Color> accent_of(const SharedSprite& sprite);

/// Takes the colour out of pictures, and lightens them all alike, so that a tint shows well on `sample`.
class Desaturator {
public:
    explicit Desaturator(const Image& sample);

    [[nodiscard]] Image operator()(Image image) const;

private:
    std::array<std::uint8_t, 256> levels_{};
};

}  // namespace skewfall::game
