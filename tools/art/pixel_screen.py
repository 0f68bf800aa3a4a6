#!/usr/bin/python3
"""Paints the pixel theme's backdrop, walls, well and panel. Needs Pillow."""

import math
import random
from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageDraw

WIDTH, HEIGHT, SHORE = 320, 180, 146
FRAMES, FRAME_MS = 4, 400
SUN = (42, 124, 15)

# From the top. Text is written over the upper bands, so those stay dark.
SKY = ["#1c1234", "#261640", "#341a4a", "#481f52", "#622656", "#822f56", "#a83e52", "#d0584c", "#ec8448"]
SKY_EDGES = [0, 26, 52, 76, 94, 106, 116, 125, 133, SHORE]

BRICK = """
33333331
32222221
22222211
00000000
33313333
22213222
22112222
00000000
"""
BRICK_COLORS = ["#4a2838", "#8a5040", "#b87450", "#dca070"]

# The top left corner of a wooden frame with a brass stud; the rest is mirrored from it.
FRAME = """
..0000
.04403
045402
044401
000000
03210.
"""
FRAME_COLORS = ["#180c20", "#7a4438", "#a86444", "#d8945c", "#f0b848", "#fff0b0"]


def drawing(text: str, colors: list[str]) -> Image.Image:
    rows = text.split()
    image = Image.new("RGBA", (len(rows[0]), len(rows)))
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            if mark != ".":
                ImageDraw.Draw(image).point((x, y), colors[int(mark)])
    return image


def panel() -> Image.Image:
    rows = [row + row[-1] + row[::-1] for row in FRAME.split()]
    return drawing(" ".join(rows + rows[-1:] + rows[::-1]), FRAME_COLORS)


def well() -> Image.Image:
    """Dark stones, each a cell high and two wide, for a board of 10 by 20."""
    chance = random.Random(3)
    image = Image.new("RGB", (160, 320), "#140c1e")
    draw = ImageDraw.Draw(image)
    for row in range(20):
        for left in range(-16 * (row % 2), 160, 32):
            top = 16 * row
            draw.rectangle((left + 1, top + 1, left + 31, top + 15), chance.choice(["#221532", "#271938", "#1e132c"]))
            draw.line((left + 2, top + 1, left + 30, top + 1), "#2f1e42")
            for _ in range(3):
                x, y = left + chance.randrange(3, 27), top + chance.randrange(4, 14)
                draw.line((x, y, x + chance.randrange(3), y), "#190f25")
    return image


