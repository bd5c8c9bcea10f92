"""Law 3: a baseline hides only the very fault that was accepted, and loses no reason."""

import csv
import io
import random
import shutil

from harness import BAD, GOOD, ROOT, Case, level, needs_git, section


def bars(*lines):
    return level(section("bar", *lines))


def cake(rows):
    return level(section("symbol", "G**", "***", "***"), rows=rows)


# Each pair has one fingerprint, and the second is graver or covers more text.
GROWN = [
    (cake("111\n111\n111"), cake("101\n111\n111")),
    (bars("0;0;0;1"), bars("0;0;0;1", "1;0;1;1")),
    (bars("0，0,0,1"), bars("0，0,0,1", "1，0,1,1")),
    (level("[BAR]\n0,0,0,1\n[bar]\n"), level("[BAR]\n0,0,0,1\n[BAR]\n")),
    (level("1,1\n"), level("1,1\n2,2\n")),
    (level(section("jelly", "000", "010")), level(section("jelly", "000", "x10"))),
    (level(section("jelly", "000", "01", "000")), level(section("jelly", "000", "xx", "000"))),
    (level(section("exit", "0,0") * 2), level(section("exit", "0,0") + section("exit", "0,0", "9,9"))),
    (level(section("jelly", "000", "000", "100"), rows="111\n111\n011"),
     level(section("jelly", "000", "000", "100") + section("oil", "000", "000", "100"), rows="111\n111\n011")),
    (level(config="row=3 col=3 step=9"), level(config="row=3 step=9")),
    (BAD[:-len("[screen]\n")], BAD[:BAD.index("[map]")]),
    (GOOD.encode("utf-16"), BAD.encode("utf-16")),
    ("<<<<<<< a\n" + GOOD, "<<<<<<< a\n" + BAD),
]


