#!/usr/bin/python3
"""Paints the enamel theme's atlas.png: a connected sheet for each colour in its theme.xml. Needs NumPy and Pillow.

A piece is one badge: glass over engraved metal, inside a brass rim. Every cell is shaded from its distance to the
piece's outline, so the cells meet without seams.
"""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image

from fields import SAMPLES, X, Y, Field, bell, blend, ramp
from sheet import Look, looks_of, quick_png, reduced

CELL = 64

# The neighbours that each cell of a sheet joins, as up, down, left and right. A star marks inner corners.
SHEET = [["d", "dr", "dlr", "dl"],
         ["ud", "udr", "udlr", "udl"],
         ["u", "ur", "ulr", "ul"],
         ["", "r", "lr", "l"],
         ["dr*", "dl*", "ulr*", "udr*"],
         ["ur*", "ul*", "dlr*", "udl*"]]

# Distances from the edge of a piece, in cells. Beyond `DEEP` nothing depends on the outline.
CORNER_RADIUS = 0.2
RIM_START = 0.018
RIM_END = 0.115
DEEP = 0.48

BRASS = np.array((0.93, 0.74, 0.38))
PEWTER = np.array((0.60, 0.62, 0.66))
SEAM = np.array((0.13, 0.09, 0.05))


def depth(joins: str) -> Field:
    """How far each point is inside the piece."""
    across, along = 0.5 - np.abs(X), 0.5 - np.abs(Y)
    sideways = np.where(X < 0, "l" in joins, "r" in joins)
    upright = np.where(Y < 0, "u" in joins, "d" in joins)
    short_x, short_y = CORNER_RADIUS - across, CORNER_RADIUS - along
    outer = (CORNER_RADIUS - np.hypot(np.maximum(short_x, 0), np.maximum(short_y, 0))
             - np.minimum(np.maximum(short_x, short_y), 0))
    inner = np.hypot(across, along) if "*" in joins else np.full_like(X, DEEP)
    to_edge = np.select([sideways & upright, sideways, upright], [inner, along, across], outer)
    distance: Field = np.minimum(to_edge, DEEP)
    return distance


def facing_light(inside: Field) -> Field:
    """1 where the nearest edge is toward the top left, and -1 where it is toward the bottom right."""
    down, right = np.gradient(inside, 1 / SAMPLES)
    facing: Field = 0.8 * down + 0.6 * right
    return facing


def engraving(look: Look) -> Field:
    """From -1 to 1. It repeats in each cell, so that a player can still count them."""
    if look.name == "Garbage":
        stripes: Field = 0.5 * np.cos(8 * np.pi * (X + Y))
        return stripes
    diamonds = np.cos(10 * np.pi * (np.abs(X) + np.abs(Y)))
    pattern: Field = 0.55 * diamonds + 1.6 * bell(np.abs(X) + np.abs(Y), 0.1)
    return pattern


def badge(look: Look, joins: str) -> Field:
    inside = depth(joins)
    facing = facing_light(inside)
    shade = (0.56 + 0.44 * ramp(inside, RIM_END - 0.03, 0.36)) * (1 + 0.09 * engraving(look))
    glow = 0.2 * np.maximum(-facing, 0) * bell(inside - 0.2, 0.07)
    gloss = 0.6 * np.maximum(facing, 0) ** 2 * bell(inside - 0.185, 0.028)
    glass = blend(np.array(look.color) * (shade + glow)[..., None], 1.0, gloss[..., None])

    # From 1 on the rim's outer slope to -1 on its inner one.
    slope = np.clip((RIM_START + RIM_END - 2 * inside) / (RIM_END - RIM_START), -1, 1)
    metal = BRASS if look.name not in ("Block", "Garbage") else PEWTER if look.name == "Garbage" else np.ones(3)
    rim = metal * (0.86 - 0.24 * slope ** 2 + 0.34 * slope * facing)[..., None]
    rim = blend(rim, 1.0, (0.5 * bell(slope * facing - 0.5, 0.22))[..., None])

    rgb = blend(rim, glass, ramp(inside, RIM_END - 0.006, RIM_END + 0.006)[..., None])
    rgb = blend(SEAM, rgb, ramp(inside, RIM_START - 0.008, RIM_START + 0.008)[..., None])
    return np.dstack([np.clip(rgb, 0, 1), np.ones_like(X)])


def wire(joins: str) -> Field:
    """The ghost: an empty rim."""
    inside = depth(joins)
    line = ramp(np.abs(inside - 0.07), 0.035, 0.02)
    fill = ramp(inside, 0.06, 0.08) * (0.1 + 0.2 * ramp(inside, 0.35, 0.08))
    return np.dstack([np.ones((*X.shape, 3)), np.maximum(0.9 * line, fill)])


def paste_sheet(atlas: Image.Image, top: int, paint: Callable[[str], Field]) -> None:
    for row, cells in enumerate(SHEET):
        for column, joins in enumerate(cells):
            atlas.paste(reduced(paint(joins), CELL), (column * CELL, top + row * CELL))


def main() -> None:
    parser = argparse.ArgumentParser(description="Paints atlas.png in the style of the enamel theme.")
    parser.add_argument("folder", nargs="?", type=Path, help="holds theme.xml (default: assets/themes/enamel)",
                        default=Path(__file__).resolve().parents[2] / "assets/themes/enamel")
    folder = parser.parse_args().folder
    looks = looks_of(folder / "theme.xml")
    ghost_top = max(look.top for look in looks) + len(SHEET) * CELL
    atlas = Image.new("RGBA", (len(SHEET[0]) * CELL, ghost_top + len(SHEET) * CELL))
    for look in looks:
        paste_sheet(atlas, look.top, partial(badge, look))
    paste_sheet(atlas, ghost_top, wire)
    (folder / "atlas.png").write_bytes(quick_png(atlas))


if __name__ == "__main__":
    main()
