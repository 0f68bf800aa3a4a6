#!/usr/bin/python3
"""Writes the model and the tiles in data/scenes/glade. Needs Pillow."""

import itertools
import math
from pathlib import Path

from glade_tiles import chance, save_tiles
from vox import Cell, Model

FOLDER = Path(__file__).parents[2] / "data" / "scenes" / "glade"
WIDTH, LENGTH = 36, 28  # The viewer is toward +x and -y.
CLIFF = 5

# glade.xml has a <Key> for each, by its number from 1. The colours show only if the model is opened by itself.
PALETTE = {
    "grass": "#79c150", "lush grass": "#5fa846", "dirt": "#a06c4b", "stone": "#9b95a6", "sand": "#efd49c",
    "path": "#dcbb84", "water": "#44c0e4", "bark": "#634032", "oak": "#6cb84a", "pine": "#2b745a",
    "blossom": "#ffb9cc", "maple": "#f7a53c", "tuft": "#a2d862", "poppy": "#f0484c", "daisy": "#fffaf0",
    "lupin": "#8468e0", "reed": "#7a4a30", "lily": "#5fa846", "brick": "#8d879b", "plaster": "#f9eed8",
    "window": "#ffd66a", "near roof": "#cf5845", "far roof": "#cf5845", "deck": "#b47c4c", "post": "#6a4230",
    "flame": "#ffc23c", "halo": "#ffb040", "foam": "#f4ffff",
}

Heights = dict[tuple[int, int], int]


def wobble(x: float, y: float) -> float:
    """Smooth, and about -1 to 1."""
    return (math.sin(0.55 * x + 1.3 * math.sin(0.31 * y)) + math.sin(0.47 * y + 2 + 1.1 * math.sin(0.37 * x))) / 2


def inland(x: int, y: int) -> float:
    """About 1 in the middle of the island, and 0 at its edge."""
    across, along = abs(2 * (x + 0.5) / WIDTH - 1), abs(2 * (y + 0.5) / LENGTH - 1)
    return 0.98 - math.pow(across ** 3.4 + along ** 3.4, 1 / 3.4) + 0.045 * wobble(x, y)


def ground_height(x: int, y: int) -> int:
    behind_cliff = min(y - 17.5 + max(0, 8 - x) * 0.6, 21 - x) + 0.9 * wobble(1.6 * x, 1.6 * y)
    if behind_cliff > 0:
        return CLIFF + (behind_cliff > 4 and x < 9)
    if behind_cliff > -2.2 and not 8 < x < 17:
        return 2
    return int(behind_cliff > -4 and x < 8)


def from_water(x: int, y: int) -> float:
    """In cells from the pond or its outflow, and negative in them."""
    pond = (math.hypot((x - 14.5) / 7.4, (y - 12.4) / 5.4) - 1) * 5.4 + 0.7 * wobble(1.3 * x + 4, 1.3 * y)
    return min(pond, abs(x - 18) - 1.2) if y < 10 else pond


def is_path(x: int, y: int) -> bool:
    return (x in (27, 28) and 5 <= y <= 14) or (y in (4, 5) and 11 <= x <= 27)


