#!/usr/bin/python3
"""Synthesises the game's sound effects into assets/sounds. Needs NumPy.

All the notes are from one pentatonic scale, on C, so any effects that sound together make a chord.
"""

import argparse
import wave
from pathlib import Path

import numpy as np
import numpy.typing as npt

Signal = npt.NDArray[np.float64]

RATE = 22050

# In semitones from middle C.
C, D, E, G, A = 0, 2, 4, 7, 9
OCTAVE = 12


def hertz(note: float) -> float:
    return float(261.626 * 2 ** (note / OCTAVE))


def times(seconds: float) -> Signal:
    steps: Signal = np.arange(round(seconds * RATE), dtype=np.float64) / RATE
    return steps


def envelope(seconds: float, attack: float = 0.002) -> Signal:
    """Rises, and dies away to exactly nothing, so that neither end clicks."""
    time = times(seconds)
    shape: Signal = np.minimum(time / attack, 1) * np.exp(-4.5 * time / seconds) * (1 - (time / seconds) ** 4)
    return shape


def glide(start: float, end: float, seconds: float, attack: float = 0.002) -> Signal:
    """A sine that slides from one frequency to another, quickly at first."""
    frequency = end + (start - end) * np.exp(-5 * times(seconds) / seconds)
    tone: Signal = np.sin(2 * np.pi * np.cumsum(frequency) / RATE) * envelope(seconds, attack)
    return tone


def struck(note: float, seconds: float, overtones: list[tuple[float, float]]) -> Signal:
    """A note whose overtones, each a ratio and a strength, die away before it does."""
    time = times(seconds)
    tone: Signal = np.sin(2 * np.pi * hertz(note) * time)
    for ratio, strength in overtones:
        if hertz(note) * ratio < RATE * 0.35:
            tone += strength * np.sin(2 * np.pi * hertz(note) * ratio * time) * np.exp(-1.6 * ratio * time / seconds)
    return tone * envelope(seconds)


def wood(note: float, seconds: float) -> Signal:
    return struck(note, seconds, [(2, 0.15), (4, 0.3)])


def glass(note: float, seconds: float) -> Signal:
    return struck(note, seconds, [(1.003, 0.3), (2, 0.35), (3, 0.14), (5.4, 0.07)])


def horn(note: float, seconds: float) -> Signal:
    tone: Signal = struck(note, seconds, [(2, 0.8), (3, 0.7), (4, 0.5), (6, 0.3)]) * np.minimum(times(seconds) * 50, 1)
    return tone


def air(centre: float, seconds: float, attack: float = 0.001) -> Signal:
    """Noise in a band about an octave wide."""
    noise = np.random.RandomState(round(centre)).standard_normal(len(times(seconds)))
    octaves_off = np.log2(np.maximum(np.fft.rfftfreq(len(noise), 1 / RATE), 1) / centre)
    band = np.fft.irfft(np.fft.rfft(noise) * np.exp(-2 * octaves_off ** 2), len(noise))
    hiss: Signal = band / np.abs(band).max() * envelope(seconds, attack)
    return hiss


def mixed(*parts: tuple[float, Signal]) -> Signal:
    """Each part from its own time, in seconds."""
    whole = np.zeros(max(round(start * RATE) + len(part) for start, part in parts))
    for start, part in parts:
        whole[round(start * RATE):][:len(part)] += part
    return whole


def run(notes: list[int], step: float, seconds: float) -> Signal:
    """Glass notes one after another, and two soft echoes of them."""
    dry = mixed(*((index * step, glass(note, seconds)) for index, note in enumerate(notes)))
    return mixed((0, dry), (0.083, 0.2 * dry), (0.151, 0.08 * dry))


def thud(weight: float, seconds: float) -> Signal:
    """The knock keeps it audible on speakers that have no bass."""
    return mixed((0, glide(260 / weight, 110 / weight, seconds)), (0, 0.45 * glide(620, 300, 0.05)),
                 (0, 0.4 * air(1500, 0.03)))


