"""Writes a TrueType font whose letters are polygons."""

import struct
from itertools import accumulate
from typing import NamedTuple

EM, ASCENT, DESCENT = 2000, 1900, -500


class Glyph(NamedTuple):
    contours: list[list[tuple[int, int]]]  # Clockwise round the ink.
    advance: int


def bounds(*glyphs: Glyph) -> tuple[int, int, int, int]:
    xs, ys = zip(*[point for glyph in glyphs for contour in glyph.contours for point in contour] or [(0, 0)])
    return min(xs), min(ys), max(xs), max(ys)


def padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % 4)


def checksum(data: bytes) -> int:
    return sum(int(word) for word, in struct.iter_unpack(">I", padded(data))) % 2**32


def outline(glyph: Glyph) -> bytes:
    points = [point for contour in glyph.contours for point in contour]
    if not points:
        return b""
    ends = [count - 1 for count in accumulate(map(len, glyph.contours))]
    steps = [now - before for axis in zip(*points) for before, now in zip((0, *axis), axis)]
    on_curve = b"\1" * len(points)
    return padded(struct.pack(f">5h{len(ends)}HH", len(ends), *bounds(glyph), *ends, 0) + on_curve
                  + struct.pack(f">{len(steps)}h", *steps))


def name_table(family: str) -> bytes:
    names = {1: family, 2: "Regular", 4: family, 6: family.replace(" ", "")}
    texts = [name.encode("utf-16-be") for name in names.values()]
    records = [struct.pack(">6H", 3, 1, 0x409, key, len(text), end - len(text))
               for key, text, end in zip(names, texts, accumulate(map(len, texts)))]
    return struct.pack(">3H", 0, len(names), 6 + 12 * len(names)) + b"".join(records + texts)


def font_file(family: str, letters: dict[str, Glyph]) -> bytes:
    codes = sorted(map(ord, letters))
    glyphs = [Glyph([], EM // 2)] + [letters[chr(code)] for code in codes]
    outlines = [outline(glyph) for glyph in glyphs]
    groups = b"".join(struct.pack(">3I", code, code, index + 1) for index, code in enumerate(codes))
    tables = {
        b"cmap": struct.pack(">4HI2H3I", 0, 1, 3, 10, 12, 12, 0, 16 + len(groups), 0, len(codes)) + groups,
        b"glyf": b"".join(outlines),
        b"head": struct.pack(">4I2H16x4h2H3h", 0x10000, 0x10000, 0, 0x5F0F3CF5, 3, EM, *bounds(*glyphs), 0, 8, 2, 1, 0),
        b"hhea": struct.pack(">I3hH6h10xH", 0x10000, ASCENT, DESCENT, 0, max(glyph.advance for glyph in glyphs),
                             0, 0, bounds(*glyphs)[2], 1, 0, 0, len(glyphs)),
        b"hmtx": b"".join(struct.pack(">Hh", glyph.advance, bounds(glyph)[0]) for glyph in glyphs),
        b"loca": struct.pack(f">{len(glyphs) + 1}I", 0, *accumulate(map(len, outlines))),
        b"maxp": struct.pack(">I3H4xH16x", 0x10000, len(glyphs), max(sum(map(len, each.contours)) for each in glyphs),
                             max(len(glyph.contours) for glyph in glyphs), 2),
        b"name": name_table(family),
        b"post": struct.pack(">I28x", 0x30000),
    }
    directory = struct.pack(">I4H", 0x10000, len(tables), 128, 3, 16 * len(tables) - 128)
    body = b""
    for tag, data in tables.items():
        directory += struct.pack(">4s3I", tag, checksum(data), 12 + 16 * len(tables) + len(body), len(data))
        body += padded(data)
    return directory + body
