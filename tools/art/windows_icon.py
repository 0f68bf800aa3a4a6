#!/usr/bin/python3
"""Writes tools/packaging/skewfall.ico from the icon beside it, at each size that Windows shows."""

from pathlib import Path

from PIL import Image

ICON = Path(__file__).resolve().parents[1] / "packaging" / "skewfall.png"

if __name__ == "__main__":
    Image.open(ICON).save(ICON.with_suffix(".ico"), sizes=[(side, side) for side in (16, 24, 32, 48, 64, 256)])
