#!/usr/bin/python3
"""Synthesises the layers of the game's music into assets/sounds/music. Needs NumPy, and FFmpeg with libvorbis.

Each file is the whole score and then its first bars again, with the last notes ringing over them. The game loops from
the end of those bars, so the first pass starts from silence and the later ones have no seam.
"""

import argparse
import subprocess
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

import numpy as np

from music_score import BEATS_IN_BAR, Bar, score
from sounds import OCTAVE, RATE, Signal, air, envelope, glide, hertz, mixed, struck, times, wood

BEAT = 0.625  # Seconds: 96 beats a minute.
BAR = BEATS_IN_BAR * BEAT
LOOP_START = 2 * BAR  # As in src/game/sound/music.cpp.
ECHO_SECONDS = 2.2

# A layer's part in one bar: for each sound, its beat, its strength and its signal.
Part = Iterator[tuple[float, float, Signal]]


def harmonics(frequency: float, seconds: float, strengths: tuple[float, ...]) -> Signal:
    phase = 2 * np.pi * frequency * times(seconds)
    tone: Signal = np.sum([strength * np.sin(number * phase) for number, strength in enumerate(strengths, 1)], axis=0)
    return tone


def swell(seconds: float, attack: float, release: float) -> Signal:
    time = times(seconds)
    shape: Signal = np.sin(np.pi / 2 * np.minimum(np.minimum(time / attack, (seconds - time) / release), 1)) ** 2
    return shape


@cache
def pad(note: int) -> Signal:
    """Lasts a bar, and fades under the next. A fainter copy, a little sharp, makes it waver."""
    seconds = BAR + 0.5
    tone = harmonics(hertz(note), seconds, (1, 0.3, 0.12, 0.05)) + harmonics(hertz(note + 0.05), seconds, (0.25, 0.15))
    held: Signal = tone * swell(seconds, 0.6, 0.9)
    return held


@cache
def keys(note: int, beats: float) -> Signal:
    seconds = beats * BEAT + 0.9
    tone: Signal = struck(note, seconds, [(2, 0.3), (3, 0.1), (4, 0.06)]) * swell(seconds, 0.008, 0.5)
    return tone


@cache
def flute(note: int, beats: float) -> Signal:
    seconds = beats * BEAT + 0.15
    time = times(seconds)
    phase = 2 * np.pi * hertz(note) * time + 0.4 * np.minimum(time, 1) * np.sin(2 * np.pi * 4.8 * time)
    tone = np.sin(phase) + 0.12 * np.sin(2 * phase) + 0.06 * np.sin(3 * phase)
    blown: Signal = 0.5 * tone * np.exp(-0.6 * time) * swell(seconds, 0.07, 0.25)
    return blown


@cache
def bass(note: int, seconds: float) -> Signal:
    """The overtones keep it audible on speakers that have no bass."""
    tone: Signal = harmonics(hertz(note), seconds, (1, 0.5, 0.22, 0.08)) * envelope(seconds, 0.012)
    return tone


@cache
def pluck(note: int, seconds: float) -> Signal:
    return struck(note, seconds, [(2, 0.4), (3, 0.25), (4, 0.1)])


@cache
def bowed(note: int) -> Signal:
    seconds = 0.6 * BEAT
    tone: Signal = harmonics(hertz(note), seconds, tuple(1 / n for n in range(1, 11))) * envelope(seconds, 0.015)
    return tone


def calm(bar: Bar) -> Part:
    """Held chords and the melody, which the flute takes in the middle phrases."""
    yield 0, 0.13, pad(bar.bass)
    for note in bar.voices:
        yield 0, 0.13, pad(note)
    voice = flute if bar.phrase in (2, 3, 5, 6) else keys
    for sung in bar.melody:
        yield sung.beat, 0.8 if sung.beat % 2 == 0 else 0.62, voice(sung.pitch, sung.beats)


def play(bar: Bar) -> Part:
    """A bass line, and a broken chord whose rhythm changes with each phrase."""
    yield 0, 1, bass(bar.bass, 1.9)
    if not bar.ends_phrase:
        yield 2.5 if bar.number % 2 == 0 else 2, 0.65, bass(bar.bass, 1.0)
    rhythms = [(0.5, 1.5, 3), (1, 1.5, 3.5), (0.5, 1, 2.5), (1.5, 2.5, 3)]
    notes = bar.voices if bar.number % 2 == 0 else bar.voices[::-1]
    for beat, note in zip(rhythms[bar.phrase % len(rhythms)], notes):
        yield beat, 0.42, pluck(note, 0.8)


