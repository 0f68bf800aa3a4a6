"""Times Skewfall and its peers in turn, checks that their pictures agree, and prints the ratios in Markdown."""

import argparse
import os
import platform
import re
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from statistics import median

from contests import BASE_SCENES, PEER_SCENES, USER_SCENES, Binaries, CliffContest, FloorContest, PeerContest
from contests import time_ratios
from programs import display

SCENES = tuple(dict.fromkeys((*USER_SCENES, *PEER_SCENES, *BASE_SCENES)))
MOST_WRONG_PIXELS = 0.01


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="tools/bench/compare", description=__doc__)
    parser.add_argument("scenes", nargs="*", metavar="SCENE", help=f"any of {', '.join(SCENES)}; with none, all")
    parser.add_argument("--rounds", type=int, default=5, metavar="N", help="how often to run each program (5)")
    parser.add_argument("--skewfall", type=Path, metavar="FILE", help="use this program, rather than build one")
    parser.add_argument("--peers", type=Path, metavar="FILE", help="use these peers, rather than build them")
    parser.add_argument("--pictures", type=Path, metavar="FOLDER", help="keep the compared pictures here")
    arguments = parser.parse_args()
    for scene in arguments.scenes:
        if scene not in SCENES:
            parser.error(f"there is no scene called {scene}; choose from {', '.join(SCENES)}")
    if arguments.rounds < 1:
        parser.error("--rounds must be 1 or more")
    return arguments


def figure(value: float) -> str:
    return f"{value:.0f}" if value >= 99.5 else f"{value:#.3g}" if value >= 1 else f"{value:#.2g}"


def spread(ratios: Sequence[float]) -> str:
    return f"**{figure(median(ratios))}** ({figure(min(ratios))} to {figure(max(ratios))})"


def print_table(heading: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    if rows:
        print("\n".join(f"| {' | '.join(row)} |" for row in (heading, ["---"] * len(heading), *rows)), end="\n\n")


def print_floors(contests: Sequence[FloorContest]) -> None:
    print_table(
        ["scene", "blocks", "frame ms", "floor ms", "times the floor", "peer's ms", "times as fast"],
        [[contest.scene, f"{contest.ours.rounds[0].blocks:,}", figure(contest.ours.frame_ms()),
          figure(median(timing.floor_ms for timing in contest.ours.rounds)), spread(contest.floors()),
          *([figure(contest.peer.frame_ms()), spread(time_ratios(contest.peer, contest.ours))] if contest.peer
            else ["", ""])] for contest in contests])


def print_peers(contests: Sequence[PeerContest], wrong: dict[str, float]) -> None:
    print_table(
        ["scene", "blocks", "frame ms", "fastest peer, ms", "times as fast", "CPU ms", "SFML's CPU ms",
         "times less CPU", "pixels that differ"],
        [[contest.scene, f"{contest.ours.rounds[0].blocks:,}", figure(contest.ours.frame_ms()),
          f"{contest.fastest_peer().name}, {figure(contest.fastest_peer().frame_ms())}", spread(contest.speedups()),
          figure(contest.our_cpu.submit_ms()), figure(contest.sfml_cpu.submit_ms()), spread(contest.cpu_savings()),
          f"{wrong[contest.scene]:.2%}"] for contest in contests])


def print_cliffs(contests: Sequence[CliffContest]) -> None:
    print_table(
        ["scene", "frame ms", "against, ms", "times as long"],
        [[contest.scene, figure(contest.hard.frame_ms()), f"{contest.base.scene}, {figure(contest.base.frame_ms())}",
          spread(contest.slowdowns())] for contest in contests])
    for rounds in (contest.hard.rounds for contest in contests if contest.scene == "huge"):
        seconds = spread([timing.build_ms / 1000 for timing in rounds])
        size = max(timing.peak_bytes for timing in rounds) / rounds[0].blocks
        print(f"The {rounds[0].blocks:,} blocks of huge are built in {seconds} s, "
              f"and the whole process peaks at **{size:.0f}** bytes a block.\n")


def processor() -> str:
    info = Path("/proc/cpuinfo")
    model = re.search(r"^model name\s*: (.*)", info.read_text(), re.MULTILINE) if info.exists() else None
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return f"{model[1] if model else platform.machine()}, {cores} cores"


def compare(binaries: Binaries, scenes: Sequence[str], rounds: int, pictures: Path) -> bool:
    """Returns whether the pictures agree."""
    peers = [PeerContest(binaries, scene, pictures) for scene in scenes if scene in PEER_SCENES]
    cliffs = [CliffContest(binaries, scene) for scene in scenes if scene in BASE_SCENES]
    floors = [FloorContest(binaries, scene, pictures) for scene in scenes if scene in USER_SCENES]
    pictured: list[FloorContest | PeerContest] = [*floors, *peers]
    contests: list[FloorContest | PeerContest | CliffContest] = [*pictured, *cliffs]
    for number in range(1, rounds + 1):
        print(f"Round {number} of {rounds}", file=sys.stderr)
        for contest in contests:
            contest.run_round()
    wrong = {contest.scene: contest.compare_pictures() for contest in pictured}
    print_floors(floors)

    print_peers(peers, wrong)
    print_cliffs(cliffs)
    renderer = (pictured[0].ours if pictured else cliffs[0].hard).rounds[0].renderer
    print(f"{processor()}; {renderer}. Medians of {rounds} rounds, with the range in brackets.")

    disagreeing = [scene for scene, share in wrong.items() if share > MOST_WRONG_PIXELS]
    for scene in disagreeing:
        print(f"error: the pictures of {scene} disagree; --pictures FOLDER keeps them", file=sys.stderr)
    return not disagreeing


def main() -> int:
    arguments = parse_arguments()
    binaries = Binaries(arguments.skewfall.absolute(), arguments.peers.absolute())
    try:
        with display(), tempfile.TemporaryDirectory() as scratch:
            pictures = arguments.pictures or Path(scratch)
            pictures.mkdir(parents=True, exist_ok=True)
            return 0 if compare(binaries, arguments.scenes or SCENES, arguments.rounds, pictures) else 1
    except (OSError, subprocess.CalledProcessError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1


if __name__ == "__main__":
    sys.exit(main())
