#!/usr/bin/python3
"""Paints the contrast theme's backdrop and walls. Needs NumPy and Pillow."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageOps


def stripes(side: int, light: tuple[int, int, int], dark: tuple[int, int, int]) -> Image.Image:
    """One diagonal stripe of each colour, which join up when tiled."""
    y, x = np.indices((side, side))
    share = np.clip((np.abs((x + y) % side - side / 2) - side / 4) / 1.5 + 0.5, 0, 1)[..., None]
    return Image.fromarray(np.rint(share * light + (1 - share) * dark).astype(np.uint8))


if __name__ == "__main__":
    folder = Path(__file__).resolve().parents[2] / "assets/themes/contrast"
    stripes(160, (17, 19, 26), (11, 12, 17)).save(folder / "backdrop.png")
    # Plain white with seams, which no piece's pattern is like.
    ImageOps.expand(Image.new("RGB", (12, 12), (240, 243, 250)), 1, (150, 156, 172)).save(folder / "wall.png")
