#!/usr/bin/python3
"""Paints the neon theme's atlas.png, with a row for each colour in its theme.xml. Needs NumPy and Pillow.

A face is a field of light: 0 is clear glass, 1 the colour at full strength, and 2 white hot.
"""

import numpy as np
from PIL import Image

from fields import X, Y, Field, bell, outside_square, ramp
from sheet import Look, Rgb, paint_theme, reduced

CELL = 64

# A row's cells, from the left, as theme.xml names them. The side comes next.
IDLE_FRAMES = 12
SHINE_FRAMES = 7
CLEAR_FRAMES = 9

# Too fine to see in so steep a glow, and the file is far smaller.
LEVEL_STEP = 5

TUBE = outside_square(0.445, 0.075)
TURN = np.arctan2(Y, X)


def lit(light: Field, color: Rgb, smoke: Field | float = 0.0) -> Image.Image:
    """Glass stops the share `smoke` of what is behind it even where it gives no light, which quietens a stack."""
    strength, heat = np.clip(light, 0, 1), np.clip(light - 1, 0, 1)
    alpha = strength + smoke * (1 - strength)
    rgb = np.array(color) + (1 - np.array(color)) * heat[..., None]
    brightness = np.divide(strength, alpha, out=np.ones_like(alpha), where=alpha > 0)
    picture = reduced(np.dstack([rgb * brightness[..., None], alpha]), CELL)
    return picture.point(lambda level: round(level / LEVEL_STEP) * LEVEL_STEP)


def glowing(phase: float) -> Field:
    """Two bright spots chase each other round the tube, half a turn for each loop of `phase` from 0 to 1."""
    reflection = ramp(np.abs(X + Y + 0.3), 0.12, 0.1) + ramp(np.abs(X + Y + 0.06), 0.04, 0.02)
    glass = 0.27 + 0.2 * Y + 0.17 * reflection
    current = 0.5 + 0.5 * np.cos(2 * (TURN - np.pi * phase) - np.pi / 2)
    core = bell(TUBE, 0.026) * (0.62 + 0.5 * current ** 2)
    light: Field = glass + core + bell(TUBE, 0.06) * 0.34 + bell(TUBE, 0.17) * (0.2 + 0.1 * current)
    return light * (1 - 0.6 * ramp(TUBE, 0.015, 0.06))


def frosted(_phase: float) -> Field:
    """Garbage has a dead tube and thick, hatched glass, so that the holes in it stand out."""
    hatch = ramp(np.abs((X + Y) * 3 % 1 - 0.5), 0.26, 0.2)
    light: Field = 0.56 - 0.14 * Y + 0.13 * hatch + 0.45 * bell(TUBE, 0.032)
    return light * (1 - 0.7 * ramp(TUBE, 0.015, 0.05))


def shine(front: Field, share: float) -> Field:
    """A surge in the tube, whose echo runs in to the middle."""
    fading = 1 - share
    echo = bell(outside_square(0.42 * fading, 0.075), 0.07)
    light: Field = front + fading * (0.26 + 0.55 * bell(TUBE, 0.06)) + 0.75 * np.sqrt(fading) * echo
    return light


def shard(corners: Field) -> Field:
    """The distance out from a triangle whose corners go clockwise."""
    edges = np.roll(corners, -1, axis=0) - corners
    distance: Field = np.max([((X - x) * dy - (Y - y) * dx) / np.hypot(dx, dy)
                              for (x, y), (dx, dy) in zip(corners, edges)], axis=0)
    return distance


def clear(share: float) -> Field:
    """The pane flares, cracks from a point, and its shards turn and dwindle as they cool."""
    rim = np.array([(-5, -5), (1, -5), (5, -5), (5, 0), (5, 5), (-1, 5), (-5, 5), (-5, 1)]) / 10
    light = np.zeros_like(X)
    for index, ends in enumerate(zip(rim, np.roll(rim, -1, axis=0))):
        corners = np.array([(-0.06, 0.04), *ends])
        middle, spin = corners.mean(axis=0), share * (index * 3 % 5 - 2) * 0.7
        turned = (corners - middle) @ np.array([(np.cos(spin), np.sin(spin)), (-np.sin(spin), np.cos(spin))])
        edge = shard(middle * (1 + 0.2 * share) + turned * (1 - 0.9 * share))
        glow = ramp(edge, 0.005, -0.005) * 1.5 * (1 - share) ** 2 + bell(edge, 0.02) * 0.9 + bell(edge, 0.06) * 0.3
        light = np.maximum(light, glow)
    return light * (1 - share ** 3)


def side() -> Field:
    """Dim, as it is also seen through its neighbour's front."""
    edge = outside_square(0.5, 0.0)
    return 0.2 + 0.6 * bell(edge, 0.06) + 0.16 * bell(edge, 0.2)


def row(look: Look) -> list[Image.Image]:
    front = frosted if look.name == "Garbage" else glowing
    smoke = 0.3
    return [*(lit(front(i / IDLE_FRAMES), look.color, smoke) for i in range(IDLE_FRAMES)),
            *(lit(shine(front(0), i / SHINE_FRAMES), look.color, smoke) for i in range(SHINE_FRAMES)),
            *(lit(clear(i / (CLEAR_FRAMES - 1)), look.color) for i in range(CLEAR_FRAMES)),
            lit(side(), look.color, 0.15)]


def ghost() -> list[Image.Image]:
    """Only corners, since a whole outline would pass for a block."""
    edge = outside_square(0.41, 0.05)
    corners = ramp(np.minimum(np.abs(X), np.abs(Y)), 0.17, 0.21)
    light = corners * (0.75 * bell(edge, 0.032) + 0.2 * bell(edge, 0.08)) + 0.13 * ramp(edge, 0.02, 0)
    return [lit(light, (1, 1, 1))]


if __name__ == "__main__":
    paint_theme("neon", row, ghost())
