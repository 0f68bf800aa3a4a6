"""Paints the glade's tiles and sprites."""

import math
import random
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PIL import Image, ImageColor

TILE = 16
FRAMES = 8

Painter = Callable[[int, int], str]  # The colour of a texel, as "#rrggbb" or "#rrggbbaa".
CLEAR = "#00000000"

# Each runs from dark to light.
GRASS = ["#5fa846", "#6cb64a", "#79c150", "#8ccd58"]
DIRT = ["#80513c", "#936044", "#a06c4b", "#b58259"]
STONE = ["#847e94", "#9892a4", "#a29cac", "#b4aeba"]
SAND = ["#dcbb84", "#e8ca92", "#efd49c", "#f7e2b0"]
WOOD = ["#6a4230", "#9a6540", "#b47c4c", "#c8925a"]
BARK = ["#5c3a30", "#744c3a", "#825a42", "#946c4c"]
ROOF = ["#843c48", "#a44c50", "#b25854", "#c47064"]
LEAVES = {
    "oak": ["#3c8a44", "#509e46", "#68b44c", "#92ce58"],
    "pine": ["#26705c", "#328464", "#42986c", "#62b47a"],
    "blossom": ["#d878a8", "#e890bc", "#f8acd0", "#ffdcf0"],
    "maple": ["#c86430", "#dc8034", "#eea03c", "#ffcc5c"],
}

INKS = {".": CLEAR, "g": GRASS[0], "G": "#a2d862", "d": "#3f8a48", "r": "#f0484c", "R": "#ff8068", "k": "#50302c",
        "w": "#fffaf0", "y": "#ffd040", "v": "#8468e0", "V": "#b79cff", "b": "#7a4a30"}

# Rows from the top, standing on the tile's bottom edge.
PLANTS = {
    "tuft": """
        ......G.........
        ..G...G....G....
        ..G...g...GG....
        ...g..g...g...G.
        .G.g..gG..g..G..
        ..gg.dg.gdg..g..
        ..dgddg.gdd.gd..""",
    "poppy": """
        ...RRr..........
        ..Rrkrr.........
        ..rrrrr...RRr...
        ...rrr...Rrkrr..
        ....g....rrrrr..
        ....g.....rrr...
        ..G.g......g....
        ...gg.G....g.G..
        ....dg...G.gg...
        ....d.....gd....""",
    "daisy": """
        ..........ww....
        .........wyyw...
        ...ww....wyyw...
        ..wyyw....ww....
        ..wyyw....g.....
        ...ww...G.g.....
        ....g....gg.G...
        ..G.gG....dg....
        ...gd.....d.....""",
    "lupin": """
        .....V..........
        ....VV..........
        ....vVV....V....
        ...VVv....VV....
        ....vVV...vVV...
        ...Vvv...VVv....
        ...vvVv...vVV...
        ....vv...Vvv....
        .....g....vv....
        ..G..g.G..g..G..
        ...g.gg...g.g...
        ....gd....dg....""",
    "reed": """
        ....G...........
        ....bb..........
        ....bb.....G....
        ....bb.....bb...
        ....bb.....bb...
        ....g...G..bb...
        .G..g...G..g....
        .G..g...g..g..G.
        ..g.g..g...g..G.
        ..g.g..g...g.g..
        ..g.g..g.G.g.g..
        ...gg.g..g.gg...
        ...gd.g..g.dg...
        ...dd.d...dd....""",
}


def chance(*key: object) -> float:
    """From 0 to 1, and the same for the same key."""
    return random.Random(repr(key)).random()


