#!/usr/bin/python3
"""Paints the contrast theme's atlas.png, in which every piece has a pattern of its own. Needs NumPy and Pillow."""

import numpy as np
from PIL import Image

from fields import X, Y, Field, outside_square
from sheet import Look, Rgb, paint_theme, reduced

CELL = 64

# A row's cells, from the left, as theme.xml names them: idle, shine, clear and the side.
IDLE_FRAMES = 4
SHINE_FRAMES = 3
CLEAR_FRAMES = 5


def patterns() -> list[Field]:
    """For each row, the distance out from its mark. The seven after the first two differ most, even when small."""
    x, y, radius = np.abs(X), np.abs(Y), np.hypot(X, Y)
    square, nothing = np.maximum(x, y), np.ones_like(X)
    rising, falling = np.abs(X + Y) / np.sqrt(2), np.abs(X - Y) / np.sqrt(2)
    marks = [
        nothing,                                                     # the block, for any other figure
        np.minimum(rising % 0.2357, falling % 0.2357) - 0.035,       # garbage: a net
        np.abs(y - 0.14) - 0.06,                                     # two bars
        np.abs(square - 0.2) - 0.06,                                 # a frame
        np.maximum(0.87 * x - 0.5 * Y - 0.13, Y - 0.22),             # a triangle
        rising - 0.085,                                              # a slash
        np.minimum(rising, falling) - 0.055,                         # a cross
        radius - 0.19,                                               # a dot
        np.hypot(x - 0.165, y - 0.165) - 0.095,                      # four dots
        np.minimum(x, y) - 0.06,                                     # a plus
        np.abs(radius - 0.21) - 0.055,                               # a ring
        x + y - 0.29,                                                # a diamond
        np.abs(x - 0.14) - 0.06,                                     # two posts
        -np.sign(X * Y) * np.minimum(x, y),                          # a chequer
        np.abs(Y + x - 0.15) - 0.11,                                 # a chevron
        x - y,                                                       # an hourglass
        falling - 0.085,                                             # a backslash
        -Y,                                                          # a half
        y - 0.075,                                                   # one bar
        x - 0.075,                                                   # one post
    ]
    return [np.maximum(mark, square - (0.5 if row == 1 else 0.29)) for row, mark in enumerate(marks)]


def cell(color: Rgb, ink: Field, light: float = 0.0, alpha: Field | None = None) -> Image.Image:
    """Black where `ink` is negative, and elsewhere `color`, moved towards white by `light`."""
    paint = np.array(color) + (1 - np.array(color)) * light
    rgb = np.where((ink < 0)[..., None], 0, paint)
    opacity = np.ones_like(X) if alpha is None else alpha
    return reduced(np.dstack([rgb, opacity]), CELL)


def row(look: Look) -> list[Image.Image]:
    """The mark grows a little bolder as it idles, but keeps its shape. Ink thins in a shine, so white shows one too."""
    border = -outside_square(0.455, 0.04)
    mark = patterns()[look.top // CELL]
    ink = np.minimum(mark, border)
    swell = 0 if look.name == "Garbage" else 0.006  # A whole field of it would throb.
    bolder = (np.minimum(mark - swell * i, border) for i in range(IDLE_FRAMES))
    lights = (1 - i / SHINE_FRAMES for i in range(SHINE_FRAMES))
    shrinking = (outside_square(0.5 * (1 - (i + 1) / CLEAR_FRAMES), 0) < 0 for i in range(CLEAR_FRAMES))
    return [*(cell(look.color, each) for each in bolder),
            *(cell(look.color, ink + 0.02 * light, 0.6 * light) for light in lights),
            *(cell(look.color, np.ones_like(X), 0.75, inside.astype(np.float64)) for inside in shrinking),
            cell(look.color, border)]


def ghost() -> list[Image.Image]:
    outline = np.abs(outside_square(0.4, 0.03)) < 0.05
    return [cell((1, 1, 1), np.ones_like(X), alpha=outline.astype(np.float64))]


if __name__ == "__main__":
    paint_theme("contrast", row, ghost())
