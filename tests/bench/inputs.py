"""The benchmark's inputs. They are made once for each seed, and kept."""

import os
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

from levelgen import EVERYTHING, Level, typical

LUA_RULES = """house-rules:
  a: {when: number < 0, expect: portals == 0}
  b: {when: goal.X > 0 or goal.Y > 0, expect: exits >= 1}
  c: {when: count.timer > 0, expect: lowest.timer >= 1}
  d: {when: time == 0, expect: steps >= 5 and steps <= 400}
  e: {expect: mechanics <= 40}
  f: {when: goal.jelly > 0, expect: goal.jelly <= layers.jelly}
  g: {expect: colors >= 3}
  h: {expect: cells >= 20}
  i: {expect: bars <= 100}
  j: {expect: count.stone <= cells}
"""
HOUSE_RULES = "house-rules:\n" + "".join(f"  rule-{i}: {{{rule}}}\n" for i, rule in enumerate([
    "section: symbol, forbid: '[NW]'", "section: map, forbid: '^0+$'", "section: symbol, forbid: 'G,G'",
    "section: config, require: '^\\w+=\\d+$'", "section: jelly, forbid: '3'", "section: target, forbid: '=0$'",
    "section: from, require: '^\\d+(,\\d+){3}$'", "bounds: {steps: 10..60}", "bounds: {cells: 20..81}",
    "bounds: {colors: 3..6, cake: ..5}"]))


def faulty(seed: int) -> str:
    level = typical(seed)
    if seed % 3 == 0:
        level.lists.setdefault("bar", []).append("1,1,3,3")
    elif seed % 3 == 1:
        level.lists.setdefault("from", []).append("2,3")
    else:
        level.put("timer", level.take(1)[:1], "45")
    return level.text()


KINDS: dict[str, Callable[[int], str]] = {
    "typical": lambda seed: typical(seed).text(),
    "every": lambda seed: Level(seed, EVERYTHING, size=(9, 9)).text(),
    "large": lambda seed: Level(seed, ("ice", "stones", "cakes", "portals", "bars", "timers", "collectibles"), size=(32, 32)).text(),
    "faulty": faulty,
    "fixable": lambda seed: typical(seed).text().replace("[map]", "[MAP]", 1),
    "changed": lambda seed: typical(seed).text().replace("time=0", "time=90").replace("\n111", "\n011", 1),
}


def worst_cases() -> dict[str, str]:
    """As near to 1 MiB, or to the other limits, as each can get."""
    def filled(head: str, part: Callable[[int], str], tail: str) -> str:
        count = (2**20 - len(head) - len(tail)) // len(part(2**20).encode())
        return head + "".join(part(i) for i in range(count)) + tail
    config = "[config]\nrow=32 col=32 color=5 step=20\n[config]\n"
    board = "[screen]\n[map]\n" + ("1" * 32 + "\n") * 32 + "[map]\n"
    head, whole = config + "[target]\nX=1\n[target]\n" + board, board + "[screen]\n"
    checkered = "".join("".join("10"[(r + c) % 2] for c in range(32)) + "\n" for r in range(32))
    grids = "".join(f"[{name}]\n{(value * 32 + chr(10)) * 32}[{name}]\n" for name, value in [
        ("jellybear", "D"), ("bigstone", "5"), ("timer", "9"), ("tool", "3"), ("firefly", "1"), ("hardstone", "5"), ("symbol", "X")])
    return {
        "portals": filled(head + "[exit]\n0,0\n[exit]\n[from]\n",
                          lambda i: f"{i % 32:02},{i // 32 % 32:02},{i // 1024 % 32:02},{i // 32768:02}\n", "[from]\n[screen]\n"),
        "tags": filled(head, lambda i: f"[{'abcdefg'[i % 7]}]\n", ""),
        "one line": filled(head + "[new_cell_data]\n31,0", lambda i: ",1", "\n[new_cell_data]\n[screen]\n"),
        "faults": filled(head + "[bar]\n", lambda i: "x\n", "[bar]\n[screen]\n"),
        "full-width repeats": filled(head + "[exit]\n", lambda i: "0，0\n", "[exit]\n[screen]\n"),
        "goals": filled(config + whole + "[target]\n", lambda i: "q\n", "[target]\n"),
        "goals on one line": filled(config + whole + "[target]\n", lambda i: "q=", "\n[target]\n"),
        "words on one goal line": filled(config + whole + "[target]\n", lambda i: "q 1 ", "\n[target]\n"),
        "sections on one line": filled(head, lambda i: "[BAR]0;0;0;2[BAR]", "\n[screen]\n"),
        "Chinese on one line": filled(head, lambda i: "[exit]0，0[exit]", "\n[screen]\n"),
        "keys on one line": filled(whole + "[config]\n", lambda i: "q=", "\n[config]\n"),
        "64 screens of 32x32": config + f"[screen]\n[map]\n{checkered}[map]\n{grids}[exit]\n0,1\n[exit]\n[screen]\n" * 64,
    }


class Inputs:
    def __init__(self, root: Path, seed: int) -> None:
        self.root, self.seed = root / f"seed-{seed}", seed

    def made(self, name: str, make: Callable[[Path], None]) -> Path:
        path = self.root / name
        if not path.exists():
            unfinished = self.root / "unfinished"
            shutil.rmtree(unfinished, ignore_errors=True)
            unfinished.mkdir(parents=True)
            make(unfinished)
            unfinished.rename(path)
            os.sync()
        return path

    def levels(self, kind: str, count: int) -> Path:
        def make(folder: Path) -> None:
            for i in range(count):
                (folder / f"level_{i + 1}.txt").write_text(KINDS[kind](self.seed * 10**6 + i))
        return self.made(f"{kind}-{count}", make)

    def repository(self, count: int, staged: int, program: Path) -> Path:
        def make(folder: Path) -> None:
            def git(*arguments: str) -> None:
                subprocess.run(["git", "-c", "user.name=bench", "-c", "user.email=bench@example.invalid", "-c", "gc.auto=0", *arguments],
                               cwd=folder, check=True, capture_output=True)
            shutil.copytree(self.levels("typical", count), folder / "levels")
            git("init")
            git("add", ".")
            git("commit", "-m", "levels")
            for i in range(staged):
                (folder / f"levels/level_{i + 1}.txt").write_text(KINDS["changed"](self.seed * 10**6 + i))
            git("add", ".")
            subprocess.run([program, "hook", "install"], cwd=folder, check=True, capture_output=True)
        return self.made(f"repository-{count}-{staged}", make)
