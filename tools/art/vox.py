"""Builds small models out of boxes, and saves them as MagicaVoxel files. As in MagicaVoxel, z is up."""

import itertools
import struct
from pathlib import Path

Cell = tuple[int, int, int]
Span = int | tuple[int, int]


def _cells_along(span: Span) -> range:
    first, last = (span, span) if isinstance(span, int) else span
    return range(min(first, last), max(first, last) + 1)


def _chunk(name: bytes, content: bytes, children: bytes = b"") -> bytes:
    return name + struct.pack("<II", len(content), len(children)) + content + children


class Model:
    """`palette` gives names to colours, such as "#ff8000". The file numbers them in that order, from 1."""

    def __init__(self, palette: dict[str, str]) -> None:
        self.palette = palette
        self.cells: dict[Cell, str] = {}

    def box(self, color: str, x: Span, y: Span, z: Span) -> None:
        for cell in itertools.product(_cells_along(x), _cells_along(y), _cells_along(z)):
            self.cells[cell] = color

    def carve(self, x: Span, y: Span, z: Span) -> None:
        for cell in itertools.product(_cells_along(x), _cells_along(y), _cells_along(z)):
            self.cells.pop(cell, None)

    def corner(self) -> Cell:
        """The least corner, which is where a scene must put the model for its cells to be as they are here."""
        x, y, z = (min(cell[axis] for cell in self.cells) for axis in range(3))
        return x, y, z

    def save(self, file: Path) -> None:
        left, front, bottom = self.corner()
        numbers = {name: number for number, name in enumerate(self.palette, 1)}
        voxels = sorted((x - left, y - front, z - bottom, numbers[name]) for (x, y, z), name in self.cells.items())
        size = [max(voxel[axis] for voxel in voxels) + 1 for axis in range(3)]
        colors = b"".join(bytes.fromhex(color[1:] + "ff") for color in self.palette.values())
        parts = [
            _chunk(b"SIZE", struct.pack("<3I", *size)),
            _chunk(b"XYZI", struct.pack("<I", len(voxels)) + b"".join(map(bytes, voxels))),
            _chunk(b"RGBA", colors.ljust(1024, b"\xff")),
        ]
        file.write_bytes(b"VOX " + struct.pack("<I", 150) + _chunk(b"MAIN", b"", b"".join(parts)))
