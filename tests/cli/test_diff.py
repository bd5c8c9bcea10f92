import re

from harness import BAD, Case, GOOD, ROOT, level, needs_git, section
from levelgen import typical


class Diff(Case):
    def diff(self, before, after, *options):
        self.write("old.txt", before)
        self.write("new.txt", after)
        return self.lint("diff", "old.txt", "new.txt", *options).out

    def sentences(self, before, after):
        return re.findall(r"(?m)^  - (.*)", self.diff(before, after))

    def test_changes_are_told_in_the_designers_terms(self):
        after = level(section("from", "2,2,0,0") + section("jelly", "000", "000", "111") + section("symbol", "**A", "G**", "***"),
                      goals="jelly=3", config="row=3 col=3 color=4 step=15", rows="111\n111\n111") + "radio=5\n"
        self.assertEqual(self.sentences(BAD.replace("0,0,2,2", "0,0,0,1"), after), [
            "steps 20 -> 15", "goal ice added: 3", "section `radio` added", "goal score removed: it was 1000",
            "portal added from 0,0 to 2,2", "bar removed between 0,0 and 0,1", "cake added at 1,0",
            "1 cell gains stone (2,2)", "3 cells gain ice"])
        self.assertEqual(self.sentences(GOOD, level(rows="011\n111\n111")), ["1 cell becomes a hole (2,0)"])

    def test_both_boards_are_drawn_with_the_cells_marked(self):
        out = self.diff(GOOD, level(section("jelly", "000", "020", "000")))
        self.assertRegex(out, r"(?s)Before\n.*\n  1 +\. +\[ \. \] +\.\n.*After\n.*\n  1 +\. +\[\. ~2\] +\.\n")

    def test_spelling_alone_is_no_change(self):
        text = (ROOT / "corpus/valid/level_034.txt").read_text()
        respelt = "\ufeff标题\n" + text.lower().replace("step=", "moves: ").replace("time=0\n", "").replace("\n", ",\r\n")
        self.assertEqual(self.diff(text, respelt), "")
        self.assertEqual(self.diff(GOOD, level(section("new", "2,2", "2,0", "2,1") + section("oil", "000", "000", "000"))), "")

    def test_findings_gained_and_lost(self):
        out = self.diff(BAD, level(section("from", "1,1")))
        self.assertRegex(out, r"(?s)Findings gained\n\+ new.txt:17:1: error: .*portal-unpaired.*Findings lost\n- old.txt:17:1")

    def test_in_markdown_all_that_users_wrote_is_code(self):
        out = self.diff(GOOD, level(section("bar", "````<img>"), goals="`@team<b>=1"), "--format", "markdown")
        self.assertTrue(out.startswith("### `new.txt`\n"))
        self.assertIn("@team", out)
        self.assertNotRegex(re.sub(r"(?ms)^````\w+$.*?^````$|`[^`\n]*`", "", out), "[<@`]")

    def test_two_folders(self):
        for name, text in {"a/1.txt": GOOD, "b/1.txt": GOOD, "a/2.txt": GOOD, "b/3.txt": GOOD, "b/notes.txt": "words"}.items():
            self.write(name, text)
        self.assertEqual(re.findall(r"(?m)^(\S+)\n  - (.*)", self.lint("diff", "a", "b").out), [("b/3.txt", "renamed from `a/2.txt`")])

    def numbered(self, folder, seeds):
        for number, seed in enumerate(seeds, 1):
            self.write(f"{folder}/level_{number}.txt", typical(seed).text().replace("[config]\n", f"[config]\nid={number}\n", 1))

    def test_an_inserted_level_is_new_and_the_rest_are_renumbered(self):
        self.numbered("a", range(60))
        self.numbered("b", [0, 1, 99, *range(2, 60)])
        self.write("b/level_30.txt", self.read("b/level_30.txt").replace("id=30", "id=30 stars=2"))
        out = self.lint("diff", "a", "b").out
        self.assertEqual(out.splitlines()[0], "57 levels were only renumbered, from a/level_3.txt -> b/level_4.txt to a/level_60.txt -> b/level_61.txt.")
        self.assertEqual(re.findall(r"(?m)^(\S+)\n  - (.*)", out), [("b/level_3.txt", "new level"), ("b/level_30.txt", "renamed from `a/level_29.txt`")])

    def test_markdown_stays_within_a_step_summary(self):
        self.numbered("a", [0])
        self.numbered("b", range(2000))
        out = self.lint("diff", "a", "b", "--format", "markdown").out
        self.assertLess(len(out.encode()), 1024 * 1024)
        self.assertIn(f"limit: {1999 - out.count('### ')} of 1999.", out)

    @needs_git
    def test_values_the_index_and_two_commits(self):
        self.git("init", "-q")
        for steps in (25, 3, 4, 5):
            self.write("1.txt", level(section("tool", "000", "030", "000") + section("timer", "0,0,0", f"0,{steps},0", "0,0,0")))
            {25: self.commit, 3: self.commit, 4: lambda: self.git("add", "-A"), 5: lambda: None}[steps]()
        for argument, change in [("HEAD~..HEAD", "25 -> 3"), ("HEAD~...", "25 -> 3"), ("HEAD..HEAD~", "3 -> 25"), ("--staged", "3 -> 4"), ("HEAD", "3 -> 5")]:
            self.assertIn(f"timer at 1,1: {change}\n", self.lint("diff", argument).out)
        self.refused("no revision `absent`", "diff", "HEAD..absent")
