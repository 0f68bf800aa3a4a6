#!/usr/bin/python3
"""Paints the default theme's atlas.png, with a row for each colour in its theme.xml. Needs NumPy and Pillow."""

import argparse
import struct
import zlib
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
from PIL import Image, ImageColor

import jewel
from jewel import CELL, OVERSAMPLING, Field, Rgb

# A row's cells, from the left, as theme.xml names them. The side comes next, and then the ghost's column.
IDLE_FRAMES = 8
SHINE_FRAMES = 9
CLEAR_FRAMES = 10

# Light, because tinting can only darken it.
GREY = (0.93, 0.93, 0.93)


def faces() -> list[tuple[Field, Field | float]]:
    """The tones and opacity of each cell in a row."""
    return [
        *((jewel.front(i / IDLE_FRAMES), 1.0) for i in range(IDLE_FRAMES)),
        *((jewel.shine((i + 0.5) / SHINE_FRAMES), 1.0) for i in range(SHINE_FRAMES)),
        *(jewel.clear(i / (CLEAR_FRAMES - 1)) for i in range(CLEAR_FRAMES)),
        (jewel.side(), 1.0),
    ]


def reduced(picture: Field) -> Image.Image:
    texels = picture.reshape(CELL, OVERSAMPLING, CELL, OVERSAMPLING, 4).mean(axis=(1, 3))
    stored = np.rint(texels * 255).astype(np.uint8)
    stored[stored[..., 3] == 0] = 0
    return Image.fromarray(stored)


def rows_of(theme: Path) -> dict[int, Rgb]:
    """Each row's colour, by the y of its top."""
    rows = {0: GREY}
    for element in ElementTree.parse(theme).iterfind("*[@Offset][@Color]"):
        red, green, blue = ImageColor.getrgb(element.attrib["Color"])[:3]
        rows[int(element.attrib["Offset"].split(",")[1])] = (red / 255, green / 255, blue / 255)
    return rows


def paint(rows: dict[int, Rgb]) -> Image.Image:
    cells = faces()
    atlas = Image.new("RGBA", ((len(cells) + 1) * CELL, max(rows) + CELL))
    for top, color in rows.items():
        for column, (tone, alpha) in enumerate(cells):
            atlas.paste(reduced(jewel.colored(tone, color, alpha)), (column * CELL, top))
    tone, alpha = jewel.ghost()
    atlas.paste(reduced(jewel.colored(tone, GREY, alpha)), (len(cells) * CELL, 0))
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, help="holds theme.xml (default: the default theme's)",
                        default=Path(__file__).resolve().parents[2] / "assets/themes/default")
    folder = parser.parse_args().folder
    (folder / "atlas.png").write_bytes(quick_png(paint(rows_of(folder / "theme.xml"))))


if __name__ == "__main__":
    main()
