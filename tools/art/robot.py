#!/usr/bin/python3
"""Writes data/scenes/robot/robot.vox. It faces -y, and its scenes animate colour 1."""

from pathlib import Path

from vox import Model

PALETTE = {
    "eye": "#6cf5e4",
    "beacon": "#ff5d6c",
    "shell": "#f4efe6",
    "paint": "#ff8a3d",
    "trim": "#d9562b",
    "joint": "#59618a",
    "screen": "#1d2140",
    "button": "#ffd35c",
    "gauge": "#35b8c9",
}


def add_head(robot: Model) -> None:
    robot.box("joint", (-1, 1), (-1, 1), 13)
    robot.box("shell", (-6, 6), (-4, 3), (15, 21))
    robot.box("shell", (-5, 5), (-4, 3), (14, 22))
    robot.box("screen", (-5, 5), -4, (16, 20))
    robot.box("screen", (-4, 4), -4, (15, 21))
    robot.box("eye", (-1, 1), -4, 16)
    robot.box("joint", 0, 0, (23, 24))
    robot.box("beacon", (-1, 1), (-1, 1), 26)
    robot.box("beacon", 0, 0, (25, 27))
    for side in (-1, 1):
        robot.box("eye", (2 * side, 3 * side), -4, (18, 19))
        robot.box("paint", 7 * side, (-2, 1), (17, 19))


def add_body(robot: Model) -> None:
    robot.box("paint", (-4, 4), (-3, 2), (6, 12))
    robot.box("trim", (-4, 4), (-3, 2), 5)
    robot.box("shell", (-2, 2), -3, (7, 11))
    robot.box("gauge", (-1, 1), -3, 10)
    robot.box("button", -1, -4, 8)
    robot.box("beacon", 1, -4, 8)
    for side in (-1, 1):
        robot.box("joint", (2 * side, 3 * side), (-1, 0), (2, 4))
        robot.box("shell", (1 * side, 4 * side), (-3, 1), 1)
        robot.box("trim", (1 * side, 4 * side), (-4, 1), 0)
        robot.box("shell", (5 * side, 6 * side), (-1, 0), (10, 11))


def add_arms(robot: Model) -> None:
    """One hangs, and one waves."""
    robot.box("joint", (6, 7), (-1, 0), (7, 9))
    robot.box("shell", 7, (-1, 0), 10)
    robot.box("shell", (6, 7), (-2, 1), (5, 6))
    robot.box("joint", (-10, -7), (-1, 0), (10, 11))
    robot.box("joint", (-11, -10), (-1, 0), (11, 14))
    robot.box("shell", (-12, -9), (-1, 0), (15, 17))
    robot.carve((-11, -10), (-1, 0), 17)


def main() -> None:
    robot = Model(PALETTE)
    add_head(robot)
    add_body(robot)
    add_arms(robot)
    robot.save(Path(__file__).parents[2] / "data" / "scenes" / "robot" / "robot.vox")


if __name__ == "__main__":
    main()
