#!/usr/bin/python3
"""Paints the neon theme's backdrop, walls and panel. Needs NumPy and Pillow."""

import random
from pathlib import Path

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

WIDTH, HEIGHT, HORIZON = 1920, 1080, 760
CYAN, PINK, VIOLET = (32, 232, 255), (255, 88, 208), (140, 92, 255)
OVERSAMPLING = 2


def gradient(stops: dict[int, tuple[int, int, int]]) -> Image.Image:
    """The whole picture, with each colour at its y."""
    column = np.stack([np.interp(range(HEIGHT), list(stops), channel) for channel in zip(*stops.values())], axis=1)
    return Image.fromarray(np.rint(column).astype(np.uint8)[:, None]).resize((WIDTH, HEIGHT))


def paint_sun(image: Image.Image, x: int, y: int, radius: int) -> None:
    mask = Image.new("L", (WIDTH * OVERSAMPLING, HEIGHT * OVERSAMPLING))
    draw = ImageDraw.Draw(mask)
    draw.ellipse([OVERSAMPLING * edge for edge in (x - radius, y - radius, x + radius, y + radius)], 255)
    for slit in range(8):
        top = OVERSAMPLING * (y - 40 + slit * 24)
        draw.rectangle((0, top, mask.width, top + OVERSAMPLING * (3 + 2 * slit)), 0)
    image.paste(gradient({y - radius: (255, 214, 96), y + radius // 2: (255, 48, 160)}), mask=mask.reduce(OVERSAMPLING))


def paint_mountains(draw: ImageDraw.ImageDraw, summits: list[tuple[int, int]]) -> None:
    chance = random.Random(2)
    for x, height in summits:
        top, reach = (x, HORIZON - height), height * 1.3
        feet = [(x + reach * share, HORIZON) for share in (-1, chance.uniform(-0.5, -0.2), chance.uniform(0.1, 0.5), 1)]
        draw.polygon(oversampled(top, feet[0], feet[-1]), (4, 4, 20, 255))
        for foot in feet:
            draw.line(oversampled(top, foot), (*VIOLET, 255) if foot in feet[::3] else (64, 44, 140, 255), 4)


def oversampled(*points: tuple[float, float]) -> list[tuple[float, float]]:
    return [(x * OVERSAMPLING, y * OVERSAMPLING) for x, y in points]


def paint_floor(draw: ImageDraw.ImageDraw) -> None:
    for line in range(-40, 41):
        draw.line(oversampled((WIDTH / 2 + line * 44, HORIZON), (WIDTH / 2 + line * 250, HEIGHT)), (*CYAN, 130), 4)
    for distance in range(4, 23, 2):
        y = HORIZON + 1550 / distance - 68
        draw.line(oversampled((0, y), (WIDTH, y)), (*CYAN, 130), 4)
    draw.line(oversampled((0, HORIZON), (WIDTH, HORIZON)), (*PINK, 255), 6)


def backdrop() -> Image.Image:
    image = gradient({0: (2, 3, 14), 420: (10, 8, 40), 640: (40, 12, 70), HORIZON: (104, 22, 104),
                      HORIZON + 1: (16, 8, 46), HEIGHT: (1, 2, 10)})
    chance = random.Random(4)
    for _ in range(260):
        x, y, level = chance.randrange(WIDTH), chance.randrange(110, 560), chance.randrange(70, 200)
        if abs(x - WIDTH // 2) > 540:  # Nearer the well, a star would look like punctuation.
            ImageDraw.Draw(image).rectangle((x, y, x + 1, y + 1), (level * 3 // 4, level, level))
    paint_sun(image, 1690, 600, 150)
    lines = Image.new("RGBA", (WIDTH * OVERSAMPLING, HEIGHT * OVERSAMPLING))
    draw = ImageDraw.Draw(lines)
    paint_mountains(draw, [(190, 230), (20, 150), (380, 130), (1930, 120), (1470, 90), (620, 60)])
    paint_floor(draw)
    lines = lines.reduce(OVERSAMPLING)
    image.paste(lines, mask=lines)
    image = ImageChops.screen(image, image.filter(ImageFilter.GaussianBlur(14)).point(lambda level: level * 0.5))
    # The hints are written along the foot.
    return ImageChops.multiply(image, gradient({900: (255, 255, 255), 1030: (50, 50, 50)}))


def wall() -> Image.Image:
    """A lamp in a dark socket."""
    y, x = np.abs(np.indices((48, 48)) - 23.5)
    diamond = x + y
    glow, core = np.exp(-np.abs(diamond - 15) / 4.5), np.exp(-((diamond - 15) / 2) ** 2)
    light = glow[..., None] * VIOLET + core[..., None] * 110
    rim = (np.maximum(x, y) > 21.5)[..., None] * np.array([26, 16, 64])
    return Image.fromarray(np.clip(light + rim + (18, 10, 48), 0, 255).astype(np.uint8))


def panel() -> Image.Image:
    """A thin line all round, with a bright bracket at each corner."""
    side, border = 4 * 81, 4 * 36
    image = Image.new("RGBA", (side, side), (*CYAN, 0))
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle((0, 0, side - 1, side - 1), 120, outline=(*PINK, 255), width=24)
    for box in [(border - 8, 0, side - border + 7, side), (0, border - 8, side, side - border + 7)]:
        draw.rectangle(box, (*CYAN, 0))
    for near, far in [(0, 11), (side - 12, side - 1)]:
        draw.rectangle((border - 8, near, side - border + 7, far), (*CYAN, 130))
        draw.rectangle((near, border - 8, far, side - border + 7), (*CYAN, 130))
    return image.reduce(4)


if __name__ == "__main__":
    folder = Path(__file__).resolve().parents[2] / "assets/themes/neon"
    backdrop().save(folder / "backdrop.jpg", quality=92, subsampling=0)
    wall().save(folder / "wall.png")
    panel().save(folder / "panel.png")
