"""Makes seeded one-line changes in the rules and the level code, and counts how many the tests notice.

Usage: mutants.py FOLDER [COUNT [SEED]]. The work is done in a copy of the project under FOLDER.
"""
import os
import random
import re
import shutil
import signal
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SOURCES = ["rules/*.c", "analyzer/level/*.c", "analyzer/analysis/*.c"]
COPIED = ["Makefile", "README.md", "analyzer", "corpus", "docs", "mk", "po", "reports", "rules", "scripts", "tests"]
CHANGES = [(" == ", " != "), (" != ", " == "), (" <= ", " < "), (" >= ", " > "), (" < ", " <= "), (" > ", " >= "), (" && ", " || "),
           (" || ", " && "), (" + 1", " + 2"), (" - 1", ""), ("return true", "return false"), ("return false", "return true"),
           ("cells_and(", "cells_or("), ("cells_minus(", "cells_or("), ("if (!", "if ("), (" |= ", " &= ")]
# The suites that are quickest, and most often notice, come first.
SUITES: list[list[str]] = [["tests/cli/test_golden.py", "tests/cli/test_rule_edges.py"], ["tests/cli/test_digests.py"], [], ["tests/cli"]]
# CI runs the tests under the sanitizers too, and only they notice a step past the end of an array.
FLAGS = "-O1 -fsanitize=address,undefined -fno-sanitize-recover=all -DARENA_EXACT"
SECONDS_A_STEP = 300


@dataclass
class Mutant:
    path: Path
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
                    mutants.append(Mutant(path, number, line[:at] + new + line[at + len(old):]))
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


def main(folder: str, count: str = "100", seed: str = "1") -> None:
    project = Path(folder).resolve()
    shutil.rmtree(project, ignore_errors=True)
    project.mkdir(parents=True)
    subprocess.run(["cp", "-R", *COPIED, project], cwd=ROOT, check=True)
    if not make(project, "all") or not passes_tests(project):
        sys.exit("The tests must pass before anything is changed.")

    mutants = find_mutants(project)
    random.Random(int(seed)).shuffle(mutants)
    tried = caught = 0
    while mutants and tried < int(count):
        mutant = mutants.pop()
        original = mutant.path.read_text()
        lines = original.splitlines()
        before, lines[mutant.line] = lines[mutant.line], mutant.text
        mutant.path.write_text("\n".join(lines) + "\n")
        if make(project, "all"):
            tried += 1
            if passes_tests(project):
                print(f"survived {mutant.path.relative_to(project)}:{mutant.line + 1}\n  - {before.strip()}\n  + {mutant.text.strip()}", flush=True)
            else:
                caught += 1
        mutant.path.write_text(original)
    print(f"{caught} of {tried} mutants were caught (seed {seed}).")


if __name__ == "__main__":
    main(*sys.argv[1:])