def add_column(model: Model, x: int, y: int) -> int:
    """Returns the height of the ground or the water."""
    top, shore = ground_height(x, y), from_water(x, y)
    bottom = -2 - round(13 * inland(x, y) + 2.5 * chance("root", x // 2, y // 2))
    model.box("stone", x, y, (bottom, top))
    if top >= CLIFF and 11 <= x <= 13 and y < 24:
        model.carve(x, y, top)
        model.box("water", x, y, top - 1)
        return top - 1
    if top == 0 and shore < 0:
        bed = -2 - (shore < -1.6) - (shore < -3.2)
        model.carve(x, y, 0)
        model.box("water", x, y, (bed + 1, -1))
        model.box("sand", x, y, bed)
        return -1
    if top == 0 and shore < 1.3 and y > 6:
        model.carve(x, y, 0)
        model.box("sand", x, y, -1)
        return -1
    model.box("dirt", x, y, (top - (chance("soil", x, y) < 0.7), top))
    model.box("path" if is_path(x, y) else "lush grass" if wobble(x + 9, y - 4) > 0.2 else "grass", x, y, top)
    return top


def add_waterfalls(model: Model, heights: Heights) -> None:
    """Water falls from each wet cell whose neighbour toward the viewer is lower, or is off the island."""
    for (x, y), top in heights.items():
        below = heights.get((x, y - 1))
        if model.cells[x, y, top] != "water" or (below is not None and below >= top):
            continue
        model.box("water", x, y - 1, (-5 - round(3 * chance("fall", x)) if below is None else below, top))
        if below is not None:
            model.box("foam", x, y - 2, below + 1)


def add_islet(model: Model, middle: Cell, radius: float) -> None:
    for across, along in itertools.product(range(-4, 5), repeat=2):
        x, y, z = middle[0] + across, middle[1] + along, middle[2]
        if (inside := radius - math.hypot(across, along)) > 0:
            model.box("stone", x, y, (z - round(1.4 * inside + 1.5 * chance("root", x, y)), z))
            model.box("grass", x, y, z)
            if plant := plant_for("grass", x, y):
                model.box(plant, x, y, z + 1)


def add_crown(model: Model, leaves: str, middle: Cell, radius: float) -> None:
    reach = range(-math.ceil(radius), math.ceil(radius) + 1)
    for x, y, z in itertools.product(reach, reach, reach[len(reach) // 2 - 1:]):
        cell = middle[0] + x, middle[1] + y, middle[2] + z
        if math.hypot(x, y, 1.35 * z) < radius - 0.6 * chance("leaf", cell):
            model.cells.setdefault(cell, leaves)


def add_tree(model: Model, leaves: str, foot: Cell, height: int, radius: float) -> None:
    x, y, z = foot
    model.box("bark", x, y, (z + 1, z + height))
    add_crown(model, leaves, (x, y, z + height + 1), radius)
    add_crown(model, leaves, (x - 2, y - 1, z + height), radius * 0.65)
    add_crown(model, leaves, (x + 2, y + 1, z + height), radius * 0.65)


def add_pine(model: Model, foot: Cell, radii: list[float]) -> None:
    x, y, z = foot
    for level, radius in enumerate(radii, z + 3):
        for across, along in itertools.product(range(-3, 4), repeat=2):
            if math.hypot(across, along) <= radius:
                model.box("pine", x + across, y + along, level)
    model.box("bark", x, y, (z + 1, z + 3))


def add_cottage(model: Model) -> None:
    """glade.xml adds the door and the ridge."""
    left, right, front, back = 24, 30, 15, 20
    model.box("brick", (left, right), (front, back), 1)
    model.box("plaster", (left, right), (front, back), (2, 3))
    for x, y in itertools.product((left, right), (front, back)):
        model.box("bark", x, y, (1, 3))
    for step in range(4):
        model.box("near roof", (left - 1, right + 1), front - 1 + step, 4 + step)
        model.box("far roof", (left - 1, right + 1), back + 1 - step, 4 + step)
    for step in range(3):
        model.box("plaster", (left, right), (front + step, back - step), 4 + step)
    for x in (left + 1, right - 1):
        model.box("window", x, front, 2)
    model.box("window", right, (front + 2, back - 2), 2)
    model.box("window", right, (front + 2, back - 2), 5)
    model.box("brick", left + 1, back - 2, (6, 9))


def add_torch(model: Model, foot: Cell) -> None:
    """A cell holds one block, so each part has a cell of its own. Their keys move them together."""
    x, y, z = foot
    for level, part in enumerate(["post", "flame", "halo"], z + 1):
        model.box(part, x, y, level)


def plant_for(ground: str, x: int, y: int) -> str | None:
    dice = chance("plant", x, y)
    if ground == "water":
        return "lily" if dice < 0.13 and 7 < y < 15 else None
    if ground == "sand":
        return "reed" if dice < 0.4 and wobble(2 * x, 2 * y) > -0.1 else None
    if not ground.endswith("grass"):
        return None
    if dice < 0.42 * wobble(1.5 * x + 3, 1.5 * y) + 0.12:
        return ["lupin", "poppy", "daisy"][(x // 6 + y // 7) % 3]
    return "tuft" if dice > 0.78 else None


def main() -> None:
    model = Model(PALETTE)
    places = itertools.product(range(WIDTH), range(LENGTH))
    heights = {(x, y): add_column(model, x, y) for x, y in places if inland(x, y) > 0}

    def foot(x: int, y: int) -> Cell:
        return x, y, heights[x, y]

    add_waterfalls(model, heights)
    add_cottage(model)
    model.box("deck", (16, 20), (4, 5), 1)
    add_tree(model, "blossom", foot(4, 6), 5, 3.7)
    add_tree(model, "oak", foot(18, 23), 5, 3.5)
    add_tree(model, "maple", foot(31, 24), 6, 3.4)
    add_pine(model, foot(8, 23), [2.3, 1, 2, 1, 1, 0])
    add_pine(model, foot(3, 18), [2, 1, 1.5, 1, 0])
    add_islet(model, (0, -3, -6), 2.6)
    add_torch(model, (0, -3, -6))
    add_islet(model, (42, 21, -3), 2.6)
    add_pine(model, (42, 21, -3), [1.5, 1, 0])
    add_islet(model, (32, 35, 8), 1.6)
    add_islet(model, (-4, 2, 4), 1.6)
    for place in [(15, 3), (21, 3), (21, 6), (26, 12), (29, 12), (29, 6), (10, 5), (15, 19)]:
        add_torch(model, foot(*place))
    for (x, y), top in heights.items():
        if plant := plant_for(model.cells[x, y, top], x, y):
            model.cells.setdefault((x, y, top + 1), plant)

    save_tiles(FOLDER)
    model.save(FOLDER / "glade.vox")
    print("glade.xml must put glade.vox at", model.corner())


if __name__ == "__main__":
    main()