def paint_sky(draw: ImageDraw.ImageDraw, frame: int) -> None:
    for band, color in enumerate(SKY):
        top = SKY_EDGES[band]
        draw.rectangle((0, top, WIDTH, SKY_EDGES[band + 1]), color)
        for rise, step in [(1, 2), (2, 2), (3, 4)]:
            draw.point([(x, top - rise) for x in range(rise % 2, WIDTH, step)], color)
    chance = random.Random(5)
    for star in range(70):
        x, y = chance.randrange(WIDTH), chance.randrange(20, 78)
        if abs(x - WIDTH // 2) > 92:  # Nearer the well, a star would look like punctuation.
            draw.point((x, y), ["#f8dcc0", "#a078a0", "#684878", "#a078a0"][(star + frame) % FRAMES])
    x, y, radius = SUN
    draw.ellipse((x - radius - 2, y - radius - 2, x + radius + 2, y + radius + 2), "#f8a850")
    draw.ellipse((x - radius, y - radius, x + radius, y + radius), "#ffdc78")
    for left, top, length in [(8, 100, 40), (48, 114, 30), (250, 88, 46), (284, 106, 40), (-8, 84, 26)]:
        draw.rounded_rectangle((left + 7, top - 3, left + length * 3 // 5, top + 1), 2, "#7c3460")
        draw.rounded_rectangle((left, top, left + length, top + 3), 1, "#7c3460")
        draw.line((left + 2, top + 3, left + length - 3, top + 3), "#e8785c")


def paint_ridge(draw: ImageDraw.ImageDraw, height: Callable[[int], float], foot: int, color: str) -> None:
    for x in range(WIDTH):
        if height(x) >= 1:
            draw.line((x, foot - round(height(x)), x, foot), color)


def peaks(*summits: tuple[int, int, float]) -> Callable[[int], float]:
    """Each summit is its x, its height and its slope."""
    return lambda x: max(top - slope * abs(x - at) for at, top, slope in summits) + math.sin(x * 0.45) * 0.8


def paint_castle(draw: ImageDraw.ImageDraw, left: int, foot: int, frame: int) -> None:
    stone = "#2c1838"
    draw.rectangle((left, foot - 11, left + 26, foot + 6), stone)
    draw.point([(x, foot - 12) for x in range(left, left + 26, 2)], stone)
    for x, height in [(left - 2, 17), (left + 10, 27), (left + 22, 19)]:
        draw.rectangle((x, foot - height, x + 6, foot + 6), stone)
        draw.polygon([(x - 1, foot - height), (x + 3, foot - height - 8), (x + 7, foot - height)], stone)
        draw.line((x + 3, foot - height + 3, x + 3, foot - height + 4), "#ffdc50")
    draw.line((left + 13, foot - 41, left + 13, foot - 34), stone)
    draw.point([(left + 14 + x, foot - 41 + y + (x + frame) // 2 % 2) for x in range(4) for y in range(2)], "#f85c5c")


def paint_lake(draw: ImageDraw.ImageDraw, frame: int) -> None:
    for top, color in [(SHORE, "#8a3a54"), (150, "#642c54"), (157, "#46214a"), (166, "#2e183c")]:
        draw.rectangle((0, top, WIDTH, HEIGHT), color)
    chance = random.Random(8)
    for y in range(SHORE + 1, 168, 2):
        sway = [0, 1, 0, -1][(frame + y // 2) % FRAMES]
        half = (168 - y) // 2 + chance.randrange(3)
        draw.line((SUN[0] - half + 2 * sway, y, SUN[0] + half + sway, y), "#ffc468" if y < 156 else "#d8744c")
        for _ in range(4):
            x = chance.randrange(70, WIDTH)
            draw.line((x + sway, y, x + sway + chance.randrange(3, 9), y), "#a84a58" if y < 156 else "#642c54")


def paint_pine(draw: ImageDraw.ImageDraw, x: int, foot: int, height: int) -> None:
    for row in range(height):
        half = row // 5 + row % 5 * 2 // 3
        draw.line((x - half, foot - height + row, x + half, foot - height + row), "#180e26")


def backdrop(frame: int) -> Image.Image:
    image = Image.new("RGB", (WIDTH, HEIGHT))
    draw = ImageDraw.Draw(image)
    paint_sky(draw, frame)
    far_peaks = peaks((2, 20, 0.6), (92, 25, 0.55), (150, 18, 0.4), (222, 30, 0.6), (312, 26, 0.5))
    paint_ridge(draw, far_peaks, SHORE, "#74305a")
    paint_ridge(draw, peaks((-6, 9, 0.3), (120, 10, 0.2), (284, 24, 0.42)), SHORE, "#48224a")
    paint_castle(draw, 271, SHORE - 21, frame)
    paint_ridge(draw, lambda x: min(20.0, 30 - 0.75 * abs(x - 284)), SHORE, "#2c1838")
    paint_lake(draw, frame)
    paint_ridge(draw, lambda x: 11 + abs(x - 160) / 40 + math.sin(x * 0.07) * 1.5, HEIGHT, "#180e26")
    for x, height in [(3, 40), (14, 28), (72, 19), (246, 20), (256, 27), (304, 25), (316, 38)]:
        paint_pine(draw, x, 170, height)
    return image


if __name__ == "__main__":
    folder = Path(__file__).resolve().parents[2] / "assets/themes/pixel"
    first, *rest = (backdrop(frame).quantize() for frame in range(FRAMES))
    first.save(folder / "backdrop.gif", save_all=True, append_images=rest, duration=FRAME_MS, loop=0)
    drawing(BRICK, BRICK_COLORS).save(folder / "wall.png")
    panel().save(folder / "panel.png")
    well().quantize().save(folder / "well.png", optimize=True)
