"""Runs one benchmark program once, and compares the pictures that they save."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import reduce
from pathlib import Path

TEXEL_STEP = 9  # Either texel is right on a boundary, and neighbours differ by less than this.


@dataclass(frozen=True)
class Timing:
    frame_ms: float
    submit_ms: float
    floor_ms: float
    build_ms: float
    blocks: int
    peak_bytes: int
    renderer: str


def run(command: Sequence[str], frames: int, picture: Path | None = None, discard_drawing: bool = False) -> Timing:
    words = [*command, "--frames", str(frames), *(["--png", str(picture)] if picture else [])]
    environment = {**os.environ, "GALLIUM_NOOP": "1"} if discard_drawing else None
    with subprocess.Popen(words, stdout=subprocess.PIPE, env=environment) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != 0:
        raise subprocess.CalledProcessError(process.returncode, " ".join(words))
    line = json.loads(output)
    peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Timing(line["frame_ms"], line["submit_ms"], line.get("floor_ms", 0), line.get("build_ms", 0),
                  line.get("blocks", 0), peak_bytes, line["renderer"])


def wrong_pixels(first: Path, second: Path, reduction: int = 1) -> float:
    """The share of pixels in which a channel differs by more than a texel's step, once both are reduced."""
    from PIL import Image, ImageChops  # Here, so that --help works before anything is installed.

    difference = ImageChops.difference(*(Image.open(file).convert("RGB").reduce(reduction) for file in (first, second)))
    counts: list[int] = reduce(ImageChops.lighter, difference.split()).histogram()
    return sum(counts[TEXEL_STEP + 1:]) / sum(counts)


@contextmanager
def display() -> Iterator[None]:
    """The peers need an X display, so where there is none, this lends one."""
    if os.environ.get("DISPLAY") or sys.platform == "darwin":
        yield
        return
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            number = server.stdout.readline().strip() if server.stdout else ""
            if not number:
                raise OSError("Xvfb did not start; set DISPLAY to a display of your own")
            os.environ["DISPLAY"] = f":{number}"
            yield
        finally:
            server.terminate()
