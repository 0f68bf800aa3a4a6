#!/usr/bin/python3
"""check.py ZIP [CHECK...]: unpacks the Windows zip and uses it under Wine, as a player and an artist would.

It needs an X display. What it makes, pictures included, is left in the folder `check` beside the zip.
"""

import array
import json
import os
import re
import shutil
import subprocess
import sys
import time
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image, ImageChops, ImageStat

ROOT = Path(__file__).resolve().parents[2]
LINUX_PROGRAM = Path(os.environ.get("SKEWFALL_LINUX_PROGRAM", ROOT / "build/release/bin/skewfall"))
PATIENCE = 60  # Seconds. Drawing in software on a busy machine is slow.
ACCENTS = "Zoë déjà 日本"  # No one legacy code page holds these.
SYSTEM_LIBRARIES = {
    "advapi32", "avrt", "gdi32", "imm32", "kernel32", "msvcrt", "ole32", "shell32", "user32", "winmm", "ws2_32",
}


class Failure(Exception):
    pass


def expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise Failure(otherwise)


def wait_until(holds: Callable[[], object], otherwise: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while not holds():
        expect(time.monotonic() < deadline, otherwise)
        time.sleep(0.3)


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


class Computer:
    """A new Windows with the zip unpacked on it."""

    def __init__(self, archive: Path) -> None:
        self.folder = archive.parent / "check"
        shutil.rmtree(self.folder, ignore_errors=True)
        self.work = self.folder / ACCENTS
        with zipfile.ZipFile(archive) as opened:
            opened.extractall(self.work)
        self.top = self.work / archive.stem
        self.program = self.top / "bin/skewfall.exe"
        self.prefix = archive.parent / "wine"
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")} | {
            "LC_ALL": "C.UTF-8",
            "ALSOFT_DRIVERS": "null",
            "WINEPREFIX": str(self.prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",  # No installers, and no menu entries.
        }
        self.prefix.mkdir(exist_ok=True)
        self.wine("wineserver", "--persistent=60")
        self.wine("wineboot")
        self.user_folder = next(self.prefix.glob("drive_c/users/*/AppData/Roaming")) / "skewfall"
        shutil.rmtree(self.user_folder, ignore_errors=True)

    def wine(self, *command: str) -> None:
        subprocess.run(command, env=self.environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

    def run(self, *arguments: str, status: int = 0, given: bytes = b"") -> str:
        """Its results, or its messages if it is meant to fail."""
        done = subprocess.run(["wine", self.program, *arguments], input=given, capture_output=True, cwd=self.work,
                              env=self.environment, timeout=PATIENCE)
        expect(done.returncode == status, f"{arguments} ended with {done.returncode}: {done.stderr!r}")
        return (done.stderr if status else done.stdout).decode()

    @contextmanager
    def window(self, program: Path, *arguments: str, **variables: str) -> Iterator[Path]:
        """Runs until the end of the block, where Q must quit it. Gives the file that its messages go to."""
        log = self.folder / "messages.txt"
        command = ["wine", str(program), *arguments, "--size", "640x480", "--quit-after", str(3 * PATIENCE)]
        with log.open("wb") as messages:
            process = subprocess.Popen(command, stderr=messages, cwd=self.work, env=self.environment | variables)
        try:
            focus = "xdotool search --onlyvisible --name ^Skewfall$ windowfocus --sync".split()
            wait_until(lambda: subprocess.run(focus, capture_output=True).returncode == 0, "no window opened")
            yield log
            press("q")
            expect(process.wait(PATIENCE) == 0, f"it failed: {log.read_text()}")
        finally:
            process.kill()

    def screenshot(self, name: str) -> Image.Image:
        """Taken with the game's own key, so it also shows that the game has started."""
        shots = self.user_folder / "screenshots"
        press("F12")
        wait_until(lambda: any(shots.glob("*.png")), "F12 saved no screenshot in %APPDATA%")
        return Image.open(next(shots.glob("*.png")).replace(self.folder / name)).convert("RGB")


def press(*keys: str) -> None:
    subprocess.run(["xdotool", "key", "--delay", "200", *keys], check=True)


def count_of(picture: Image.Image, wanted: Callable[[int, int, int], bool]) -> int:
    channels = picture.convert("RGB").tobytes()
    return sum(map(wanted, channels[0::3], channels[1::3], channels[2::3]))


def check_libraries(computer: Computer) -> None:
    """needs no library but its own and Windows'"""
    binaries = [*computer.top.rglob("*.exe"), *computer.top.rglob("*.dll")]
    for binary in binaries:
        table = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", binary], text=True)
        needed = set(re.findall(r"dll name: (\S+)\.dll", table.lower()))
        beside = {other.stem.lower() for other in binary.parent.glob("*.dll")}
        expect(needed and needed <= beside | SYSTEM_LIBRARIES, f"{binary.name} needs {needed - SYSTEM_LIBRARIES}")


def check_replays(computer: Computer) -> None:
    """verifies the replays recorded on Linux"""
    replays = sorted((ROOT / "tests/storage/replays").rglob("*.replay"))
    expect(replays, "there are no replays to verify")
    for replay in replays:
        result = json.loads(computer.run("replay", windows_path(replay), "--verify", "--json"))
        expect(result["verified"] and result["pieces"] > 0, f"{replay.name}: {result}")


def check_pipes(computer: Computer) -> None:
    """answers the rules' cases through pipes, with no carriage returns"""
    lines = (ROOT / "tests/cli/fixtures/cases.jsonl").read_bytes()
    answers = computer.run("sim", given=lines)
    expect("\r" not in answers, "a line ends in a carriage return")
    for case, answer in zip(map(json.loads, lines.splitlines()), map(json.loads, answers.splitlines()), strict=True):
        expect(answer["field"] == case["expect"]["field"], f"{case['name']}: {answer}")


def check_accents(computer: Computer) -> None:
    """opens, draws, replaces and reports files with accents in their names"""
    Image.new("RGB", (8, 8), (200, 40, 90)).save(computer.work / "tuile é.png")
    (computer.work / "scène ü.xml").write_text(
        '<Scene><Texture Filename="tuile é.png" RefID="1"/><Block PosX="0" PosY="0">'
        '<Animation><Frame TextureUID="1" Time="50"/></Animation></Block></Scene>', encoding="utf-8")
    drawn = computer.work / "résultat 絵.png"
    Image.new("RGB", (1, 1)).save(drawn)
    computer.run("render", "scène ü.xml", "-o", windows_path(drawn), "--size", "64x64")
    expect(Image.open(drawn).convert("RGB").getpixel((28, 36)) == (200, 40, 90), "the block is not its tile's colour")
    expect("this is an input" in computer.run("render", "scène ü.xml", "-o", "TUILE É.png", status=1),
           "an input was not known by its name in capitals")
    expect(f"{ACCENTS}.xml" in computer.run("check", f"{ACCENTS}.xml", status=1), "a name is garbled in a message")
    computer.run("check", "*.xml")


def check_pictures(computer: Computer) -> None:
    """renders scenes and themes"""
    compared = LINUX_PROGRAM.exists()
    if not compared:
        print("note: with no Linux build, the pictures are not compared with its own", file=sys.stderr)
    for name in ("data/scenes/island.xml", "data/scenes/sunset.xml", "assets/themes/default/theme.xml"):
        file = computer.top / "share/skewfall" / name
        drawn = computer.folder / f"{file.stem}.png"
        computer.run("render", windows_path(file), "-o", windows_path(drawn), "--size", "480x360")
        picture = Image.open(drawn).convert("RGB")
        expect(len(set(picture.getdata())) > 50, f"{drawn} is nearly blank")
        if compared:
            wanted = drawn.with_suffix(".linux.png")
            subprocess.run([LINUX_PROGRAM, "render", file, "-o", wanted, "--size", "480x360"], check=True)
            error = max(ImageStat.Stat(ImageChops.difference(picture, Image.open(wanted).convert("RGB"))).mean)
            expect(error < 0.1, f"{drawn} differs from {wanted} by {error:.2f} of 255 on average")


def check_play(computer: Computer) -> None:
    """plays from Skewfall.exe by keyboard, with sound, and keeps the game in %APPDATA%"""
    sound, settings = computer.folder / "sound.wav", computer.folder / "alsoft.ini"
    settings.write_text(f"sample-type = int16\n[wave]\nfile = {windows_path(sound)}\n", encoding="utf-8")
    with computer.window(computer.top / "Skewfall.exe", "play", "--mode", "zen", "--seed", "7",
                         ALSOFT_DRIVERS="wave", ALSOFT_CONF=windows_path(settings)):
        computer.screenshot("start.png")
        press("Left", "Left", "Left", "space", "Right", "Right", "Right", "space", "x", "space")
        expect(len(set(computer.screenshot("play.png").getdata())) > 500, "the window is nearly blank")

    kept = list((computer.user_folder / "unfinished").iterdir())
    expect(len(kept) == 1, f"expected one kept game and no lock, not {kept}")
    result = json.loads(computer.run("replay", windows_path(kept[0]), "--verify", "--json"))
    expect(result["pieces"] == 3, f"three pieces were dropped, but it says {result}")
    if LINUX_PROGRAM.exists():
        subprocess.run([LINUX_PROGRAM, "replay", kept[0], "--verify"], check=True, stdout=subprocess.DEVNULL)
    samples = array.array("h", sound.read_bytes()[100:])
    expect(max(samples) > 1000, "it made no sound")


def check_reload(computer: Computer) -> None:
    """makes a theme, and shows a save of it while playing"""
    computer.run("new-theme", "été")
    theme = computer.user_folder / "themes/été/theme.xml"
    with computer.window(computer.program, "play", "--mode", "zen", "--theme", "été"):
        def magenta(name: str) -> int:
            return count_of(computer.screenshot(name), lambda red, green, blue: min(red, blue) > 200 and green < 20)

        expect(magenta("before.png") == 0, "the theme was magenta from the start")
        draft = computer.folder / "draft.xml"
        draft.write_bytes(re.sub(rb'Well="#\w+"', b'Well="#ff00ff"', theme.read_bytes()))
        draft.replace(theme)
        wait_until(lambda: magenta("after.png") > 500, "the save never showed")


CHECKS = [check_libraries, check_replays, check_pipes, check_accents, check_pictures, check_play, check_reload]


def main(archive: str, *wanted: str) -> int:
    computer = Computer(Path(archive).resolve())
    failures = 0
    try:
        for check in CHECKS:
            if wanted and check.__name__.removeprefix("check_") not in wanted:
                continue
            try:
                check(computer)
                print(f"ok: it {check.__doc__}", file=sys.stderr)
            except (Failure, subprocess.SubprocessError) as failure:
                failures += 1
                print(f"FAILED: it {check.__doc__}: {failure}", file=sys.stderr)
    finally:
        computer.wine("wineserver", "--kill")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) > 1 else __doc__)
