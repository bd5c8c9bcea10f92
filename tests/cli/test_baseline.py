import csv
import io

from harness import BAD, GOOD, WARNED, Case, level, section

OTHER = level(section("bar", "0,0,2,2"), rows="011\n111\n111")
THIRD = level(section("from", "1,1"), rows="110\n111\n111")


class Baseline(Case):
    def setUp(self):
        super().setUp()
        for name, text in {"1.txt": BAD, "2.txt": OTHER, "10.txt": THIRD, "=关.txt": WARNED}.items():
            self.write("levels/" + name, text)
        self.write("levellint.yaml", "baseline: known.csv\nfail-on: warning")
        self.record()

    def record(self, *arguments):
        self.lint("--write-baseline", "known.csv", *arguments)

    def save_as_excel(self, rows, separator=","):
        text = io.StringIO()
        writer = csv.DictWriter(text, list(reversed(rows[0])), delimiter=separator)
        writer.writeheader()
        writer.writerows(reversed(rows))
        self.write("known.csv", text.getvalue() + separator * 3 + "\r\n")

    def give_reasons(self):
        self.save_as_excel([{**row, "reason": f'- was "{row["path"]}",\n待修', "owner": "美术"} for row in self.table("known.csv")], ";")

    def reasons(self):
        return {row["path"]: row["reason"].split('"')[1] for row in self.table("known.csv")}

    def test_rows_are_sorted_and_writing_again_changes_nothing(self):
        self.assertEqual([row["path"] for row in self.table("known.csv")], ["levels/1.txt", "levels/2.txt", "levels/10.txt", "levels/=关.txt"])
        before = self.read("known.csv")
        self.record("--lang", "zh")
        self.assertEqual(self.read("known.csv"), before)

    def test_known_findings_stay_hidden(self):
        self.write("levels/1.txt", "\ufeff标题\n\n" + BAD.replace("\n", " \r\n").replace("step=20", "step=25"))
        self.write("levels/2.txt", OTHER.replace("011", "010"))
        for options in [{}, {"cwd": "levels"}]:
            summary = self.report("--lang", "zh", **options)["summary"]
            self.assertEqual((summary["errors"], summary["known"], summary["stale"]), (0, 4, 0))

    def test_a_path_like_a_formula_matches(self):
        self.lint("--write-baseline", "here.csv", cwd="levels")
        self.assertEqual(self.table("levels/here.csv")[-1]["path"], "'=关.txt")
        self.assertEqual(self.found("--baseline", "levels/here.csv"), [])

    def test_levels_may_swap_names_and_keep_their_reasons(self):
        self.give_reasons()
        for name, text in {"1.txt": OTHER, "2.txt": THIRD, "10.txt": GOOD, "11.txt": BAD}.items():
            self.write("levels/" + name, text)
        self.assertEqual(self.found(), [])
        self.record()
        self.assertEqual(self.reasons(), {"levels/1.txt": "levels/2.txt", "levels/2.txt": "levels/10.txt",
                                          "levels/11.txt": "levels/1.txt", "levels/=关.txt": "levels/=关.txt"})
        self.assertEqual({row["owner"] for row in self.table("known.csv")}, {"美术"})

    def test_notes_without_a_heading_are_kept_and_blank_padding_is_not(self):
        header, *rows = self.read("known.csv").splitlines()
        self.write("known.csv", "\n".join([header + ",,,", *(row + ",ask art,," for row in rows)]))
        for _ in range(2):
            self.record()
            self.assertEqual([row[""] for row in self.table("known.csv")], ["ask art"] * len(rows))
            self.assertEqual(self.read("known.csv").splitlines()[0].count(","), 7)

    def test_a_new_finding_fails(self):
        for bars in [["0,0,2,2", "0,0,2,1"], ["0,0,2,2", "0,0,2,2"], ["0,0,2,1"]]:
            self.write("levels/1.txt", level(section("bar", *bars)))
            self.assertEqual(self.found(), [("levels/1.txt", "bar-not-adjacent")])

    def test_a_copy_of_a_faulty_level_is_new(self):
        self.write("levels/3.txt", THIRD)
        self.assertEqual(self.found("levels/3.txt"), [("levels/3.txt", "portal-unpaired")])

    def test_one_rename_excuses_only_one_copy(self):
        (self.folder / "levels/10.txt").rename(self.folder / "levels/11.txt")
        self.write("levels/12.txt", THIRD)
        self.assertEqual(self.found(), [("levels/12.txt", "portal-unpaired")])

    def test_a_new_level_does_not_inherit_the_row_of_one_that_moved(self):
        self.write("levels/3.txt", BAD)
        self.write("levels/1.txt", level(section("bar", "0,0,2,2"), rows="101\n111\n111"))
        self.assertEqual(self.found(), [("levels/1.txt", "bar-not-adjacent")])

    def test_a_new_finding_past_the_cap_fails(self):
        self.write("levels/1.txt", level(section("bar", *["0,0,2,2"] * 150)))
        self.record()
        self.lint()
        self.write("levels/1.txt", level(section("bar", *["0,0,2,2"] * 151)))
        self.assertEqual(len(self.found()), 1)

    def test_stale_rows_are_counted_and_pruned_without_admitting_any(self):
        self.write("levels/1.txt", GOOD)
        (self.folder / "levels/10.txt").unlink()
        self.write("levels/new.txt", level(section("exit", "9,9")))
        self.assertEqual(self.report()["summary"]["stale"], 2)
        self.lint("--prune-baseline", status=1)
        self.assertEqual([row["path"] for row in self.table("known.csv")], ["levels/2.txt", "levels/=关.txt"])

    def test_a_partial_run_leaves_other_rows_alone(self):
        self.give_reasons()
        self.write("levels/1.txt", GOOD)
        self.write("levels/2.txt", "<<<<<<< ours\n" + OTHER)
        (self.folder / "levels/10.txt").unlink()
        self.record("levels/1.txt", "levels/2.txt", "levels/=关.txt", "--select", "bars")
        self.assertEqual(list(self.reasons()), ["levels/2.txt", "levels/10.txt", "levels/=关.txt"])

    def test_a_damaged_baseline_is_named_and_never_overwritten(self):
        good = self.read("known.csv")
        for content, cause in [(good[1:].encode("gbk"), "CSV UTF-8"), ("name,age\n", "not a baseline"), (good + '"open', "never closed"),
                               (good + "<<<<<<< ours\n", "known.csv:6: the baseline holds"), (good + "a,b,c,d,1E+15,0\n", "was changed")]:
            before = self.write("known.csv", content).read_bytes()
            self.refused(cause, "check")
            self.refused(cause, "--write-baseline", "known.csv")
            self.assertEqual((self.folder / "known.csv").read_bytes(), before)
        self.refused("does not exist", "--baseline", "absent.csv")
