#!/usr/bin/python3
"""Writes the maps, tiles and scenery in data/scenes/island. Needs NumPy and Pillow."""

import math
import random
from pathlib import Path

import numpy as np
import numpy.typing as npt
from PIL import Image

from fields import Field, bell, ramp
from island_tiles import save_tiles
from vox import Model

Mask = npt.NDArray[np.bool_]

FOLDER = Path(__file__).parents[2] / "data" / "scenes" / "island"
SIDE = 72
SEA, BEACH, MEADOW, TOP = 3, 4, 9, 25  # The heights that island.xml gives its bands and its white.
VOLCANO = (30, 43)
LIGHTHOUSE = (57, 47)
BOAT = (40, 8)

# Maps are indexed [x, y]. The viewer is toward +x and -y.
X, Y = np.meshgrid(np.arange(SIDE, dtype=float), np.arange(SIDE, dtype=float), indexing="ij")

PALETTE = {
    "lamp": "#ffe27a",
    "smoke": "#ddd6e6",
    "white": "#fbf6ee",
    "red": "#e8484f",
    "slate": "#454a6e",
    "wood": "#96623e",
    "leaf": "#2f9a5c",
    "new leaf": "#58b85a",
    "blossom": "#ffa9c4",
}


def distance_from(x: float, y: float) -> Field:
    distance: Field = np.hypot(X - x, Y - y)
    return distance


def noise(wavelength: float, seed: int) -> Field:
    """Smooth, and about -1 to 1."""
    dice = random.Random(seed)
    total = np.zeros_like(X)
    for wave in range(7):
        angle = math.pi * (wave + dice.random()) / 7
        total += np.sin(math.tau * ((X * math.cos(angle) + Y * math.sin(angle)) / wavelength + dice.random()))
    return total / 3


def land() -> Field:
    """Heights, going on down under the sea."""
    shore = distance_from(33, 38) + 3 * noise(26, 4) + noise(11, 2) + 9 * bell(distance_from(38, 16), 8)
    plain = SEA + np.minimum((24 - shore) * 0.36, 3.4) + 2.2 * bell(distance_from(20, 27), 6)
    islet = SEA + np.minimum(2.2, (5.2 - distance_from(*LIGHTHOUSE) + 0.6 * noise(7, 3)) * 0.7)
    radius = distance_from(*VOLCANO)
    ridges = 1 + 0.1 * np.sin(7 * np.arctan2(Y - VOLCANO[1], X - VOLCANO[0]) + noise(14, 5)) * ramp(radius, 4, 9)
    cone = 17.5 * np.clip(1 - (np.maximum(radius * ridges, 4.6) - 4.6) / 13, 0, 1) ** 1.55
    heights: Field = np.maximum(plain + cone, islet)
    return heights


def lava_bed() -> Mask:
    """The crater, and a stream that winds from it to the sea."""
    bed = distance_from(*VOLCANO) < 3.3
    for along in np.arange(0, 27, 0.25):
        angle = -0.62 + 0.2 * math.sin(along / 3.1)
        centre = VOLCANO[0] + along * math.cos(angle), VOLCANO[1] + along * math.sin(angle)
        bed |= distance_from(*centre) < 1.15 + along / 40
    return bed


