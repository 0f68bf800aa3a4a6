"""What is timed against what. A ratio is taken within a round, since a machine's speed drifts between them."""

from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

from programs import Timing, run, wrong_pixels

STATIC_SCENES = ("board", "wall", "terrain")
PEER_SCENES = (*STATIC_SCENES, "scroll", "swarm")
BASE_SCENES = {"edit": "terrain", "phases": "wall", "huge": "scroll"}

FIRST_FRAMES = {"board": 60, "swarm": 4}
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


class PeerContest:
    """Skewfall against the culled peers."""

    def __init__(self, binaries: Binaries, scene: str, pictures: Path) -> None:
        names = ["sfml", "sdl2", "immediate", *(["sfml-shader"] if scene in STATIC_SCENES else [])]
        self.scene = scene
        self.pictures = pictures
        self.ours = binaries.ours(scene)
        self.peers = [binaries.peer(name, scene) for name in names]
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
        return [peer.frame_ms / ours.frame_ms for peer, ours in zip(self.fastest_peer().rounds, self.ours.rounds)]

    def cpu_savings(self) -> list[float]:
        return [sfml.submit_ms / ours.submit_ms for sfml, ours in zip(self.sfml_cpu.rounds, self.our_cpu.rounds)]

    def compare_pictures(self) -> float:
        runners = (self.ours, self.fastest_peer())
        files = [self.pictures / f"{self.scene}_{runner.name}.png" for runner in runners]
        for runner, file in zip(runners, files):
            run(runner.command, 1, file)
        return wrong_pixels(files[0], files[1])


class CliffContest:
    """Skewfall on a harder scene, against itself on the scene that it is made from."""

    def __init__(self, binaries: Binaries, scene: str) -> None:
        self.scene = scene
        self.hard = binaries.ours(scene)
        self.base = binaries.ours(BASE_SCENES[scene])

    def run_round(self) -> None:
        run_in_turn([self.hard, self.base])

    def slowdowns(self) -> list[float]:
        return [hard.frame_ms / base.frame_ms for hard, base in zip(self.hard.rounds, self.base.rounds)]
