"""The game's music as notes: ten phrases of eight bars, in C major and A minor, and the rules that voice its chords.

Every note is on a white key, so the pentatonic effects of sounds.py are in tune with any bar.
"""

from dataclasses import dataclass
from itertools import combinations

BEATS_IN_BAR = 4
BARS_IN_PHRASE = 8

# Notes are in semitones from middle C.
STEPS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
LEADING_NOTE = STEPS["B"]
TRIADS = {"C": "CEG", "Dm": "DFA", "Em": "EGB", "F": "FAC", "G": "GBD", "Am": "ACE"}

# The theme stops on the dominant. Its answer has a deceptive cadence, and then a perfect one.
THEME = "C Am F G C/E F Dm G"
ANSWER = "C Am F G Am Dm G C"

# Each phrase's chords, and its melody as note:beats, where "-" is a rest. Two phrases rest the ear from the melody.
PHRASES = [
    (THEME, "E5:1.5 D5:.5 C5:1 G4:1 | A4:1 C5:1 E5:2 | F5:1.5 E5:.5 C5:1 A4:1 | D5:3 -:1 |"
            "C5:1.5 D5:.5 E5:1 G5:1 | A5:1.5 G5:.5 F5:1 C5:1 | F5:1.5 E5:.5 D5:1 C5:1 | B4:3 -:1"),
    (ANSWER, "E5:1.5 D5:.5 C5:1 G4:1 | A4:1 C5:1 E5:2 | F5:1.5 E5:.5 C5:1 A4:1 | B4:2 D5:2 |"
             "C5:1.5 D5:.5 E5:1 A5:1 | F5:1.5 E5:.5 D5:2 | D5:2 B4:2 | C5:3 -:1"),
    ("Am Em F C Dm Am F G", "-:1 E5:1 A5:1 E5:1 | G5:3 -:1 | -:1 C5:1 F5:1 C5:1 | E5:3 -:1 |"
                            "-:1 A4:1 D5:1 F5:1 | E5:2 C5:2 | A4:2 C5:2 | B4:3 -:1"),
    ("Am Em F C Dm Em Am Am", "-:1 E5:.5 G5:.5 A5:1 E5:1 | G5:2 E5:1 -:1 | -:1 C5:.5 E5:.5 F5:1 C5:1 | E5:2 C5:1 -:1 |"
                              "F5:1.5 E5:.5 D5:2 | B4:2 G4:2 | A4:4 | -:4"),
    ("F C/E Dm Am F Dm G C", "-:4 | -:4 | -:4 | -:4 | -:4 | -:2 F5:2 | D5:4 | C5:4"),
    ("F G Em Am Dm G C C", "C5:1 A5:2 F5:1 | D5:3 -:1 | B4:1 G5:2 E5:1 | C5:3 -:1 |"
                           "A4:1 F5:2 D5:1 | B4:2 D5:2 | E5:4 | -:4"),
    ("F G Em Am Dm C/E F G", "C5:1 A5:1.5 G5:.5 F5:1 | D5:2 B4:1 -:1 | B4:1 G5:1.5 F5:.5 E5:1 | C5:2 A4:1 -:1 |"
                             "F5:2 D5:2 | G5:2 C5:2 | A5:2 F5:1 C5:1 | B4:2 D5:1 -:1"),
    (THEME, "-:.5 G4:.5 C5:.5 D5:.5 E5:2 | -:1 E5:.5 D5:.5 C5:2 | -:.5 A4:.5 C5:.5 E5:.5 F5:2 | D5:3 -:1 |"
            "-:.5 C5:.5 D5:.5 E5:.5 G5:2 | A5:1 G5:1 F5:2 | F5:1 E5:1 D5:2 | B4:3 -:1"),
    (ANSWER, "E5:1.5 D5:.5 C5:1 G4:1 | C5:2 E5:2 | A5:1.5 G5:.5 F5:1 C5:1 | B4:2 D5:2 |"
             "C5:3 E5:1 | F5:2 A4:2 | B4:2 D5:2 | C5:4"),
    ("F C/E Dm Am F C/E Dm G", "-:4 | -:2 G5:2 | F5:4 | E5:4 | -:4 | -:4 | -:4 | -:4"),
]


@dataclass(frozen=True)
class Note:
    beat: float  # From the start of its bar.
    beats: float
    pitch: int


@dataclass(frozen=True)
class Bar:
    number: int
    bass: int
    voices: tuple[int, ...]  # The chord's three notes, rising.
    melody: list[Note]

    @property
    def phrase(self) -> int:
        return self.number // BARS_IN_PHRASE

    @property
    def ends_phrase(self) -> bool:
        return (self.number + 1) % BARS_IN_PHRASE == 0


def steps_of(chord: str) -> set[int]:
    return {STEPS[letter] for letter in TRIADS[chord.partition("/")[0]]}


def bass_of(chord: str) -> int:
    """From the F that is 19 semitones under middle C, up to the next E."""
    step = STEPS[chord.rpartition("/")[2][0]]
    return step - (24 if step >= STEPS["F"] else 12)


def voicings(chord: str) -> list[tuple[int, ...]]:
    """The bass, and over it each way to lay the whole triad round middle C."""
    steps = steps_of(chord)
    return [(bass_of(chord), *notes) for notes in combinations(range(-8, 10), 3)
            if {note % 12 for note in notes} == steps]


def cost_of_move(before: tuple[int, ...], after: tuple[int, ...]) -> int:
    """Voices move little, never in parallel fifths or octaves, and the leading note rises from the dominant."""
    parallels = sum(before[low] != after[low] and (before[high] - before[low]) % 12 == interval
                    and (after[high] - after[low]) % 12 == interval
                    for low, high in combinations(range(len(before)), 2) for interval in (0, 7))
    resolves = before[0] % 12 == STEPS["G"] and any(note % 12 == STEPS["C"] for note in after)
    unresolved = sum(resolves and old % 12 == LEADING_NOTE and new != old + 1 for old, new in zip(before, after))
    return 1000 * parallels + 6 * unresolved + sum(abs(new - old) for old, new in zip(before[1:], after[1:]))


def lead_voices(chords: list[str]) -> list[tuple[int, ...]]:
    """The cheapest voicing of all the chords, counting the move from the last back to the first."""
    loops = []
    for first in voicings(chords[0]):
        paths = [(0, [first])]
        for choices in [*map(voicings, chords[1:]), [first]]:
            paths = [min((cost + cost_of_move(path[-1], choice), [*path, choice]) for cost, path in paths)
                     for choice in choices]
        loops += paths
    cost, path = min(loops)
    assert cost < 1000, "the chords cannot be voiced without parallel fifths or octaves"
    return path[:-1]


def read_melody(text: str, chord: str) -> list[Note]:
    notes = []
    beat = 0.0
    for word in text.split():
        name, beats = word.split(":")
        if name != "-":
            notes.append(Note(beat, float(beats), STEPS[name[0]] + 12 * (int(name[1]) - 4)))
        beat += float(beats)
    assert beat == BEATS_IN_BAR, f"{text} does not fill a bar"
    assert all(note.pitch % 12 in steps_of(chord) for note in notes if note.beat == 0 or note.beats > 1), \
        f"{text} stresses a note that is not in {chord}"
    return notes


def score() -> list[Bar]:
    chords = [chord for phrase, _ in PHRASES for chord in phrase.split()]
    melodies = [bar for _, phrase in PHRASES for bar in phrase.split("|")]
    return [Bar(number, voicing[0], voicing[1:], read_melody(melody, chord))
            for number, (chord, voicing, melody) in enumerate(zip(chords, lead_voices(chords), melodies, strict=True))]
