#!/usr/bin/python3
"""Writes data/scenes/island.xml, with its tiles and animations. Needs Pillow."""

import math
import random
from pathlib import Path

from PIL import Image

SCENES = Path(__file__).parents[2] / "data" / "scenes"
TILE = 16
WAVES = 8
STILL = ["grass", "earth", "stone", "sand", "trunk", "leaves", "brick"]
COLORS = {
    "grass": (98, 176, 76),
    "earth": (142, 98, 66),
    "stone": (118, 120, 142),
    "sand": (214, 192, 132),
    "trunk": (112, 76, 50),
    "leaves": (48, 138, 84),
    "brick": (214, 210, 204),
    "water": (52, 136, 208),
    "lamp": (255, 208, 92),
}

Cell = tuple[int, int, int]


def tone(name: str, x: int, y: int, phase: int) -> float:
    """How light a texel is, about 1."""
    speck = random.Random(f"{name} {x // 2} {y // 2}").choice([-1, 0, 0, 0, 1])
    if name == "water":
        wave = math.sin(math.tau * (y / 8 - phase / WAVES) + 1.2 * math.sin(math.tau * x / TILE))
        return 1.22 if wave > 0.9 else 1 + 0.04 * round(wave)
    if name == "lamp":
        return 0.45 if {x, y} & {0, TILE - 1} else 1.25 - 0.04 * math.hypot(x - 7.5, y - 7.5) - 0.12 * phase
    if name == "brick":
        return 0.84 if y % 4 == 3 or (x + y // 4 * 4) % 8 == 0 else 1 + 0.02 * speck
    if name == "trunk":
        return 0.8 if (x + y // 6) % 4 == 0 else 1 + 0.05 * speck
    edge = 0.9 if x == TILE - 1 or y == TILE - 1 else 1.05 if x == 0 or y == 0 else 1
    return edge + (0.12 if name == "leaves" else 0.06) * speck


def paint() -> Image.Image:
    """The still tiles and the lamp in the top row, and the water below."""
    rows = [[(name, 0) for name in STILL] + [("lamp", 0), ("lamp", 1)], [("water", phase) for phase in range(WAVES)]]
    atlas = Image.new("RGBA", (TILE * len(rows[0]), TILE * len(rows)))
    for row, tiles in enumerate(rows):
        for column, (name, phase) in enumerate(tiles):
            for y in range(TILE):
                for x in range(TILE):
                    r, g, b = (min(255, round(channel * tone(name, x, y, phase))) for channel in COLORS[name])
                    atlas.putpixel((column * TILE + x, row * TILE + y), (r, g, b, 255))
    return atlas


def build() -> dict[Cell, str]:
    cells = {}
    for x in range(-8, 9):
        for z in range(-5, 6):
            reach = math.hypot(x / 8.6, z / 5.6)
            if reach > 1:
                continue
            pond = math.hypot(x + 1, (z - 2) * 1.4)
            hill = max(0, round(2.6 - 0.55 * math.hypot(x - 4, z + 2)))
            for y in range(-1 - round(7.5 * (1 - reach) + random.Random(f"{x} {z}").random() * 1.5), hill):
                cells[x, y, z] = "earth" if y >= -1 else "stone"
            wet = pond < 2.9 or (x in (-2, -1) and z > 2)
            cells[x, hill, z] = "water" if wet else "sand" if pond < 4 and hill == 0 else "grass"
    cells.update({(x, y, 5): "water" for x in (-2, -1) for y in range(-7 - x, 0)})
    cells.update({(4, y, -2): "red" if y % 2 else "brick" for y in range(4, 8)})
    cells[4, 8, -2] = "lamp"
    for x, z, height in [(-6, 0, 3), (-2, -4, 4)]:
        crown = [(dx, dy, dz) for dx in (-1, 0, 1) for dy in (0, 1, 2) for dz in (-1, 0, 1)]
        cells.update({(x + dx, height + dy, z + dz): "leaves" for dx, dy, dz in crown if dy + abs(dx) + abs(dz) < 3})
        cells.update({(x, y, z): "trunk" for y in range(1, height)})
    return cells


def frame(column: int, row: int, time: int) -> str:
    left, top = column * TILE, row * TILE
    return f'<Frame TextureUID="tiles" Rect="{left},{left + TILE},{top},{top + TILE}" Time="{time}"/>'


def write_animation(name: str, frames: list[str]) -> None:
    lines = ['<Animation Loops="forever">', *(f"  {line}" for line in frames), "</Animation>\n"]
    (SCENES / "island" / f"{name}.xml").write_text("\n".join(lines))


def block(cell: Cell, name: str) -> str:
    x, y, z = cell
    extra = {"red": ' Color="255,92,88"', "water": f' Delay="{-110 * (x % WAVES)}"'}.get(name, "")
    animation = f'<Animation Filename="island/{"brick" if name == "red" else name}.xml"/>'
    return f'  <Block PosX="{x}" PosY="{y}" PosZ="{z}"{extra}>{animation}</Block>'


HEAD = """<Scene Version="1" Background="#1c2148">
  <!-- Written by tools/art/island.py. With no Camera, everything is framed. -->
  <Cabinet Angle="50" Depth="0.55" ShadeX="0.68" ShadeY="1.18"/>
  <Texture Filename="island/tiles.png" RefID="tiles"/>

  <!-- The lighthouse's roof and gallery, and translucent clouds. -->
  <Block PosX="4" PosY="8.65" PosZ="-1.8" Size="1.4,0.3,1.4" Color="196,66,70"/>
  <Block PosX="4" PosY="7.5" PosZ="-1.8" Size="1.4,0.16,1.4" Color="70,72,96"/>
  <Block PosX="-11" PosY="6.5" PosZ="-3" Size="4,0.6,2" Color="200,208,240" Opacity="0.5"/>
  <Block PosX="11" PosY="5" PosZ="-2" Size="3,0.6,2" Color="200,208,240" Opacity="0.5"/>
  <Block PosX="9" PosY="-4.5" PosZ="2" Size="4.5,0.6,2" Color="200,208,240" Opacity="0.5"/>
"""


def main() -> None:
    (SCENES / "island").mkdir(exist_ok=True)
    paint().save(SCENES / "island" / "tiles.png", optimize=True)
    for column, name in enumerate(STILL):
        write_animation(name, [frame(column, 0, 1000)])
    write_animation("lamp", [frame(len(STILL), 0, 700), frame(len(STILL) + 1, 0, 300)])
    write_animation("water", [frame(column, 1, 110) for column in range(WAVES)])

    cells = build()
    sides = [(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1)]
    outer = [(x, y, z) for x, y, z in sorted(cells) if any((x + a, y + b, z + c) not in cells for a, b, c in sides)]
    (SCENES / "island.xml").write_text("\n".join([HEAD, *(block(cell, cells[cell]) for cell in outer), "</Scene>\n"]))


if __name__ == "__main__":
    main()
