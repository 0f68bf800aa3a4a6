#!/usr/bin/python3
"""Writes the fonts of the neon, contrast and enamel themes, by tracing one set of strokes with different pens."""

import cmath
import math
from pathlib import Path
from typing import NamedTuple

from truetype import Glyph, font_file

UNITS = 100  # Of the font, in one step of the strokes' grid.

# A letter's strokes are separated by semicolons. Each is a list of x,y points; a star marks a corner to be rounded,
# and z closes the stroke. Capitals are 12 high, and small letters 8.7.
STROKES = {
    "A": "0,0 4.2,12 8.4,0; 1.4,3.6 7,3.6", "B": "0,6.2 7.4,6.2* 7.4,0* 0,0 0,12 6.9,12* 6.9,6.2* 3,6.2",
    "C": "7.4,12 0,12* 0,0* 7.4,0", "D": "0,0 0,12 7.8,12* 7.8,0* z", "E": "6.4,12 0,12 0,0 6.4,0; 0,6.2 5.4,6.2",
    "F": "6.4,12 0,12 0,0; 0,6 5.2,6", "G": "6.8,12 0,12* 0,0* 7.8,0* 7.8,5.8 4.4,5.8",
    "H": "0,0 0,12; 7.6,0 7.6,12; 0,6.2 7.6,6.2", "I": "0,12 3.6,12; 1.8,12 1.8,0; 0,0 3.6,0",
    "J": "5.2,12 5.2,0* 0,0", "K": "0,0 0,12; 7,12 0,4.4; 2.7,7 7.3,0", "L": "0,12 0,0 6.2,0",
    "M": "0,0 0,12 5,3.6 10,12 10,0", "N": "0,0 0,12 7.8,0 7.8,12", "O": "0,0* 0,12* 8.4,12* 8.4,0* z",
    "P": "0,0 0,12 7.2,12* 7.2,4.8* 0,4.8", "Q": "0,0* 0,12* 8.4,12* 8.4,0* z; 5,3.2 8.6,-1.2",
    "R": "0,0 0,12 7.2,12* 7.2,5.2* 0,5.2; 3.8,5.2 7.3,0", "S": "6.4,12 0,12* 0,6.2* 7.2,6.2* 7.2,0* 0.4,0",
    "T": "0,12 8,12; 4,12 4,0", "U": "0,12 0,0* 7.6,0* 7.6,12", "V": "0,12 4.1,0 8.2,12",
    "W": "0,12 2.8,0 6.1,10 9.4,0 12.2,12", "X": "0,0 7.6,12; 0,12 7.6,0", "Y": "0,12 4,5.2 8,12; 4,5.2 4,0",
    "Z": "0.2,12 7,12 0,0 7.2,0",
    "a": "0.8,8.7 6,8.7* 6,0 0,0* 0,4.7* 6,4.7", "b": "0,12.6 0,0 6.2,0* 6.2,8.7* 0,8.7",
    "c": "5.4,8.7 0,8.7* 0,0* 5.4,0",
    "d": "6.2,12.6 6.2,0 0,0* 0,8.7* 6.2,8.7", "e": "0,4.3 6.2,4.3 6.2,8.7* 0,8.7* 0,0* 5.4,0",
    "f": "1.4,0 1.4,12.6* 4.6,12.6; 0,8.2 4.2,8.2", "g": "6.2,0.6 0,0.6* 0,8.7* 6.2,8.7 6.2,-3.6* 0.8,-3.6",
    "h": "0,12.6 0,0; 0,8.7 6,8.7* 6,0", "i": "0,0 0,8.4; 0,12.4 0,12.6", "j": "2,8.4 2,-3.6* 0,-3.6; 2,12.4 2,12.6",
    "k": "0,12.6 0,0; 5.4,8.7 0,3.2; 2.2,5 5.8,0", "l": "0,12.6 0,0* 2,0", "m": "0,0 0,8.7 10,8.7* 10,0; 5,8.7 5,0",
    "n": "0,0 0,8.7 6,8.7* 6,0", "o": "0,0* 0,8.7* 6.4,8.7* 6.4,0* z", "p": "0,-3.6 0,8.7 6.2,8.7* 6.2,0* 0,0",
    "q": "6.2,-3.6 6.2,8.7 0,8.7* 0,0* 6.2,0", "r": "0,0 0,8.7; 0,6 2.2,8.7 4,8.7",
    "s": "5,8.7 0,8.7* 0,4.5* 5.6,4.5* 5.6,0* 0.2,0", "t": "1.4,11.4 1.4,0* 4.4,0; 0,8.7 4.4,8.7",
    "u": "0,8.7 0,0* 6,0 6,8.7", "v": "0,8.7 3.2,0 6.4,8.7", "w": "0,8.7 2.4,0 5.1,7.6 7.8,0 10.2,8.7",
    "x": "0,0 6,8.7; 0,8.7 6,0", "y": "0,8.7 3.3,0; 6.4,8.7 2,-3.6 0.6,-3.6", "z": "0.2,8.7 5.4,8.7 0,0 5.6,0",
    "0": "0,0* 0,12* 6.6,12* 6.6,0* z", "1": "0.4,9.8 3.4,12 3.4,0; 0,0 6.4,0",
    "2": "0.4,12 6.4,12* 6.4,6* 0,6* 0,0 6.6,0", "3": "0.2,12 6.2,12* 6.2,6.3* 2,6.3; 2,6.3 6.6,6.3* 6.6,0* 0,0",
    "4": "5.2,0 5.2,12 0,3.2 6.8,3.2", "5": "6,12 0.4,12 0.4,7 6.6,7* 6.6,0* 0.2,0",
    "6": "5.4,12 0,12* 0,0* 6.6,0* 6.6,7* 0,7", "7": "0,12 6.6,12 2.2,0",
    "8": "0.3,6.3* 0.3,12* 6.3,12* 6.3,6.3* z; 0,0* 0,6.3* 6.6,6.3* 6.6,0* z",
    "9": "1.2,0 6.6,0* 6.6,12* 0,12* 0,5* 6.6,5",
    ".": "0,0 0,0.3", ",": "0.6,0.4 0,-2", ":": "0,0 0,0.3; 0,7.4 0,7.7", ";": "0.6,0.4 0,-2; 0.6,7.4 0.6,7.7",
    "!": "0,12 0,4.2; 0,0 0,0.3", "?": "0,12 5.6,12* 5.6,7* 2.4,6.2 2.4,4.2; 2.4,0 2.4,0.3", "'": "0,12.6 0,9.4",
    '"': "0,12.6 0,9.4; 3,12.6 3,9.4", "-": "0,5 3.8,5", "+": "0,5.6 6.4,5.6; 3.2,2.4 3.2,8.8", "_": "0,-2 6,-2",
    "=": "0,3.6 6,3.6; 0,7.6 6,7.6", "/": "0,-0.6 4.4,12.6", "\\": "0,12.6 4.4,-0.6",
    "(": "2.2,13 0,10* 0,1* 2.2,-2", ")": "0,13 2.2,10* 2.2,1* 0,-2", "[": "2.4,13 0,13 0,-2 2.4,-2",
    "]": "0,13 2.4,13 2.4,-2 0,-2", "<": "5,9.4 0,5.6 5,1.8", ">": "0,9.4 5,5.6 0,1.8", "·": "0,5.4 0,5.7",
    "%": "1.4,0 8.6,12; 0,8* 0,12* 3.4,12* 3.4,8* z; 6.6,0* 6.6,4* 10,4* 10,0* z", "×": "0,2.8 5.4,8.4; 0,8.4 5.4,2.8",
    "°": "0,8.4* 0,12* 3.6,12* 3.6,8.4* z", "…": "0,0 0,0.3; 3.8,0 3.8,0.3; 7.6,0 7.6,0.3",
}


