"""Smooth shapes, as a number for each point of a block's face. They are painted large, and then reduced."""

import numpy as np
import numpy.typing as npt

Field = npt.NDArray[np.float64]

# A multiple of every theme's cell size.
SAMPLES = 192

# From -0.5 to 0.5 over a face; y points down.
_STEPS = (np.arange(SAMPLES) + 0.5) / SAMPLES - 0.5
X, Y = np.meshgrid(_STEPS, _STEPS)


def ramp(value: Field, start: float, end: float) -> Field:
    """0 where `value` is at `start`, rising smoothly to 1 where it is at `end`."""
    share: Field = np.clip((value - start) / (end - start), 0, 1)
    return share * share * (3 - 2 * share)


def bell(value: Field, width: float) -> Field:
    curve: Field = np.exp(-(value / width) ** 2)
    return curve


def blend(under: Field, over: Field | float, share: Field) -> Field:
    return under + (over - under) * share


def outside_square(half: Field | float, radius: float, x: Field = X, y: Field = Y) -> Field:
    """The distance out from a rounded square; negative inside."""
    past_x, past_y = np.abs(x) - half + radius, np.abs(y) - half + radius
    corner = np.hypot(np.maximum(past_x, 0), np.maximum(past_y, 0))
    distance: Field = corner + np.minimum(np.maximum(past_x, past_y), 0) - radius
    return distance
