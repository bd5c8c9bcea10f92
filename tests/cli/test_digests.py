"""Pins all that is said about thousands of odd levels. It shows that something changed, and the golden findings show what is right.

After a deliberate change, run `make golden`. To see a difference, set KEEP_OUTPUTS to a folder, once with the change and once without.
"""

import hashlib
import os
from pathlib import Path

from harness import ROOT, Case
from oddlevels import OddLevel

LEVELS = 4000
READINGS = {
    "assumed": [],
    "pinned": ["anchor=bottom-left", "large-pieces=anchor", "countdown-tool=3", "fall-through-holes=true", "radio-makes=X", "bear-sizes={A: 1x2}"],
    "opposite": ["anchor=top-left", "large-pieces=full", "row-zero=top", "first-line=bottom", "fall-through-holes=false", "diagonal-slide=false",
                 "goal-zero=all", "fillers={tool: -1, holes: .}", "sections={vine: {kind: grid}}", "extra-symbols=L", "extra-tools=44"]}


class Digests(Case):
    def outputs(self):
        for name, settings in READINGS.items():
            options = [f"--set={setting}" for setting in settings]
            yield f"{name}-findings", self.lint("levels", "--level", "note", *options, status=1).out
            yield f"{name}-export", self.lint("export", "levels", *options).out
            self.lint("audit", "levels", "--out", name, *options)
            for table in ("levels", "snapshot"):
                yield f"{name}-{table}", self.read(f"{name}/{table}.csv")
        yield "fixes", self.lint("levels", "--diff", status=1).out
        yield "boards", self.lint("show", *(f"levels/{seed}.txt" for seed in range(300)), status=1).out

        # Every finding is now accepted for the next level, whose rules then judge its row or keep silent.
        self.lint("levels", "--level", "note", "--write-baseline", "known.csv")
        (self.folder / "levels").rename(self.folder / "before")
        self.write_levels(1)
        self.lint("levels", "--level", "note", "--baseline", "known.csv", "--prune-baseline", "--format", "concise", status=1)
        yield "pruned", self.read("known.csv")

    def write_levels(self, first_seed):
        for number in range(LEVELS):
            self.write(f"levels/{number}.txt", OddLevel(first_seed + number).text())

    def test_nothing_changes_by_accident(self):
        self.write_levels(0)
        lines = []
        for name, text in self.outputs():
            lines.append(f"{hashlib.sha256(text.encode()).hexdigest()[:16]} {name}\n")
            if os.environ.get("KEEP_OUTPUTS"):
                Path(os.environ["KEEP_OUTPUTS"], name).write_text(text, encoding="utf-8")
        pinned = ROOT / "tests/golden/digests.txt"
        if os.environ.get("WRITE_GOLDEN"):
            pinned.write_text("".join(lines))
        self.assertEqual(lines, pinned.read_text().splitlines(keepends=True))
