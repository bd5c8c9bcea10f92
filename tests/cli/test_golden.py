"""Pins the message, position, cells and fingerprint of a finding of every rule.

After a deliberate change of wording, `make golden` writes tests/golden/findings.txt again. That cannot
hide a changed fingerprint, since the files in tests/stored must still match.
"""

import json
import os
import re
import shutil

from harness import ROOT, Case, read_csv

GOLDEN = ROOT / "tests/golden/findings.txt"


def describe(finding):
    place = "{path}:{line}:{column}-{end_line}:{end_column}".format(**finding)
    cells = " ".join(f"{row},{col}" for row, col in finding["cells"])
    return (f"{place} {finding['severity']} {finding['rule']} {finding['fingerprint']} [{finding['section']}] ({cells})\n"
            f"    {finding['message']}\n    {finding['help']}\n")


class Golden(Case):
    def setUp(self):
        super().setUp()
        shutil.copytree(ROOT / "tests/golden/levels", self.folder, dirs_exist_ok=True)

    def audit(self, *arguments):
        return json.loads(self.lint("audit", ".", "--out", "out", "--format", "json", *arguments).out)["findings"]

    def stored(self, name, target):
        content = (ROOT / "tests/stored" / name).read_bytes()
        self.write(target, content)
        return read_csv(content.decode("utf-8-sig"))

    def test_findings_are_as_recorded(self):
        text = "".join(map(describe, self.audit()))
        if os.environ.get("WRITE_GOLDEN"):
            GOLDEN.write_bytes(text.encode())
        self.assertEqual(text.splitlines(), GOLDEN.read_bytes().decode().splitlines())

    def test_every_rule_has_a_golden_finding(self):
        rules = re.findall(r"^\| `([a-z-]+)`", self.lint("explain", "--format", "markdown").out, re.M)
        self.assertGreater(len(rules), 70)
        found_by_playing = {"bot-cannot-win", "limit-too-tight", "limit-too-loose", "often-shuffled"}  # test_play.py has their cases.
        self.assertEqual(set(rules) - {finding["rule"] for finding in self.audit()}, found_by_playing)

    def test_the_first_baseline_format_still_hides_every_rule(self):
        rows = self.stored("golden-baseline.csv", "known.csv")
        summary = self.report("--level", "note", "--baseline", "known.csv")["summary"]
        self.assertEqual((summary["known"], summary["stale"]), (len(rows), 0))

    def test_the_first_snapshot_format_still_knows_every_rule(self):
        paths_and_rules = {(row["path"], row["rule"]) for row in self.stored("golden-snapshot.csv", "old/snapshot.csv")}
        self.audit("--previous", "old")
        changed = {(row["path"], row["rule"]) for row in self.table("out/changes.csv")}
        self.assertEqual(changed & paths_and_rules, set())
