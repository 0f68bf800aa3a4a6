#!/usr/bin/python3
"""Paints the special blocks and their fire into data/specials, as animated PNGs. Needs NumPy and Pillow.

Each block is a dark mark on a glowing ground inside a dark frame, which no theme's pieces resemble.
"""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

from fields import X, Y, Field, bell, blend, outside_square, ramp
from sheet import Rgb, reduced

CELL = 64
RADIUS = np.hypot(X, Y)
IRON = (0.07, 0.07, 0.11)
WHITE = (1.0, 1.0, 1.0)


class Kind(NamedTuple):
    name: str
    heat: list[Rgb]  # From its coolest colour to its hottest.
    mark: Callable[[Field, float], Field]  # Paints over a picture, at a share of the idle's loop.


def over(picture: Field, color: Rgb | Field, share: Field) -> Field:
    return blend(picture, np.asarray(color), np.clip(share, 0, 1)[..., None])


def inside(distance: Field) -> Field:
    return ramp(distance, 0.006, -0.006)


def heated(kind: Kind, heat: Field) -> Field:
    stops = np.linspace(0, 1, len(kind.heat))
    return np.stack([np.interp(heat, stops, channel) for channel in zip(*kind.heat)], axis=-1)


def bomb_mark(picture: Field, phase: float) -> Field:
    x, y = X + 0.045, Y - 0.065
    along, across = (x - y) / np.sqrt(2), (x + y) / np.sqrt(2)
    ball = np.hypot(x, y) - 0.27 - 0.012 * np.cos(2 * np.pi * phase)
    neck = np.maximum(np.abs(across) - 0.07, np.abs(along - 0.26) - 0.075)
    fuse = np.maximum(np.abs(across) - 0.022, np.abs(along - 0.36) - 0.06)
    picture = over(picture, IRON, inside(np.minimum(ball, np.minimum(neck, fuse))))
    picture = over(picture, (0.3, 0.33, 0.46), inside(ball + 0.02) * bell(np.hypot(x + 0.08, y + 0.08), 0.17))
    picture = over(picture, WHITE, 1.3 * bell(np.hypot(x + 0.11, y + 0.11), 0.045))
    rays = np.cos(5 * np.arctan2(across, along - 0.44) + 4 * np.pi * phase)
    size = 0.075 + 0.035 * rays + 0.015 * np.sin(6 * np.pi * phase)
    return over(picture, WHITE, 1.8 * bell(np.hypot(along - 0.44, across) / size, 1))


def cross_mark(picture: Field, phase: float) -> Field:
    far, near = np.maximum(np.abs(X), np.abs(Y)), np.minimum(np.abs(X), np.abs(Y))
    tip = 0.385 + 0.02 * np.cos(2 * np.pi * phase)
    heads = np.maximum((far + near - tip) / np.sqrt(2), tip - 0.16 - far)
    arms = np.maximum(near - 0.055, far - 0.26)
    picture = over(picture, IRON, inside(np.minimum(np.minimum(heads, arms), RADIUS - 0.13)))
    return over(picture, WHITE, 1.6 * bell(RADIUS, 0.055 + 0.015 * np.cos(2 * np.pi * phase)))


def framed(picture: Field) -> Field:
    rim = over(np.zeros_like(picture) + IRON, (0.34, 0.34, 0.42), ramp(-X - Y, -0.1, 0.9))
    return over(picture, rim, inside(-outside_square(0.44, 0.09)))


def front(kind: Kind, phase: float) -> Field:
    rays = 0.05 * np.cos(8 * np.arctan2(Y, X) - 2 * np.pi * phase)
    heat = 1.22 - 1.45 * RADIUS + 0.13 * np.cos(2 * np.pi * phase) + rays
    return framed(kind.mark(heated(kind, heat), phase))


def side(kind: Kind) -> Field:
    stripes = ramp(np.sin(6 * np.pi * (X + Y)), -0.1, 0.1)
    return framed(over(heated(kind, np.full_like(X, 0.68)), IRON, stripes))


def tile(picture: Field, alpha: Field | float = 1.0) -> Image.Image:
    return reduced(np.clip(np.dstack([picture, np.zeros_like(X) + alpha]), 0, 1), CELL)


def billows(share: float) -> Field:
    """Smooth noise, about -1 to 1, that drifts as the fire burns."""
    random = np.random.RandomState(7)
    noise = np.zeros_like(X)
    for waves in np.geomspace(9, 42, 22):
        angle, start = random.uniform(0, 2 * np.pi, 2)
        noise += np.sin(waves * (X * np.cos(angle) + Y * np.sin(angle)) + start + 3 * share) * 2.6 / waves ** 0.85
    return noise


def fire(kind: Kind, share: float) -> Image.Image:
    """A ball of flame that swells, cools and breaks up."""
    noise = billows(share)
    reach = RADIUS / (0.27 + 0.17 * min(share * 3, 1) ** 0.6) + 0.16 * noise
    heat = 1.2 - 0.5 * reach ** 2 - 0.95 * share + 0.14 * noise
    alpha = ramp(reach, 1.05, 0.6) * ramp(RADIUS, 0.5, 0.42) * ramp(1 - share + 0.22 * noise * share, 0.05, 0.8)
    return tile(heated(kind, heat), alpha)


def save(path: Path, frames: list[Image.Image], milliseconds: int) -> None:
    frames[0].save(path, save_all=True, append_images=frames[1:], duration=milliseconds, loop=0, optimize=True)


def paint(kind: Kind, folder: Path) -> None:
    still = front(kind, 0)

    def whitened(share: float) -> Field:
        return over(still, kind.heat[-1], np.full_like(X, share))

    save(folder / f"{kind.name}.png", [tile(front(kind, frame / 12)) for frame in range(12)], 80)
    save(folder / f"{kind.name}-shine.png", [tile(whitened(share)) for share in (0.15, 0.6, 0.8, 0.55, 0.3, 0.1)], 45)
    save(folder / f"{kind.name}-clear.png",
         [tile(whitened(0.5 + frame / 10), ramp(RADIUS, 0.9 - frame / 7, 0.7 - frame / 7)) for frame in range(6)], 35)
    save(folder / f"{kind.name}-fire.png", [fire(kind, frame / 14) for frame in range(14)], 28)
    tile(side(kind)).save(folder / f"{kind.name}-side.png", optimize=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, help="where they go (default: data/specials)",
                        default=Path(__file__).resolve().parents[2] / "data/specials")
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    paint(Kind("bomb", [(0.25, 0.08, 0.1), (0.8, 0.13, 0.06), (1, 0.47, 0.06), (1, 0.83, 0.25), (1, 1, 0.85)],
               bomb_mark), folder)
    paint(Kind("cross", [(0.14, 0.08, 0.35), (0.25, 0.25, 0.95), (0.15, 0.65, 1), (0.55, 0.95, 1), WHITE], cross_mark),
          folder)


if __name__ == "__main__":
    main()