def effects() -> dict[str, tuple[float, Signal]]:
    """Each effect's peak and its signal. What is heard most often is the quietest."""
    up, high = OCTAVE, 2 * OCTAVE
    return {
        "move": (0.13, mixed((0, wood(G + up, 0.035)), (0, 0.35 * air(2600, 0.012)))),
        "turn": (0.17, mixed((0, glide(hertz(G), hertz(D + up), 0.07)), (0, 0.25 * air(3200, 0.025)))),
        "hold": (0.22, mixed((0, 0.5 * air(1800, 0.11, 0.04)), (0, wood(E + up, 0.08)), (0.05, wood(A, 0.12)))),
        "lock": (0.27, thud(0.8, 0.08)),
        "hard-drop": (0.48, mixed((0, thud(1.5, 0.19)), (0, 0.3 * air(700, 0.1)))),
        "clear-1": (0.34, run([C + up, G + up], 0.045, 0.3)),
        "clear-2": (0.38, run([C + up, E + up, A + up], 0.045, 0.34)),
        "clear-3": (0.42, run([C + up, E + up, G + up, C + high], 0.045, 0.4)),
        "clear-4": (0.55, mixed((0, run([G, C + up, E + up, G + up, C + high, E + high], 0.04, 0.6)),
                                (0, 1.2 * wood(C - OCTAVE, 0.55)), (0.04, 0.3 * air(5000, 0.5, 0.08)))),
        "spin": (0.32, mixed((0, glide(hertz(A - OCTAVE), hertz(A + up), 0.16, 0.03)), (0, 0.3 * air(2400, 0.16, 0.05)),
                             (0.07, 0.6 * run([D + high, A + up, D + high], 0.04, 0.2)))),
        "combo": (0.3, wood(C + up, 0.36)),
        "perfect-clear": (0.7, mixed((0.1, run([C + up, D + up, E + up, G + up, A + up, C + high], 0.055, 0.4)),
                                     (0.1, 0.35 * air(3800, 1.2, 0.38)), (0.48, 1.2 * horn(C - OCTAVE, 1.3)),
                                     (0.48, 0.6 * horn(G, 1.3)), (0.48, 0.6 * horn(E + up, 1.3)),
                                     (0.48, 0.8 * run([C, G + up, C + high, E + high, G + high], 0.012, 1.2)))),
        "level-up": (0.4, mixed((0.12, run([G, C + up, E + up], 0.09, 0.22)), (0.39, run([G + up, D + high], 0, 0.6)))),
        "garbage": (0.3, mixed((0, glide(80, 190, 0.2, 0.02)), (0, 0.6 * air(420, 0.18, 0.03)))),
        "blast": (0.55, mixed((0, glide(170, 42, 0.5)), (0, 0.9 * air(260, 0.55)), (0, 0.7 * air(900, 0.3)),
                              (0, 0.5 * air(3000, 0.07)), (0.09, 0.16 * air(4200, 0.3, 0.03)))),
        "undo": (0.24, mixed((0, wood(A + up, 0.07)), (0.045, wood(E + up, 0.07)), (0.09, wood(C + up, 0.12)))),
        "danger": (0.3, mixed(*((start, struck(A - OCTAVE, 0.24, [(2, 0.9), (2.12, 0.6), (3, 0.4)]))
                                for start in (0.1, 0.32)))),
        "game-over": (0.48, mixed((0, thud(2, 0.45)), (0.1, 0.6 * run([A, E, D, C], 0.15, 0.4)),
                                  (0.72, 0.7 * run([A - OCTAVE, E], 0, 0.9)))),
        "finish": (0.52, mixed((0, run([C, E, G, C + up, G, C + up], 0.085, 0.25)),
                               (0.56, 0.9 * run([C, G, E + up, G + up, C + high], 0.014, 1.0)))),
        "countdown": (0.3, wood(G, 0.22)),
        "go": (0.38, run([C + up, G + up], 0, 0.45)),
        "menu-move": (0.13, wood(E + up, 0.06)),
        "menu-choose": (0.24, mixed((0, wood(G + up, 0.08)), (0.05, glass(C + high, 0.2)))),
        "menu-back": (0.2, mixed((0, wood(E + up, 0.07)), (0.05, wood(C + up, 0.13)))),
        "send": (0.36, mixed((0, glide(hertz(C), hertz(G + high), 0.34, 0.03)), (0, 0.9 * air(2800, 0.36, 0.1)))),
        "cancel": (0.3, mixed((0, 0.7 * air(4200, 0.09)), (0, glass(A + high, 0.16)), (0.04, glass(E + high, 0.22)))),
        "incoming": (0.36, mixed((0, glide(hertz(A + up), hertz(A - OCTAVE), 0.26, 0.02)),
                                 (0, 0.5 * air(900, 0.2, 0.08)), (0.2, 0.8 * thud(1.2, 0.14)))),
        "knock-out": (0.58, mixed((0, thud(2.4, 0.6)), (0, 0.7 * air(500, 0.55)), (0, 0.3 * air(3000, 0.25)),
                                  (0.03, 0.5 * struck(A - OCTAVE, 1.1, [(1.5, 0.6), (2.76, 0.5), (5.4, 0.25)])))),
        # The game transposes these three, so they hold only fifths and octaves, which stay in the scale.
        "spin-clear": (0.5, mixed((0, 0.5 * air(1600, 0.22, 0.09)), (0.09, 1.3 * wood(C - OCTAVE, 0.7)),
                                  (0.09, run([C, G, C + up, G + up], 0.018, 0.8)),
                                  (0.09, 0.25 * air(5200, 0.6, 0.02)))),
        "back-to-back": (0.42, mixed((0.16, horn(C, 0.14)), (0.16, horn(G, 0.14)), (0.29, horn(C + up, 0.7)),
                                     (0.29, horn(G, 0.7)), (0.29, 0.7 * horn(C, 0.7)))),
        "flourish": (0.3, mixed((0.1, run([C, C + up, C + high, C + up, C + high], 0.055, 0.4)),
                                (0.1, 0.3 * air(4500, 0.5, 0.2)))),
    }


def save(path: Path, peak: float, signal: Signal) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(np.rint(signal / np.abs(signal).max() * peak * 32767).astype("<i2").tobytes())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, help="where they go (default: assets/sounds)",
                        default=Path(__file__).resolve().parents[2] / "assets/sounds")
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for name, (peak, signal) in effects().items():
        save(folder / f"{name}.wav", peak, signal)


if __name__ == "__main__":
    main()
