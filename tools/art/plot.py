#!/usr/bin/python3
"""Writes data/scenes/plot/heights.png: a function of x and y as 16-bit greys. Needs NumPy and Pillow."""

from pathlib import Path

import numpy as np
from PIL import Image


def main() -> None:
    x, y = np.meshgrid(np.linspace(-11, 11, 49), np.linspace(11, -11, 49))
    z = np.sinc(np.hypot(x, y) / np.pi)  # sin(r) / r
    greys = np.round(65535 * (z - z.min()) / (z.max() - z.min())).astype(np.uint16)
    Image.fromarray(greys).save(Path(__file__).parents[2] / "data" / "scenes" / "plot" / "heights.png")


if __name__ == "__main__":
    main()
