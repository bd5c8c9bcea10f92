"""Usage: bench.py BUILD [--seed N] [GROUP...]. Prints Markdown tables.

The commands of one row run in turns with a warm cache, and each one's median counts.
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "support"))
from inputs import HOUSE_RULES, LUA_RULES, Inputs, worst_cases  # noqa: E402
from live import time_edits, time_watch  # noqa: E402

Command = Sequence[str | Path]
SMALL, LARGE, HUGE = 20, 20000, 200000


def run_once(command: Command, cwd: Path | None) -> float:
    start = time.perf_counter()
    done = subprocess.run(command, cwd=cwd, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    elapsed = time.perf_counter() - start
    if done.returncode not in (0, 1):
        sys.exit(f"failed with status {done.returncode}: {command}")
    return elapsed * 1000


def medians(*commands: Command, cwd: Path | None = None, prepare: Callable[[], object] = os.getpid,
            seconds: float = 3) -> list[float]:
    times: list[list[float]] = [[] for _ in commands]
    end = time.monotonic() + seconds
    while len(times[0]) < 6 or (time.monotonic() < end and len(times[0]) < 300):
        for command, taken in zip(commands, times):
            prepare()
            taken.append(run_once(command, cwd))
    return [statistics.median(taken[1:]) for taken in times]


def peak_megabytes(command: Command) -> float:
    done = subprocess.run(["/usr/bin/time", "-f", "%M", *command], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    return int(done.stderr.split()[-1]) * 1024 / 1e6


def table(*heads: str) -> None:
    print("\n| " + " | ".join(heads) + " |\n" + "|---" * len(heads) + "|", flush=True)


def row(*cells: object) -> None:
    print("| " + " | ".join(f"{cell:.1f}" if isinstance(cell, float) else str(cell) for cell in cells) + " |", flush=True)


def ratio(name: str, ours: Command, against: str, theirs: Command, limit: float, seconds: float = 3) -> None:
    a, b = medians(ours, theirs, seconds=seconds)
    row(name, a, against, b, f"{a / b:.2f}", f"{limit}{'' if a / b <= limit else ', **missed**'}")


class Bench:
    def __init__(self, build: Path, seed: int) -> None:
        self.build, self.inputs = build, Inputs(build / "bench", seed)
        self.program, self.seed = build / "levellint", seed
        self.scratch = self.inputs.made("scratch", lambda folder: None)

    def check(self, kind: str, count: int, *options: str | Path) -> Command:
        return [self.program, "check", self.inputs.levels(kind, count), *options]

    def audit(self, kind: str, count: int) -> Command:
        return [self.program, "audit", self.inputs.levels(kind, count), "--out", self.scratch / "audit"]

    def baseline(self, count: int) -> Command:
        path = self.scratch / f"known-{count}.csv"
        run_once(self.check("faulty", count, "--write-baseline", path), None)
        return self.check("faulty", count, "--baseline", path)

    def reading(self) -> None:
        table("`check` on", "ms", "Against", "ms", "Ratio", "At most")
        for kind, name, limit in [("typical", "typical levels", 1.2), ("every", "levels with every section", 2.2)]:
            for threads, label in [(str(os.cpu_count()), "all cores"), ("1", "one thread")]:
                ripgrep: Command = ["rg", "--no-ignore-parent", "-j", threads, "-c", "NOMATCH", self.inputs.levels(kind, LARGE)]
                # These lie close to their limits, so a few seconds of noise would decide the verdict.
                ratio(f"20,000 {name}, {label}", self.check(kind, LARGE, "-j", threads), "ripgrep", ripgrep,
                      max(limit, 1.3) if threads == "1" else limit, seconds=25)
        one = self.inputs.levels("typical", SMALL) / "level_1.txt"
        ratio("one level", [self.program, "check", one], "`cat`", [str(shutil.which("cat")), one], 2.0)

    def findings(self) -> None:
        table("20,000 levels", "ms", "Against", "ms", "Ratio", "At most")
        clean = self.check("typical", LARGE)
        for name in "text concise csv github junit json gitlab sarif".split():
            limit = 2.5 if name in ("json", "gitlab", "sarif") else 2.0
            ratio(f"a fault in each, {name}", self.check("faulty", LARGE, "--format", name), "clean run", clean, limit)
        ratio("a baseline of 20,000 rows", self.baseline(LARGE), "clean run", clean, 1.5)
        (self.scratch / "house.yaml").write_text(HOUSE_RULES)
        ratio("ten house rules", self.check("typical", LARGE, "--config", self.scratch / "house.yaml"), "clean run", clean, 1.5)
        (self.scratch / "lua.yaml").write_text(LUA_RULES)
        ratio("ten rules in Lua", self.check("typical", LARGE, "--config", self.scratch / "lua.yaml"), "clean run", clean, 1.5)
        for kind in ("faulty", "typical"):
            ratio(f"`audit`, {kind}", self.audit(kind, LARGE), "`check`", self.check(kind, LARGE), 3.0)

    def scale(self) -> None:
        table("Command", "20,000 levels, ms", "200,000 levels, ms", "Ratio", "Peak at 200,000, MB")
        commands: dict[str, Callable[[str, int], Command]] = {"`check`": self.check, "`audit`": self.audit}
        for name, make in commands.items():
            small, large = medians(make("typical", LARGE), make("typical", HUGE))
            row(name, small, large, large / small, peak_megabytes(make("typical", HUGE)))

    def time_fix(self, count: int) -> float:
        copy = self.scratch / "fix"
        source = self.inputs.levels("fixable", count)
        return medians([self.program, "check", "--fix", copy], prepare=lambda: shutil.copytree(source, copy, dirs_exist_ok=True))[0]

    def interfaces(self) -> None:
        table("Interface", "20 levels, ms", "20,000 levels, ms")
        levels = self.inputs.levels
        commands: dict[str, Callable[[int], Command]] = {
            "`check`": lambda n: self.check("typical", n), "`check`, 32x32 boards": lambda n: self.check("large", n),
            **{f"`--format {name}`": lambda n, name=name: self.check("faulty", n, "--format", name)  # type: ignore[misc]
               for name in "text concise csv github junit json gitlab sarif".split()},
            "`--baseline`": self.baseline, "`--write-baseline`": lambda n: self.check("faulty", n, "--write-baseline", self.scratch / f"known-{n}.csv"),
            "`--diff`": lambda n: self.check("fixable", n, "--diff"), "`audit`": lambda n: self.audit("typical", n),
            "`find`": lambda n: [self.program, "find", "portals > 0 and steps < 20", levels("typical", n)],
            "`export`": lambda n: [self.program, "export", levels("typical", n)],
            "`init`": lambda n: [self.program, "init", "--print", levels("typical", n)],
            "`diff`, all changed": lambda n: [self.program, "diff", levels("typical", n), levels("changed", n)],
            "library calls": lambda n: [self.build / "bench_library", levels("typical", SMALL) / "level_1.txt", str(n)]}
        for name, make in commands.items():
            row(name, *(medians(make(count))[0] for count in (SMALL, LARGE)))
        row("`--fix`, all fixed", *(self.time_fix(count) for count in (SMALL, LARGE)))

    def hook(self) -> None:
        table("The hook, in a repository of 10,000 levels", "ms")
        for staged in (20, 10000):
            row(f"{staged:,} staged", *medians([".git/hooks/pre-commit"], cwd=self.inputs.repository(10000, staged, self.program)))

    def live(self) -> None:
        level = self.inputs.levels("typical", SMALL) / "level_1.txt"
        text = level.read_text()
        table("Server", "Change to diagnostics, ms", "KB after 100 edits", "KB at the end")
        ours, early, late = time_edits([str(self.program), "lsp"], level, text, 100000)
        row("`levellint lsp`, 100,000 edits", f"{ours:.2f}", early, late)
        if ruff := shutil.which("ruff", path=self.build / "conda/bin"):
            python = "".join(f"def add_{i}(a, b):\n    return a + b\n\n\n" for i in range(len(text) // 38))
            theirs, early, late = time_edits([ruff, "server"], self.scratch / "same_size.py", python, 2000)
            row("`ruff server`, 2,000 edits", f"{theirs:.2f}", early, late)
        table("`--watch` on 5,000 levels: idle, % of a core", "Slowest answer, ms")
        row(*time_watch(self.program, self.inputs.levels("typical", 5000)))

    def play(self) -> None:
        table("Board", "Moves a second, one core", "The plain engine")
        for side in (9, 32):
            row(f"{side}x{side}", *subprocess.check_output([self.build / "bench_play", str(side), str(self.seed)], text=True).split())

    def worst(self) -> None:
        path, other = self.scratch / "worst.txt", self.inputs.levels("typical", SMALL) / "level_1.txt"
        known, out = self.scratch / "worst.csv", self.scratch / "worst"
        commands: dict[str, Command] = {
            "check": ["check", "--level", "note", path], "--write-baseline": ["check", path, "--write-baseline", known],
            "--baseline": ["check", path, "--baseline", known], "--diff": ["check", "--diff", path], "show": ["show", path], "ast": ["ast", path],
            "diff": ["diff", other, path], "audit": ["audit", path, "--out", out]}
        table("Worst input", "`check`, ms", "Peak, MB", "Slowest command", "ms", "Largest peak, MB")
        for name, text in {**worst_cases(), "1 GiB, refused": "", "33 rows, refused": "[screen]\n[map]\n" + "1\n" * 500000 + "[map]\n[screen]"}.items():
            path.write_text(text)
            os.truncate(path, len(text.encode()) or 2**30)
            known.unlink(missing_ok=True)
            times = {label: min(run_once([self.program, *command], None) for _ in range(2)) for label, command in commands.items()}
            peaks = {label: peak_megabytes([self.program, *command]) for label, command in commands.items()}
            slowest = max(times, key=lambda label: times[label])
            row(name, times["check"], peaks["check"], f"`{slowest}`", times[slowest], max(peaks.values()))
        path.unlink()


def main() -> None:
    groups = ["reading", "findings", "scale", "interfaces", "hook", "live", "play", "worst"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("groups", nargs="*", help=", ".join(groups))
    options = parser.parse_intermixed_args()
    bench = Bench(options.build, options.seed)
    for group in options.groups or groups:
        getattr(bench, group)()


if __name__ == "__main__":
    main()
