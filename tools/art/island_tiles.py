"""Paints the island's tiles."""

import math
import random
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PIL import Image

TILE = 8
FRAMES = 12

Rgb = tuple[int, int, int]

GROUNDS = {"sand": (250, 226, 164), "grass": (132, 204, 88), "rock": (150, 128, 132), "ash": (96, 82, 104)}
LAVA = [(176, 36, 34), (236, 72, 28), (255, 128, 30), (255, 190, 56), (255, 238, 150)]


def ground(name: str, x: int, y: int) -> Rgb:
    speck = random.Random(f"{name} {x // 2} {y // 2}").choice([-1, 0, 0, 0, 1])
    r, g, b = (min(255, round(channel * (1 + 0.035 * speck))) for channel in GROUNDS[name])
    return r, g, b


def water(phase: float, x: int, y: int) -> Rgb:
    """Nearly white, since the map's colours tint it by depth."""
    wave = math.sin(math.tau * (y / TILE + phase) + 1.1 * math.sin(math.tau * (x / TILE + phase)))
    return (255, 255, 255) if wave > 0.75 else (186, 220, 238) if wave > -0.5 else (168, 204, 228)


def lava(phase: float, x: int, y: int) -> Rgb:
    u, v = math.tau * x / TILE, math.tau * (y / TILE - phase)
    heat = math.sin(v + 1.3 * math.sin(u)) + 0.7 * math.sin(u - v + math.tau * phase)
    return LAVA[round(2 + 0.85 * heat)]


def picture(texel: Callable[[int, int], Rgb]) -> Image.Image:
    channels = bytes(channel for y in range(TILE) for x in range(TILE) for channel in texel(x, y))
    return Image.frombytes("RGB", (TILE, TILE), channels)


def save_tiles(folder: Path) -> None:
    """A PNG for each ground, and a GIF for each liquid. Read as one atlas, the folder has a clip named for each."""
    folder.mkdir(exist_ok=True)
    for name in GROUNDS:
        picture(partial(ground, name)).save(folder / f"{name}.png", optimize=True)
    for name, liquid in {"water": water, "lava": lava}.items():
        first, *rest = (picture(partial(liquid, frame / FRAMES)) for frame in range(FRAMES))
        first.save(folder / f"{name}.gif", save_all=True, append_images=rest, duration=150, loop=0)