class Law(Case):
    def record(self, *arguments):
        return self.lint("--write-baseline", "known.csv", "--level", "note", *arguments)

    def give_reasons(self):
        rows = [{**row, "reason": f"why {row['path']} {row['finding']}"} for row in self.table("known.csv")]
        text = io.StringIO()
        writer = csv.DictWriter(text, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
        self.write("known.csv", text.getvalue())
        return {row["reason"] for row in rows}

    def reasons(self):
        return {row["reason"] for row in self.table("known.csv")} - {""}

    def test_a_fault_that_grows_is_new_and_keeps_its_reason(self):
        for number, (before, _) in enumerate(GROWN):
            self.write(f"{number}.lvl", before)
        self.record()
        reasons = self.give_reasons()
        self.assertEqual(self.found("--baseline", "known.csv"), [])
        for number, (_, after) in enumerate(GROWN):
            self.write(f"{number}.lvl", after)
        for options in [[], ["--prune-baseline"], []]:
            self.assertEqual({path for path, _ in self.found("--baseline", "known.csv", *options)}, {f"{n}.lvl" for n in range(len(GROWN))})
        self.record()
        self.assertEqual((self.found("--baseline", "known.csv"), self.reasons()), ([], reasons))

    def test_a_mended_goal_is_pruned(self):
        self.write("a.txt", level(goals=""))
        self.record()
        self.assertIn("no-goal", [row["rule"] for row in self.table("known.csv")])
        self.write("a.txt", level(goals="color0=5"))
        self.lint("--baseline", "known.csv", "--prune-baseline")
        self.assertNotIn("no-goal", [row["rule"] for row in self.table("known.csv")])

    def test_a_house_rule_that_cannot_be_judged_keeps_its_row(self):
        for rule in ["{expect: steps < 10}", "{section: bar, forbid: '0,0'}"]:
            self.write("levellint.yaml", f"house-rules:\n  ours: {rule}\n")
            self.write("a.txt", bars("0,0,0,1"))
            self.record()
            self.write("a.txt", level(config="row=3 col=3 color=4 step=many") if "steps" in rule else bars("0,0,0,1").partition("0,0,0,1")[0])
            self.lint("--baseline", "known.csv", "--prune-baseline", status=None)
            self.assertIn("ours", [row["rule"] for row in self.table("known.csv")], rule)

    def test_a_fault_that_shrinks_stays_known(self):
        self.write("a.txt", bars("0;0;0;1", "1;0;1;1"))
        self.write("b.txt", cake("101\n111\n111"))
        self.record()
        self.write("a.txt", bars("0,0,0,1", "1; 0; 1; 1"))
        self.write("b.txt", cake("111\n111\n111"))
        self.assertEqual(self.found("--baseline", "known.csv"), [])

    def test_damage_elsewhere_in_a_file_never_makes_its_rows_stale(self):
        shutil.copytree(ROOT / "tests/golden/levels", self.folder, dirs_exist_ok=True)
        texts = {path: path.read_bytes() for path in sorted(self.folder.rglob("*.lvl"))}
        self.record()
        reasons = self.give_reasons()
        damages = [lambda text: text.rstrip().removesuffix(b"[screen]"), lambda text: text.replace(b"[map]\n1", b"[map]\nx", 1),
                   lambda text: text.replace(b"[map]", b"[mpa]"), lambda text: b"<<<<<<< a\n" + text, lambda text: text + b"\0",
                   lambda text: text.replace(b"[screen]\n", b"[screen]\n[new]\n9,9\n[new]\n", 1)]
        rng = random.Random(3)
        for _ in range(12):
            before = self.read("known.csv")
            for path, text in texts.items():
                path.write_bytes(rng.choice(damages)(text))
            self.lint("--baseline", "known.csv", "--prune-baseline", "--level", "note", status=1)
            lost = {reason.split()[1] for reason in reasons - self.reasons()}
            self.assertEqual(lost, set())
            self.write("known.csv", before)

    def test_a_fixed_fault_is_stale_beside_others_and_its_reason_is_named(self):
        timers = section("timer", "0,0,0", "0,31,0", "0,0,0")
        self.write("a.txt", level(section("bar", "0,0,2,2", "0,0,0,2") + timers + section("symbol", "***", "*G*", "G**")))
        self.record()
        reasons = self.give_reasons()
        self.write("a.txt", level(section("bar", "0,0,2,2") + timers))
        said = self.record().err
        self.assertEqual(len(self.reasons()), 2)
        self.assertEqual([reason in said for reason in reasons - self.reasons()], [True, True])

    def test_a_softened_finding_below_the_level_is_not_stale(self):
        self.write("a.txt", cake("111\n111\n111"))
        self.record()
        self.assertEqual(self.report("--baseline", "known.csv", "--level", "error")["summary"]["stale"], 0)

    @needs_git
    def test_a_sparse_checkout_prunes_nothing(self):
        self.git("init", "-q")
        self.write("here/a.txt", GOOD)
        self.write("far/a.txt", BAD)
        self.record()
        self.commit()
        self.git("sparse-checkout", "set", "here")
        self.write("here/copy.txt", BAD)
        self.lint("--baseline", "known.csv", "--prune-baseline", status=1)
        self.assertEqual([row["path"] for row in self.table("known.csv")], ["far/a.txt"])

    def test_a_title_quoted_semicolons_and_equal_rows(self):
        self.write("a.txt", BAD)
        self.record()
        row, = self.table("known.csv")
        text = io.StringIO()
        writer = csv.DictWriter(text, list(row), delimiter=";", quoting=csv.QUOTE_ALL)
        writer.writeheader()
        writer.writerows([row, {**row, "reason": "one"}, {**row, "reason": "two"}])
        self.write("known.csv", "sep=;\nEach path and its finding\n" + text.getvalue())
        self.record()
        title, _, only = self.read("known.csv").splitlines()
        self.assertEqual((title, "one; two" in only), ("\ufeffEach path and its finding", True))

    def test_a_named_copy_of_a_renamed_level_is_new(self):
        self.write("1.txt", BAD)
        self.write("levellint.yaml", "baseline: known.csv")
        self.record()
        (self.folder / "1.txt").rename(self.folder / "2.txt")
        self.write("3.txt", BAD)
        self.assertEqual((self.found("2.txt"), self.found("3.txt")), ([], [("3.txt", "bar-not-adjacent")]))

    def test_a_snapshot_ignores_the_cap(self):
        entries = [f"0,0,{row},{col}" for row in range(2, 18) for col in range(8)]
        for folder, kept in [("before", entries), ("after", entries[10:])]:
            self.write("levels/a.txt", level(section("bar", *kept), config="row=18 col=8 color=4 step=9", rows="\n".join(["1" * 8] * 18)))
            said = self.lint("audit", "levels", "--out", folder, *(["--previous", "before"] if folder == "after" else [])).err
        self.assertIn("0 new, 10 fixed", said)

    def test_house_rules_ignore_comments_and_notice_a_second_match(self):
        self.write("levellint.yaml", "house-rules: {a: {section: bar, forbid: '^0'}, b: {section: symbol, forbid: A}}")
        self.write("a.txt", level(section("bar", "0,0,0,1") + section("symbol", "***", "***", "A**")))
        self.record()
        self.write("a.txt", level("[bar] // walls\n0,0,0,1\n[bar]\n" + section("symbol", "***", "***", "A*A")))
        self.assertEqual(self.found("--baseline", "known.csv"), [("a.txt", "b")])
