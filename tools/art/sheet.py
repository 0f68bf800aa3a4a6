"""What the themes' painters share: an atlas has a row of cells for each look, and then the ghost."""

import argparse
import struct
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import numpy as np
from PIL import Image, ImageColor

from fields import SAMPLES, Field

Rgb = tuple[float, float, float]

# Light, because tinting can only darken it.
GREY = (0.93, 0.93, 0.93)


class Look(NamedTuple):
    name: str  # A piece's, or "Block" or "Garbage".
    color: Rgb
    top: int   # The y of its row.


def reduced(picture: Field, cell: int) -> Image.Image:
    """`picture` is straight RGBA from 0 to 1, with a colour even where it is clear."""
    texels = picture.reshape(cell, SAMPLES // cell, cell, SAMPLES // cell, 4).mean(axis=(1, 3))
    stored = np.rint(texels * 255).astype(np.uint8)
    stored[stored[..., 3] == 0] = 0
    return Image.fromarray(stored)


def looks_of(theme: Path) -> list[Look]:
    """The first that names each row."""
    looks = {0: Look("Block", GREY, 0)}
    for element in ElementTree.parse(theme).iterfind("*[@Offset][@Color]"):
        red, green, blue = ImageColor.getrgb(element.attrib["Color"])[:3]
        top = int(element.attrib["Offset"].split(",")[1])
        looks.setdefault(top, Look(element.get("Name", element.tag), (red / 255, green / 255, blue / 255), top))
    return list(looks.values())


def laid_out(rows: dict[int, list[Image.Image]], ghost: list[Image.Image]) -> Image.Image:
    """`rows` are by the y of their tops. The ghost's frames end the first, and the empty cell below is its side."""
    cell = ghost[0].width
    atlas = Image.new("RGBA", ((len(rows[0]) + len(ghost)) * cell, max(rows) + cell))
    for top, cells in {**rows, 0: rows[0] + ghost}.items():
        for column, picture in enumerate(cells):
            atlas.paste(picture, (column * cell, top))
    return atlas


def quick_png(image: Image.Image) -> bytes:
    """Stores each row as its difference from the one above. Pillow's choice, Paeth, is far slower to read."""
    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    up_filter = 2
    rows = np.asarray(image).reshape(image.height, -1)
    filtered = np.insert(np.diff(rows, axis=0, prepend=np.zeros_like(rows[:1])), 0, up_filter, axis=1)
    header = struct.pack(">IIBBBBB", image.width, image.height, 8, 6, 0, 0, 0)
    data = zlib.compress(filtered.tobytes(), 9)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", data) + chunk(b"IEND", b"")


def paint_theme(name: str, row: Callable[[Look], list[Image.Image]], ghost: list[Image.Image]) -> None:
    """A painter's whole command line."""
    parser = argparse.ArgumentParser(description=f"Paints atlas.png in the style of the {name} theme.")
    parser.add_argument("folder", nargs="?", type=Path, help=f"holds theme.xml (default: assets/themes/{name})",
                        default=Path(__file__).resolve().parents[2] / "assets/themes" / name)
    folder = parser.parse_args().folder
    try:
        looks = looks_of(folder / "theme.xml")
    except (OSError, ValueError, ElementTree.ParseError) as error:
        parser.error(f"cannot read {folder / 'theme.xml'}: {error}")
    (folder / "atlas.png").write_bytes(quick_png(laid_out({look.top: row(look) for look in looks}, ghost)))
