#!/usr/bin/python3
"""Paints the enamel theme's backdrop, walls and panel. Needs NumPy and Pillow."""

from pathlib import Path

import numpy as np
from PIL import Image

from enamel_theme import BRASS
from fields import X, Y, Field, bell, blend, outside_square, ramp
from sheet import reduced

TEAL = np.array((0.05, 0.21, 0.22))


def opaque(rgb: Field) -> Field:
    return np.dstack([np.clip(rgb, 0, 1), np.ones_like(X)])


def backdrop() -> Image.Image:
    """One repeat of a pattern of fans, each row in front of the one above."""
    rgb = np.zeros((*X.shape, 3))
    for foot_y, feet in [(-0.5, (-0.5, 0.5)), (0.0, (0.0,)), (0.5, (-0.5, 0.5)), (1.0, (0.0,))]:
        for foot_x in feet:
            radius = np.hypot(X - foot_x, Y - foot_y)
            # The ribs meet at the fan's point, half a repeat below its centre.
            ribs = np.cos(18 * np.arctan2(X - foot_x, foot_y + 0.5 - Y))
            shade = 0.45 + 0.75 * ramp(Y - foot_y, 0.45, -0.5) + 0.07 * ribs
            line = 0.26 * bell(radius - 0.492, 0.007) + 0.1 * bell(radius - 0.45, 0.005)
            fan = blend(TEAL * shade[..., None], BRASS, line[..., None])
            rgb = blend(rgb, fan, ramp(radius, 0.505, 0.498)[..., None])
    return reduced(opaque(rgb), 192).convert("RGB")


def wall() -> Image.Image:
    """A brass plate with a stud of enamel."""
    edge = outside_square(0.5, 0.0)
    bevel = ramp(edge, -0.14, -0.1) * np.where(X + Y < 0, 0.2, -0.24)
    diamond = np.abs(X) + np.abs(Y)
    rgb = BRASS * (0.66 - 0.12 * Y + bevel + 0.3 * bell(diamond - 0.3, 0.035))[..., None]
    stud = TEAL * (2.1 - 3 * (X + Y))[..., None]
    return reduced(opaque(blend(rgb, stud, ramp(diamond, 0.27, 0.25)[..., None])), 48)


def panel() -> Image.Image:
    """Two brass lines, whose corners are cut off."""
    across, along = 0.5 - np.abs(X), 0.5 - np.abs(Y)
    inside = np.minimum(np.minimum(across, along), (across + along - 0.16) / np.sqrt(2))
    alpha = 0.9 * ramp(np.abs(inside - 0.018), 0.02, 0.012) + 0.4 * ramp(np.abs(inside - 0.085), 0.014, 0.006)
    return reduced(np.dstack([np.broadcast_to(BRASS, (*X.shape, 3)), alpha]), 96)


if __name__ == "__main__":
    folder = Path(__file__).resolve().parents[2] / "assets/themes/enamel"
    backdrop().save(folder / "backdrop.png")
    wall().save(folder / "wall.png")
    panel().save(folder / "panel.png")
