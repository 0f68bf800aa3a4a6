"""What is timed against what. A ratio is taken within a round, since a machine's speed drifts between them."""

from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

from programs import Timing, run, wrong_pixels

USER_SCENES = ("world", "world-still", "world-zoom", "world-perspective", "lit", "lit-still", "sponge", "sparks",
               "styles", "picks")
USER_SCENES_WITH_PEER = ("world", "world-still", "world-zoom", "sponge", "sparks", "styles")
STATIC_SCENES = ("board", "wall", "terrain")
PEER_SCENES = (*STATIC_SCENES, "terrain-pan", "scroll", "swarm")
BASE_SCENES = {"lit": "world", "lit-still": "world-still", "lit-dig": "lit", "lit-turn": "lit", "lit-sun": "lit",
               "edit": "terrain", "phases": "wall", "huge": "scroll", "huge-whole": "scroll"}
FIRST_FRAMES = {"board": 60, "swarm": 4, "huge-whole": 4}
USER_FRAMES = 30  # One whole cycle of zooming.
RUN_MS = 600  # Once its speed is known, a program draws for about this long.
FAR_BEHIND = 1.6  # A peer this many times slower than the fastest is dropped.


@dataclass
class Runner:
    """One program on one scene, and its timing in each round."""

    name: str
    scene: str
    command: list[str]
    discard_drawing: bool = False
    rounds: list[Timing] = field(default_factory=list)

    def run_round(self) -> None:
        if self.discard_drawing:
            frames = 100
        elif self.scene in USER_SCENES:
            frames = USER_FRAMES
        elif self.rounds:
            frames = min(300, max(5, round(RUN_MS / self.frame_ms())))
        else:
            frames = FIRST_FRAMES.get(self.scene, 15)
        self.rounds.append(run(self.command, frames, discard_drawing=self.discard_drawing))

    def frame_ms(self) -> float:
        return median(timing.frame_ms for timing in self.rounds)

    def submit_ms(self) -> float:
        return median(timing.submit_ms for timing in self.rounds)


@dataclass(frozen=True)
class Binaries:
    skewfall: Path
    peers: Path

    def ours(self, scene: str, discard_drawing: bool = False) -> Runner:
        return Runner("skewfall", scene, [str(self.skewfall), "bench", scene, "--json"], discard_drawing)

    def peer(self, name: str, scene: str, discard_drawing: bool = False) -> Runner:
        return Runner(name, scene, [str(self.peers), name, scene, "--culled"], discard_drawing)


def run_in_turn(runners: list[Runner]) -> None:
    """Odd rounds run backwards, so that a steady drift favours nobody."""
    for runner in runners[::-1] if len(runners[0].rounds) % 2 else runners:
        runner.run_round()


def compare_pictures(ours: Runner, peer: Runner, folder: Path, reduction: int = 1) -> float:
    files = [folder / f"{runner.scene}_{runner.name}.png" for runner in (ours, peer)]
    for runner, file in zip((ours, peer), files):
        run(runner.command, 1, file)
    return wrong_pixels(files[0], files[1], reduction)


def time_ratios(slower: Runner, faster: Runner) -> list[float]:
    return [first.frame_ms / second.frame_ms for first, second in zip(slower.rounds, faster.rounds)]


class PeerContest:
    """Skewfall against the culled peers."""

    def __init__(self, binaries: Binaries, scene: str, pictures: Path) -> None:
        names = ["sfml", "sdl2", "immediate", *(["sfml-shader"] if scene in STATIC_SCENES else [])]
        self.scene = scene
        self.pictures = pictures
        self.ours = binaries.ours(scene)
        self.peers = [binaries.peer(name, scene) for name in (["sfml-shader"] if scene == "terrain-pan" else names)]
        self.our_cpu = binaries.ours(scene, discard_drawing=True)
        self.sfml_cpu = binaries.peer("sfml", scene, discard_drawing=True)

    def run_round(self) -> None:
        run_in_turn([*self.peers[:1], self.ours, *self.peers[1:]])
        run_in_turn([self.our_cpu, self.sfml_cpu])
        self.peers.sort(key=Runner.frame_ms)
        self.peers = [peer for peer in self.peers if peer.frame_ms() < FAR_BEHIND * self.peers[0].frame_ms()]

    def fastest_peer(self) -> Runner:
        return self.peers[0]

    def speedups(self) -> list[float]:
        return time_ratios(self.fastest_peer(), self.ours)

    def cpu_savings(self) -> list[float]:
        return [sfml.submit_ms / ours.submit_ms for sfml, ours in zip(self.sfml_cpu.rounds, self.our_cpu.rounds)]

    def compare_pictures(self) -> float:
        return compare_pictures(self.ours, self.fastest_peer(), self.pictures)


class FloorContest:
    """Skewfall on a scene with default settings, against the floor, and against a peer if one can draw it."""

    def __init__(self, binaries: Binaries, scene: str, pictures: Path) -> None:
        self.scene = scene
        self.pictures = pictures
        self.ours = binaries.ours(scene)
        self.peer = binaries.peer("sfml-world", scene) if scene in USER_SCENES_WITH_PEER else None

    def run_round(self) -> None:
        run_in_turn([self.ours, *([self.peer] if self.peer else [])])

    def floors(self) -> list[float]:
        return [timing.frame_ms / timing.floor_ms for timing in self.ours.rounds]

    def compare_pictures(self) -> float:
        """The two filter differently, so only means of 16 by 16 pixels are compared."""
        return compare_pictures(self.ours, self.peer, self.pictures, 16) if self.peer else 0


class CliffContest:
    """Skewfall on a harder scene, against itself on the scene that it is made from."""

    def __init__(self, binaries: Binaries, scene: str) -> None:
        self.scene = scene
        self.hard = binaries.ours(scene)
        self.base = binaries.ours(BASE_SCENES[scene])

    def run_round(self) -> None:
        run_in_turn([self.hard, self.base])

    def slowdowns(self) -> list[float]:
        return time_ratios(self.hard, self.base)
