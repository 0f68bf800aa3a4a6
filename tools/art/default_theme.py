#!/usr/bin/python3
"""Paints the default theme's atlas.png, with a row for each colour in its theme.xml. Needs NumPy and Pillow."""

from functools import cache

from PIL import Image

import jewel
from fields import Field
from sheet import GREY, Look, paint_theme, reduced

CELL = 96

# A row's cells, from the left, as theme.xml names them. The side comes next.
IDLE_FRAMES = 8
SHINE_FRAMES = 9
CLEAR_FRAMES = 10


@cache
def faces() -> list[tuple[Field, Field | float]]:
    """The tones and opacity of each cell in a row."""
    return [
        *((jewel.front(i / IDLE_FRAMES), 1.0) for i in range(IDLE_FRAMES)),
        *((jewel.shine((i + 0.5) / SHINE_FRAMES), 1.0) for i in range(SHINE_FRAMES)),
        *(jewel.clear(i / (CLEAR_FRAMES - 1)) for i in range(CLEAR_FRAMES)),
        (jewel.side(), 1.0),
    ]


def row(look: Look) -> list[Image.Image]:
    return [reduced(jewel.colored(tone, look.color, alpha), CELL) for tone, alpha in faces()]


def ghost() -> list[Image.Image]:
    tone, alpha = jewel.ghost()
    return [reduced(jewel.colored(tone, GREY, alpha), CELL)]


if __name__ == "__main__":
    paint_theme("default", row, ghost())
