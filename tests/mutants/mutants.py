"""Makes seeded one-line changes in the rules and the level code, and counts how many the tests notice.

Usage: mutants.py FOLDER [COUNT [SEED]]. The work is done in copies of the project under FOLDER, one for each core.
"""
import os
import random
import re
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from queue import Queue

ROOT = Path(__file__).resolve().parents[2]
SOURCES = ["rules/*.c", "analyzer/level/*.c", "analyzer/analysis/*.c"]
COPIED = ["Makefile", "README.md", "analyzer", "corpus", "docs", "mk", "po", "reports", "rules", "scripts", "tests"]
CHANGES = [(" == ", " != "), (" != ", " == "), (" <= ", " < "), (" >= ", " > "), (" < ", " <= "), (" > ", " >= "), (" && ", " || "),
           (" || ", " && "), (" + 1", " + 2"), (" - 1", ""), ("return true", "return false"), ("return false", "return true"),
           ("cells_and(", "cells_or("), ("cells_minus(", "cells_or("), ("if (!", "if ("), (" |= ", " &= ")]
# The suites that are quickest, and most often notice, come first.
SUITES: list[list[str]] = [["tests/cli/test_golden.py", "tests/cli/test_rule_edges.py", "tests/cli/test_house_edges.py"],
                           ["tests/cli/test_digests.py"], [], ["tests/cli"]]
# CI runs the tests under the sanitizers too, and only they notice a step past the end of an array.
FLAGS = "-O1 -fsanitize=address,undefined -fno-sanitize-recover=all -DARENA_EXACT"
SECONDS_A_STEP = 300


@dataclass
class Mutant:
    path: Path  # It is from the root of the project.
    line: int
    text: str


def find_mutants(project: Path) -> list[Mutant]:
    mutants = []
    for path in sorted(path for pattern in SOURCES for path in project.glob(pattern)):
        source = path.read_text()
        # Strings, comments and assertions are blanked out, so that only code is changed.
        code = re.sub(r'"(?:\\.|[^"\\\n])*"|/\*.*?\*/|\w*assert\(.*?\);', lambda found: re.sub(r".", " ", found[0]), source, flags=re.S)
        for number, (line, visible) in enumerate(zip(source.splitlines(), code.splitlines())):
            for old, new in CHANGES:
                at = visible.find(old)
                if at >= 0:
                    mutants.append(Mutant(path.relative_to(project), number, line[:at] + new + line[at + len(old):]))
    return mutants


def succeeds(project: Path, command: list[str]) -> bool:
    environment = {**os.environ, "LEVELLINT": str(project / "build/levellint"), "MAKEFLAGS": "", "SANITIZED": "1"}
    # A mutant may loop for ever in a grandchild, so the whole process group is ended.
    with subprocess.Popen(command, cwd=project, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
                          start_new_session=True) as process:
        try:
            return process.wait(SECONDS_A_STEP) == 0
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            return False


def make(project: Path, goal: str) -> bool:
    return succeeds(project, ["make", "CC=clang", f"CFLAGS={FLAGS}", goal])


def passes_tests(project: Path) -> bool:
    for suite in SUITES:
        passed = succeeds(project, [sys.executable, "tests/run.py", *suite]) if suite else make(project, "unit-tests")
        if not passed:
            return False
    return True


def make_copy(project: Path) -> Path:
    project.mkdir(parents=True)
    subprocess.run(["cp", "-R", *COPIED, project], cwd=ROOT, check=True)
    if not make(project, "all") or not passes_tests(project):
        sys.exit("The tests must pass before anything is changed.")
    return project


def is_caught(mutant: Mutant, free_copies: "Queue[Path]") -> bool | None:
    """Returns None for a mutant that does not compile, which says nothing about the tests."""
    project = free_copies.get()
    path = project / mutant.path
    original = path.read_text()
    lines = original.splitlines()
    before, lines[mutant.line] = lines[mutant.line], mutant.text
    path.write_text("\n".join(lines) + "\n")
    caught = not passes_tests(project) if make(project, "all") else None
    path.write_text(original)
    free_copies.put(project)
    if caught is False:
        print(f"survived {mutant.path}:{mutant.line + 1}\n  - {before.strip()}\n  + {mutant.text.strip()}", flush=True)
    return caught


def main(folder: str, count: str = "100", seed: str = "1") -> None:
    shutil.rmtree(folder, ignore_errors=True)
    cores = os.cpu_count() or 1
    free_copies: Queue[Path] = Queue()
    with ThreadPoolExecutor(cores) as pool:
        copies = list(pool.map(make_copy, [Path(folder, str(core)).resolve() for core in range(cores)]))
        for copy in copies:
            free_copies.put(copy)
        mutants = find_mutants(copies[0])
        random.Random(int(seed)).shuffle(mutants)
        results = list(pool.map(lambda mutant: is_caught(mutant, free_copies), mutants[:int(count)]))
    caught, survived = results.count(True), results.count(False)
    print(f"{caught} of {caught + survived} mutants were caught (seed {seed}).")


if __name__ == "__main__":
    main(*sys.argv[1:])