def speckled(tones: list[str], x: int, y: int, width: int = 2, height: int = 2) -> str:
    row = y // height
    share = chance(tones[0], (x + row) % TILE // width, row)
    return tones[(share > 0.08) + (share > 0.5) + (share > 0.92)]


def turf(x: int, y: int) -> str:
    """Grass that hangs over dirt."""
    fringe = 4 + int(3.5 * chance("fringe", x // 2))
    return speckled(GRASS, x, y) if y < fringe else DIRT[0] if y == fringe else speckled(DIRT, x, y)


def courses(tones: list[str], width: int, height: int, x: int, y: int) -> str:
    """Staggered bricks, planks or shingles, each with a light top edge."""
    row = y // height
    along = (x + row * width // 2) % TILE
    if y % height == height - 1 or along % width == 0:
        return tones[0]
    return tones[3 if y % height == 0 else 1 + (chance(tones[0], along // width, row) > 0.4)]


def leaves(tones: list[str], x: int, y: int) -> str:
    """Overlapping round clumps, each light on top and dark below."""
    for clump in range(26):
        across = (x - TILE * chance(tones[0], clump, "x") + TILE / 2) % TILE - TILE / 2
        down = (y - TILE * chance(tones[0], clump, "y") + TILE / 2) % TILE - TILE / 2
        if math.hypot(across, down) < 2.7:
            return tones[3 if down < -1 and clump % 2 else 2 if down < 1 else 1]
    return tones[0]


def plaster(x: int, y: int) -> str:
    return speckled(["#ecdcc2", "#f5e8d0", "#f9eed8", "#fff6e4"], x, y, 4)


def window(x: int, y: int) -> str:
    if min(x, y, TILE - 1 - x, TILE - 1 - y) < 2 or x in (7, 8) or y == 7:
        return BARK[1]
    return "#fff0a8" if y > 10 else "#ffd66a" if y > 4 else "#ffb84a"


def door(x: int, y: int) -> str:
    if x in (11, 12) and y == 9:
        return INKS["y"]
    return BARK[0] if min(x, y, TILE - 1 - x) < 1 else "#2a6274" if x % 4 == 0 else "#3a8494"


def lily(x: int, y: int) -> str:
    if math.hypot(x - 6.5, y - 6.5) < 2.2:
        return INKS["y"] if math.hypot(x - 6.5, y - 6.5) < 1 else LEAVES["blossom"][2]
    notched = x > 8 and abs(y - 8.5) < (x - 8) / 3
    return CLEAR if notched or math.hypot(x - 7.5, y - 7.5) > 6.5 else speckled(GRASS, x, y)


def plant(drawing: str, x: int, y: int) -> str:
    rows = drawing.split()
    return INKS[rows[y - TILE][x]] if y >= TILE - len(rows) else CLEAR


def halo(x: int, y: int) -> str:
    strength = max(0.0, 1 - math.hypot(x - 7.5, y - 7.5) / 7.6) ** 2
    return f"#ffb040{round(210 * strength):02x}"


def water(phase: float, x: int, y: int) -> str:
    wave = math.sin(math.tau * (y / TILE + phase) + 1.2 * math.sin(math.tau * (x / TILE + phase)))
    return "#8fe6f0" if wave > 0.96 else "#44cce8" if wave > 0 else "#3cc4e6"


def waterfall(phase: float, x: int, y: int) -> str:
    streak = (y / TILE - phase + chance("streak", x // 2)) % 1
    return "#dcfaff" if streak > 0.88 else "#8ce2fc" if streak > 0.5 else "#60d0f8"


def foam(phase: float, x: int, y: int) -> str:
    crest = 5 + 1.6 * math.sin(math.tau * (x / 8 + phase)) + 1.4 * math.sin(math.tau * (x / TILE - phase))
    is_drop = y == round(10 - 8 * ((phase + chance("drop", x)) % 1)) and x % 3 == 0
    return "#ffffff" if is_drop or 0 < crest - (TILE - y) < 2 else "#d4f4ff" if TILE - y < crest else CLEAR


def flame(phase: float, x: int, y: int) -> str:
    rise = (TILE - y) / TILE
    sway = 1.6 * rise * math.sin(math.tau * (rise - phase))
    heat = 5.2 * math.sin(math.pi * rise ** 0.6) - abs(x - 7.5 - sway)
    return CLEAR if heat < 0.3 else "#ff7a24" if heat < 1.4 else "#ffc23c" if heat < 2.8 else "#fff8cc"


def picture(painter: Painter) -> Image.Image:
    texels = (ImageColor.getrgb(painter(x, y).ljust(9, "f")) for y in range(TILE) for x in range(TILE))
    return Image.frombytes("RGBA", (TILE, TILE), bytes(channel for texel in texels for channel in texel))


def save_tiles(folder: Path) -> None:
    """A PNG for each tile that is still, and a GIF for each that moves."""
    still: dict[str, Painter] = {
        "grass": partial(speckled, GRASS),
        "dirt": partial(speckled, DIRT),
        "sand": partial(speckled, SAND),
        "stone": partial(speckled, STONE, width=8, height=3),
        "bark": partial(speckled, BARK, width=2, height=8),
        "brick": partial(courses, STONE, 8, 4),
        "planks": partial(courses, WOOD, 16, 4),
        "roof": partial(courses, ROOF, 8, 8),
        **{painter.__name__: painter for painter in (turf, plaster, window, door, lily, halo)},
        **{name: partial(leaves, tones) for name, tones in LEAVES.items()},
        **{name: partial(plant, drawing) for name, drawing in PLANTS.items()},
    }
    for name, painter in still.items():
        picture(painter).save(folder / f"{name}.png", optimize=True)
    for moving in (water, waterfall, foam, flame):
        first, *rest = (picture(partial(moving, frame / FRAMES)) for frame in range(FRAMES))
        first.save(folder / f"{moving.__name__}.gif", save_all=True, append_images=rest, duration=120, loop=0,
                   disposal=2)
