#!/usr/bin/python3
"""Paints the pixel theme's atlas.png from the drawings in pixel_tiles.py. Needs NumPy and Pillow."""

import numpy as np
import numpy.typing as npt
from PIL import Image, ImageColor

from pixel_tiles import MATERIALS, POP, STUD, Material
from sheet import Look, paint_theme

Tones = npt.NDArray[np.int64]

CELL = 16
CLEAR, OUTLINE, SHADE, BASE, LIGHT, WHITE = -1, 0, 1, 2, 3, 5
ROWS, COLUMNS = np.indices((CELL, CELL))

# A row's cells, from the left, as theme.xml names them: 16 idle, these, 8 clear and the side.
SHINE_FRAMES = 7
GHOST_FRAMES = 4


def drawings(text: str) -> list[Tones]:
    lines = [line.split() for line in text.strip().splitlines()]
    return [np.array([[CLEAR if mark == "." else int(mark) for mark in line] for line in pose]) for pose in zip(*lines)]


def idle(material: Material) -> list[Tones]:
    face, poses = drawings(material.face)[0], drawings(material.sprite)
    laid = [np.pad(pose, (len(face) - len(pose)) // 2, constant_values=CLEAR) for pose in poses]
    fronts = [np.pad(np.where(pose == CLEAR, face, pose), (0, 1), constant_values=OUTLINE) for pose in laid]
    return [fronts[int(pose)] for pose in material.poses]


def lightened(front: Tones, steps: Tones | int) -> Tones:
    return np.where(front == OUTLINE, OUTLINE, np.minimum(front + steps, WHITE))


def shine(front: Tones) -> list[Tones]:
    """A broad and a narrow streak cross from the upper left."""
    behind = (5 * frame + 4 - ROWS - COLUMNS for frame in range(SHINE_FRAMES))
    return [lightened(front, 2 * np.isin(gap, (1, 2, 3, 4, 7)) + np.isin(gap, (0, 2, 3, 5))) for gap in behind]


def clear(front: Tones) -> list[Tones]:
    """A flash, and then a ring that bursts into sparks."""
    pops = (np.block([[quarter, quarter[:, ::-1]], [quarter[::-1], quarter[::-1, ::-1]]]) for quarter in drawings(POP))
    return [lightened(front, 1), lightened(front, 2), *pops]


def side() -> Tones:
    """Plain, as it is squeezed to a quarter of its depth, but for a line that goes on from the front's outline."""
    return np.where(np.maximum(ROWS, COLUMNS) == CELL - 1, SHADE, BASE)


def row(look: Look) -> list[Image.Image]:
    material = MATERIALS.get(look.name, STUD)
    colors = [ImageColor.getcolor(tone, "RGBA") for tone in (*material.tones.split(), "white", "#0000")]
    palette = np.array(colors, dtype=np.uint8)
    fronts = idle(material)
    return [Image.fromarray(palette[tones]) for tones in (*fronts, *shine(fronts[0]), *clear(fronts[0]), side())]


def ghost() -> list[Image.Image]:
    """Dashes that march clockwise round a faint square."""
    ring = np.maximum(np.abs(ROWS - 7), np.abs(COLUMNS - 7))
    along = np.where(COLUMNS >= ROWS, ROWS + COLUMNS, -ROWS - COLUMNS)
    dashes = ((ring == 6) & ((along - frame) % GHOST_FRAMES != 0) for frame in range(GHOST_FRAMES))
    alphas = (np.where(dash, 255, 56 * (ring <= 6)) for dash in dashes)
    return [Image.fromarray(np.dstack([255 * (alpha > 0)] * 3 + [alpha]).astype(np.uint8)) for alpha in alphas]


if __name__ == "__main__":
    paint_theme("pixel", row, ghost())