class Pen(NamedTuple):
    width: float
    radius: float  # Of a rounded corner.
    facets: int    # The straight pieces of a rounded corner. One makes a chamfer.
    slant: float
    gap: float     # Between letters.


def arc(centre: complex, start: complex, turn: float, steps: int) -> list[complex]:
    return [centre + start * cmath.rect(1, turn * step / steps) for step in range(steps + 1)]


def unit(vector: complex) -> complex:
    return vector / abs(vector)


def centre_line(stroke: str, pen: Pen) -> list[complex]:
    words = stroke.removesuffix("z").split()
    points = [complex(*map(float, word.rstrip("*").split(","))) for word in words]
    line: list[complex] = []
    for index, point in enumerate(points):
        if not words[index].endswith("*"):
            line.append(point)
            continue
        others = (index - 1, (index + 1) % len(points))
        # Two rounded corners share the edge between them.
        reach = min(pen.radius, *(abs(points[other] - point) * (0.49 if words[other].endswith("*") else 0.8)
                                  for other in others))
        back, onward = (unit(points[other] - point) for other in others)
        turn = cmath.phase(onward / -back)
        centre = point + unit(back + onward) * reach / math.sin(abs(turn) / 2)
        line += arc(centre, point + back * reach - centre, turn, pen.facets)
    return [complex(point.real + point.imag * pen.slant, point.imag) for point in line]


