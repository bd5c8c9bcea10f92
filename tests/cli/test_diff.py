import re

from harness import BAD, GOOD, ROOT, Case, level, section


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
        self.assertEqual(re.findall(r"(?m)^(\S+)\n  - (.*)", self.lint("diff", "a", "b").out), [("a/2.txt", "level removed"), ("b/3.txt", "new level")])
