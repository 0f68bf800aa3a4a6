"""Paints the faces of a cut jewel, in any colour.

A face is first a field of tones (-1 deepest shade, 0 the colour itself, 1 white), and only then coloured, so every
piece has the same light on it. Pictures are straight RGBA from 0 to 1, painted large and reduced by the caller.
"""

import colorsys

import numpy as np

from fields import X, Y, Field, bell, blend, outside_square, ramp
from sheet import Rgb

BEVEL = 0.145


def colored(tone: Field, color: Rgb, alpha: Field | float = 1.0) -> Field:
    """Shades turn towards violet and lights towards yellow, as a painter's do: plain black would muddy them."""
    hue, saturation, value = colorsys.rgb_to_hsv(*color)

    def variant(towards: float, turn: float, saturated: float, bright: float) -> Rgb:
        way = (towards - hue + 0.5) % 1 - 0.5
        turned = (hue + max(-turn, min(turn, way))) % 1
        return colorsys.hsv_to_rgb(turned, min(saturation * saturated, 1), min(bright, 1))

    stops = [variant(0.72, 0.05, 1.25, value * 0.30), variant(0.72, 0.028, 1.18, value * 0.68), color,
             variant(0.16, 0.012, 0.52, value + (1 - value) * 0.7), (1.0, 1.0, 1.0)]
    channels = [np.interp(tone, [-1, -0.5, 0, 0.5, 1], [stop[i] for stop in stops]) for i in range(3)]
    return np.stack([*channels, np.broadcast_to(alpha, tone.shape)], axis=-1)


def _facets() -> Field:
    """The four slopes round the table, lit from the upper left."""
    upper_left, upper_right = ramp(X + Y, 0.008, -0.008), ramp(X - Y, -0.008, 0.008)
    top, left = 0.56 - 0.26 * X, 0.17 - 0.26 * Y
    right, bottom = -0.33 - 0.22 * Y, -0.52 + 0.20 * bell(X - 0.08, 0.26)
    return blend(blend(bottom, right, upper_right), blend(left, top, upper_right), upper_left)


def _table(phase: float) -> Field:
    """The flat middle. Light that has passed through the stone pools low in it, and drifts round with `phase`."""
    angle = 2 * np.pi * phase
    pool = bell(np.hypot(X - 0.07 - 0.035 * np.cos(angle), (Y - 0.27) * 1.15), 0.30)
    body: Field = -0.15 + 0.10 * Y + (0.46 + 0.035 * np.sin(angle)) * pool
    # The reflection of a window, with a curved lower edge.
    window = ramp(np.hypot(X + 0.62, Y + 1.05), 1.165, 1.15)
    return body + window * (0.13 + 0.36 * ramp(0.55 * X + Y, 0.02, -0.56))


def front(phase: float = 0.0) -> Field:
    """The tones of the front at `phase`, from 0 to 1, of its idle loop."""
    table_edge = outside_square(0.5 - BEVEL, 0.035)
    tone = blend(_facets(), _table(phase), ramp(table_edge, 0.005, -0.005))
    tone = blend(tone, 0.9, bell(table_edge, 0.011) * (0.16 + 0.62 * ramp(X + Y, 0.1, -0.6)))
    tone = blend(tone, 0.95, bell(X - Y, 0.014) * ramp(X + Y, -0.62, -0.74) * 0.6)
    glint = bell(np.hypot(X + 0.345, Y + 0.345), 0.042 + 0.006 * np.sin(2 * np.pi * phase))
    tone = blend(tone, 1.0, glint)
    return blend(tone, -0.86, ramp(outside_square(0.5, 0.07), -0.026, -0.010))


def shine(share: float) -> Field:
    """A broad and a narrow streak, `share` of the way from the upper left to the lower right."""
    across = X + Y - (share * 2.3 - 1.0)
    streaks = 0.6 * ramp(np.abs(across), 0.23, 0.06) + 0.4 * bell(across + 0.33, 0.05) + 0.2 * bell(across, 0.5)
    return blend(front(), 1.0, np.minimum(streaks, 0.92) * ramp(outside_square(0.5, 0.07), 0.02, -0.04))


def clear(share: float) -> tuple[Field, Field]:
    """Tones and opacity: a white flash, which breaks into chips that cool and shrink, from left to right."""
    chips = 4
    column, row = np.floor((X + 0.5) * chips), np.floor((Y + 0.5) * chips)
    lateness = 0.45 * column / (chips - 1) + 0.55 * ((column * 3 + row * row * 5 + row * column * 2) % 7) / 6
    gone = np.clip((share - 0.08 - 0.24 * lateness) / 0.68, 0, 1)
    chip = outside_square(0.56 * (1 - gone), 0.1, (X + 0.5) * chips - column - 0.5, (Y + 0.5) * chips - row - 0.5)
    flash = blend(front(), 1.0, np.full_like(X, min(0.6 + 3 * share, 0.93)))
    return blend(flash, 0.15, ramp(gone, 0.0, 0.7)), ramp(chip, 0.02, -0.02) * ramp(gone, 1.0, 0.8)


def side() -> Field:
    """Nearly plain. Its left and bottom edges are those that meet the front, on the right side and on the top."""
    tone: Field = 0.27 + 0.16 * (Y - X)
    return blend(tone, -0.36, ramp(outside_square(0.5, 0.02), -0.04, -0.012))


def ghost() -> tuple[Field, Field]:
    """Tones and opacity of an outline that glows inwards."""
    edge = outside_square(0.455, 0.09)
    outline = ramp(edge, -0.062, -0.052)
    return np.ones_like(X), blend(0.13 + 0.24 * bell(edge, 0.16), 0.95, outline) * ramp(edge, 0.005, -0.005)