def add_lighthouse(model: Model, x: int, y: int, z: int) -> None:
    for level in range(10):
        model.box("red" if level // 2 % 2 else "white", (x - 1, x + 1), (y - 1, y + 1), z + level)
    model.box("slate", x, y - 1, (z, z + 1))
    model.box("slate", (x - 2, x + 2), (y - 2, y + 2), z + 10)
    model.box("lamp", (x - 1, x + 1), (y - 1, y + 1), (z + 11, z + 13))
    model.box("red", (x - 1, x + 1), (y - 1, y + 1), z + 14)
    model.box("red", x, y, z + 15)


def add_boat(model: Model, x: int, y: int, z: int) -> None:
    model.box("wood", (x - 3, x + 2), (y - 1, y + 1), z)
    model.box("wood", (x + 3, x + 4), y, z)
    model.box("wood", x + 1, y, (z + 1, z + 6))
    for level in range(5):
        model.box("white", (x - 3 + (3 * level + 2) // 4, x), y, z + 2 + level)
    model.box("red", (x, x + 1), y, z + 7)


def add_trees(model: Model, heights: Field, allowed: Mask) -> None:
    dice = random.Random(11)
    places = [(int(x), int(y)) for x, y in np.argwhere(allowed)]
    dice.shuffle(places)
    planted: list[tuple[int, int]] = []
    for x, y in places:
        if any(math.dist((x, y), tree) < 5.5 for tree in planted):
            continue
        planted.append((x, y))
        crown = int(heights[x, y]) + dice.choice([3, 3, 4])
        leaves = dice.choice(["leaf", "leaf", "new leaf", "blossom"])
        model.box("wood", x, y, (int(heights[x, y]) + 1, crown))
        model.box(leaves, (x - 1, x + 1), (y - 1, y + 1), (crown, crown + 1))
        model.box(leaves, x, y, crown + 2)


def add_smoke(model: Model, x: int, y: int, z: int) -> None:
    for drift, rise, side in [(0, 2, 1), (1, 4, 2), (3, 6, 3)]:
        model.box("smoke", (x + drift, x + drift + side - 1), (y + drift, y + drift + side - 1),
                  (z + rise, z + rise + (side + 1) // 2 - 1))


def tints(smooth: Field, heights: Field, scorched: Field) -> Field:
    """The sea's colour by depth, and mottled land that is darker beside the lava."""
    depths, blues = [-0.5, 0.1, 1.2, 3, 6], [(240, 255, 255), (130, 248, 238), (70, 214, 236), (48, 160, 226),
                                             (40, 116, 204)]
    sea = np.stack([np.interp(SEA - smooth, depths, channel) for channel in zip(*blues)], axis=-1)
    mottle = (0.95 + 0.05 * np.clip(noise(9, 8), -1, 1))[..., None]
    earth = mottle * (255 - scorched[..., None] * np.array([105, 165, 150]))
    colors: Field = np.where((heights <= SEA)[..., None], sea, earth)
    return colors


def save_map(name: str, channels: Field) -> None:
    Image.fromarray(np.rot90(np.round(channels).astype(np.uint8))).save(FOLDER / name, optimize=True)


def save_heights(name: str, heights: Field, where: Mask) -> None:
    save_map(name, np.stack([heights * where * 255 / TOP, where * 255], axis=-1))


def main() -> None:
    smooth = land()
    heights = np.clip(np.round(smooth), SEA, TOP)
    lava = lava_bed() & (heights > SEA)
    heights[lava] = np.clip(heights[lava] - 1, SEA + 1, heights.max() - 2)
    from_lava = np.min([distance_from(x, y) for x, y in np.argwhere(lava)], axis=0)

    scenery = Model(PALETTE)
    add_lighthouse(scenery, *LIGHTHOUSE, int(heights[LIGHTHOUSE]) + 1)
    add_boat(scenery, *BOAT, SEA + 1)
    add_smoke(scenery, *VOLCANO, int(heights.max()))
    add_trees(scenery, heights, (heights > BEACH) & (heights < MEADOW) & (from_lava > 5) &
              (distance_from(*LIGHTHOUSE) > 8))

    save_tiles(FOLDER / "tiles")
    save_heights("ground.png", heights, (distance_from(SIDE / 2 - 0.5, SIDE / 2 - 0.5) < SIDE / 2) & ~lava)
    save_heights("lava.png", heights, lava)
    save_map("colors.png", tints(smooth, heights, ramp(from_lava, 3.2, 0.8)))
    scenery.save(FOLDER / "scenery.vox")
    print("island.xml must put scenery.vox at", scenery.corner())


if __name__ == "__main__":
    main()
