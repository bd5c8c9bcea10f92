import json
import os
import pty
import subprocess
import time
from collections import Counter

from harness import BAD, COMMAND, ENVIRONMENT, GOOD, ROOT, WARNED, Case, level, posix_only, section
from levelgen import typical


class Audit(Case):
    def audit(self, *arguments, **options):
        return json.loads(self.lint("audit", *arguments, "--out", "out", "--format", "json", **options).out)

    def corpus_findings(self):
        return [(f["path"], f["rule"], f["message"]) for f in self.audit(".", "--select", "corpus")["findings"]]

    def test_the_tables_agree_with_the_json_report(self):
        report = self.audit(ROOT / "corpus")
        summary, levels = report["summary"], self.table("out/levels.csv")
        self.assertEqual([(r["path"], r["rule"], r["message"]) for r in self.table("out/findings.csv")],
                         [(f["path"], f["rule"], f["message"]) for f in report["findings"]])
        self.assertEqual({r["rule"]: int(r["findings"]) for r in self.table("out/rules.csv")}, Counter(f["rule"] for f in report["findings"]))
        self.assertEqual(len(levels), summary["files"])
        for name in ["errors", "warnings", "notes"]:
            self.assertEqual(sum(int(row[name]) for row in levels), summary[name])
        self.assertGreater(summary["errors"], 20)

    def test_a_levels_figures(self):
        self.write("a.txt", level(section("symbol", "**A", "***", "G*B") + section("bar", "0,0,0,1", "0,1,0,0"),
                                  goals="stone=3\nmagic=2", rows="011\n111\n111"))
        self.audit(".")
        row, = self.table("out/levels.csv")
        self.assertEqual(list(row)[:12], "path rows cols colors steps time screens cells errors warnings notes goals".split())
        self.assertEqual({name: value for name, value in row.items() if value != "0"}, {
            "path": "a.txt", "rows": "3", "cols": "3", "colors": "4", "steps": "20", "screens": "1", "cells": "8", "warnings": "2",
            "notes": "3", "goals": "stone=3 magic=2", "goal_stone": "3", "stone": "2", "cake": "1", "bar": "1"})

    def test_gaps_are_reported_only_where_most_of_a_run_is_there(self):
        runs = {"ids": [17, 230, 4051, 4052], "tens": [10, 20, 30, 50], "even": [2, 4, 6, 8], "chapters": [101, 102, 104, 105, 201, 202, 203],
                "long": [*range(1, 30), *range(45, 60)]}
        for folder, numbers in runs.items():
            for number in numbers:
                self.write(f"{folder}/{number}.txt", GOOD)
        self.audit(".")
        gaps = [row["path"] for row in self.table("out/findings.csv") if row["rule"] == "level-number-gap"]
        self.assertEqual(gaps, ["chapters/104.txt", "long/45.txt"])

    def test_copies_mirrors_and_recolourings(self):
        first = level(section("symbol", "1*2", "***", "G*A") + section("bar", "2,0,2,1"))
        self.write("a.txt", first)
        self.write("b.txt", "title\r\n" + first.lower().replace("2,0,2,1", "2,1,2,0").replace("=", ":"))
        self.write("c.txt", level(section("symbol", "0*3", "***", "AG*") + section("bar", "2,2,2,1")))
        self.write("d.txt", first.replace("step=20", "step=21"))
        self.write("e.txt", first.replace("1*2", "1*1"))
        self.assertEqual(self.corpus_findings(), [
            ("b.txt", "duplicate-level", "this is the same level as a.txt (2 files in all)"),
            ("c.txt", "similar-level", "this is the board of a.txt, mirrored or in other colours"),
            ("d.txt", "similar-level", "this is the board of a.txt, with other limits or goals")])

    def test_numbers_and_limits(self):
        for seed, (name, steps) in enumerate({"1": 24, "2": 50, "3": 250, "4": 25, "07": 28, "7": 20, "8": 26}.items()):
            one = typical(seed)
            one.steps = steps
            self.write(f"level_{name}.txt", one.text())
        self.write("more/level_20.txt", GOOD)
        self.assertEqual(self.corpus_findings(), [
            ("level_3.txt", "limit-outlier", "the step limit is 250, but the levels around it have about 26"),
            ("level_07.txt", "level-number-gap", "levels 5 to 6 are missing before this one"),
            ("level_7.txt", "level-number-gap", "the number 7 is also that of level_07.txt")])

    def test_known_findings_are_listed_and_never_fail(self):
        self.write("a.txt", BAD)
        self.lint("--write-baseline", "known.csv")
        self.audit(".", "--baseline", "known.csv", "--fail-on", "error")
        self.assertEqual([row["known"] for row in self.table("out/findings.csv")], ["true"])
        self.audit(".", "--fail-on", "error", status=1)

    def test_previous_tells_what_is_new_and_what_was_fixed(self):
        kept = level(section("exit", "7,7"), rows="011\n111\n111")
        for name, text in {"a": BAD, "b": kept, "c": WARNED, "d": level(section("from", "1"), rows="110\n111\n111")}.items():
            self.write(f"v1/{name}.txt", text)
        for name, text in {"a": level(section("from", "1,1")), "moved": "\n\n" + kept, "c": WARNED}.items():
            self.write(f"v2/{name}.txt", text)
        self.lint("audit", "v1", "--out", "first", "--lang", "zh")
        self.assertIn("1 new, 1 fixed, 1 gone", self.lint("audit", "v2", "--out", "out", "--previous", "first").err)
        self.assertEqual([(r["change"], r["path"], r["rule"]) for r in self.table("out/changes.csv")],
                         [("new", "a.txt", "portal-unpaired"), ("fixed", "a.txt", "bar-not-adjacent"), ("gone", "d.txt", "portal-unpaired")])
        self.refused("earlier audit", "audit", "v2", "--out", "out", "--previous", "v1")

    def test_text_from_files_cannot_end_the_pages_script(self):
        self.write("a.txt", level(section("bar", "</script><!--<script>")))
        self.audit(".")
        page = self.read("out/index.html")
        self.assertEqual((page.count("</script>"), page.count("<!--")), (2, 0))

    @posix_only
    def test_progress_shows_only_on_a_terminal(self):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        for errors in (theirs, subprocess.PIPE):
            with subprocess.Popen([*COMMAND, "-"], stdin=subprocess.PIPE, stderr=errors, env=ENVIRONMENT, cwd=self.folder) as running:
                time.sleep(1.5)  # input that comes late makes the run last
                piped = running.communicate(GOOD.encode())[1]
            self.assertEqual(b"\rWorking on file 1 of 1" in (piped or os.read(ours, 4096)), errors == theirs)