def fast(bar: Bar) -> Part:
    """Soft drums, with a fill at the end of each phrase."""
    for beat in (0, 2) if bar.number % 2 == 0 else (0, 1.5, 2.5):
        yield beat, 0.8, glide(150, 55, 0.22, 0.004)
    for beat in (1, 3):
        yield beat, 0.4, mixed((0, air(1400, 0.12, 0.003)), (0, 0.5 * wood(-5, 0.07)))
    for eighth in range(8):
        yield eighth / 2, 0.3 if eighth % 2 else 0.15, air(5200 + 100 * eighth, 0.09, 0.012)
    if bar.ends_phrase:
        for beat, note in zip((3.25, 3.5, 3.75), bar.voices[::-1]):
            yield beat, 0.35, wood(note, 0.14)


def faster(bar: Bar) -> Part:
    """The chord in sixteenths, with gaps."""
    figures = ["0.12.12.0.12.321", "01.2.10.01.2.32.", "0.21.23.0.21.21."]
    notes = [*bar.voices, bar.voices[0] + OCTAVE]
    for sixteenth, mark in enumerate(figures[bar.phrase % len(figures)][:9 if bar.ends_phrase else 16]):
        if mark != ".":
            yield sixteenth / 4, 1 if sixteenth % 4 == 0 else 0.65, pluck(notes[int(mark)] + OCTAVE, 0.28)


def danger(bar: Bar) -> Part:
    """Low strings in eighths, stressed 3 + 3 + 2, under a trembling top voice."""
    for eighth in range(8):
        yield eighth / 2, 1 if eighth in (0, 3, 6) else 0.55, bowed(bar.bass + OCTAVE)
    tremble = 0.6 - 0.4 * np.cos(2 * np.pi * 4 / BEAT * times(BAR))
    yield 0, 0.13, harmonics(hertz(bar.voices[-1] + OCTAVE), BAR, (1, 0.5, 0.3, 0.15)) * tremble * swell(BAR, 0.8, 0.2)


def echoed(dry: Signal, share: float, seed: int) -> Signal:
    """Adds a room's echo, which has `share` of the amplitude and no bass."""
    response = air(900 + seed, ECHO_SECONDS, 0.03) * envelope(ECHO_SECONDS)
    size = 1 << (len(dry) + len(response)).bit_length()
    wet = np.fft.irfft(np.fft.rfft(dry, size) * np.fft.rfft(response, size), size)[:len(dry)]
    both: Signal = dry + share * wet * dry.std() / wet.std()
    return both


def render(part: Callable[[Bar], Part], decibels: float, echo: float, channels: int) -> Signal:
    """Frames of a layer whose mean level is `decibels` from full scale."""
    bars = score()
    chance = np.random.RandomState(1)  # No two notes are quite as loud as each other.
    dry = np.zeros(round((len(bars) * BAR + LOOP_START) * RATE))
    for bar in bars:
        for beat, strength, signal in part(bar):
            start = round((bar.number * BAR + beat * BEAT) * RATE)
            dry[start:start + len(signal)] += strength * chance.uniform(0.88, 1) * signal
    frames: Signal = np.stack([echoed(dry, echo, channel) for channel in range(channels)], axis=1)
    repeated = round(LOOP_START * RATE)
    frames[-repeated:] += frames[:repeated]
    frames *= 10 ** (decibels / 20) / frames.std()
    return frames


def save(path: Path, frames: Signal) -> None:
    subprocess.run(["ffmpeg", "-v", "error", "-y", "-f", "f32le", "-ar", str(RATE), "-ac", str(frames.shape[1]),
                    "-i", "-", "-c:a", "libvorbis", "-q:a", "2", "-bitexact", str(path)],
                   input=frames.astype("<f4").tobytes(), check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, help="where they go (default: assets/sounds/music)",
                        default=Path(__file__).resolve().parents[2] / "assets/sounds/music")
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for part, decibels, echo, channels in [(calm, -24, 0.35, 2), (play, -25, 0.12, 1), (fast, -30, 0.06, 1),
                                           (faster, -28, 0.3, 1), (danger, -26, 0.15, 1)]:
        save(folder / f"{part.__name__}.ogg", render(part, decibels, echo, channels))


if __name__ == "__main__":
    main()