def left_edge(loop: list[complex], half_width: float) -> list[complex]:
    """The edge of the ink on the left of a closed line."""
    edge: list[complex] = []
    for before, point, after in zip(loop[-1:] + loop, loop, loop[1:] + loop[:1]):
        into, out = unit(point - before), unit(after - point)
        turn = -math.pi if before == after else cmath.phase(out / into)
        if -0.4 < turn < 1.7:
            edge.append(point + 1j * unit(into + out) * half_width / math.cos(turn / 2))
        elif turn < 0:
            edge += arc(point, 1j * into * half_width, turn, math.ceil(-turn / 0.4))
        else:
            edge += [point + 1j * into * half_width, point, point + 1j * out * half_width]
    return edge


def glyph(strokes: str, pen: Pen) -> Glyph:
    half = pen.width / 2
    edges: list[list[complex]] = []
    for stroke in strokes.split(";"):
        line = centre_line(stroke, pen)
        loops = [line, line[::-1]] if stroke.endswith("z") else [line + line[-2:0:-1]]
        edges += [left_edge(loop, half) for loop in loops]
    width = max(float(word.split(",")[0]) for word in strokes.replace(";", " ").split() if word != "z")
    origin = complex(half + pen.gap / 2 - 5 * pen.slant, half)
    return Glyph([[(round((point + origin).real * UNITS), round((point + origin).imag * UNITS)) for point in edge]
                  for edge in edges], round((width + pen.width + pen.gap) * UNITS))


def write_font(file: str, family: str, pen: Pen) -> None:
    letters = {" ": Glyph([], 5 * UNITS)} | {letter: glyph(strokes, pen) for letter, strokes in STROKES.items()}
    (Path(__file__).resolve().parents[2] / "assets/themes" / file).write_bytes(font_file(family, letters))


if __name__ == "__main__":
    write_font("neon/font.ttf", "Skewfall Neon", Pen(width=1.7, radius=1.9, facets=1, slant=0.16, gap=2.1))
    write_font("neon/bold.ttf", "Skewfall Neon Bold", Pen(width=2.2, radius=2.0, facets=1, slant=0.16, gap=2.0))
    write_font("contrast/font.ttf", "Skewfall Contrast", Pen(width=1.9, radius=3.2, facets=6, slant=0, gap=2.2))
    write_font("contrast/bold.ttf", "Skewfall Contrast Bold", Pen(width=2.4, radius=3.2, facets=6, slant=0, gap=2.0))
    write_font("enamel/font.ttf", "Skewfall Enamel", Pen(width=1.4, radius=3.2, facets=2, slant=0, gap=2.6))
    write_font("enamel/bold.ttf", "Skewfall Enamel Bold", Pen(width=1.8, radius=3.2, facets=2, slant=0, gap=2.6))
