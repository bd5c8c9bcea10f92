"""Each rule at its edges: the last value that is fine, and the first that is not."""

from harness import Case, level, section


def middle(name, value, blank="0"):
    return section(name, *(",".join([blank, cell, blank]) for cell in (blank, str(value), blank)))


def script(*items):
    return section("new_cell_data", "2,0," + ",".join(items))


class Edges(Case):
    def assert_gives(self, cases, *options):
        """Checks all the cases in one run. Each is a level, and the rules that it must give in their order."""
        for number, (text, _) in enumerate(cases):
            self.write(f"{number}.txt", text if "[screen" in text else level(text))
        findings = self.report("--level", "note", *options)["findings"]
        for number, (text, expected) in enumerate(cases):
            with self.subTest(text=text):
                self.assertEqual(" ".join(f["rule"] for f in findings if f["path"] == f"{number}.txt"), expected)

    def test_layers(self):
        self.assert_gives([
            (middle("oil", 1) + middle("moveoil", 1), "layer-conflict"), (middle("oil", 1) + middle("moveoil", 0), ""),
            (middle("hardstone", 3), ""), (middle("hardstone", 4), "editor-unsupported"), (middle("hardstone", 5), "editor-unsupported"),
            (middle("hardstone", 6), "invalid-value"), (middle("hard_move_stone", 5), ""), (middle("hard_move_stone", 6), "invalid-value")],
            "--ignore", "flow")

    def test_script_items(self):
        self.assert_gives([
            (script("3"), ""), (script("4"), "color-not-in-play"), (script("5"), "color-not-in-play"), (script("T9"), ""),
            (script("T8"), "bonus-without-limit"), (script("?"), "invalid-value"), (script("T100"), "invalid-value")])


class Wording(Case):
    def test_the_findings_of_one_rule_share_a_board_that_shows_why(self):
        self.write("a.txt", level(section("new", "2,1")))
        out = self.lint("a.txt").out
        self.assertEqual((out.count("warning["), out.count("= also: a.txt:"), out.count("= help:")), (1, 1, 1))
        self.assertIn("2 [. ]:.v:[. ]\n", out)
        self.assertIn("v spawner\n     : : where new pieces get to", out)
        self.assertEqual(len(self.found("a.txt")), 2)

    def test_messages_say_what_a_designer_needs(self):
        self.write("levellint.yaml", "house-rules: {plain: {bounds: {from: 0}}}")
        for board, lang, text in [(section("from", "2,0,0,0", "2,1,0,1"), "en", "this level has 2 portals, and none is allowed"),
                                  (section("symbol", "G**", "***", "***"), "zh", "这里假定 G 写在大蛋糕的左下角"),
                                  (section("symbol", "X**", "***", "***"), "en", "add an exit in [exit]"),
                                  (section("from", "a,0,0,0"), "zh", "出口行,出口列,入口行,入口列"),
                                  (section("bar", "0,0,2,2"), "zh", "棋盘第 0 行第 0 列")]:
            self.write("a.txt", level(board))
            self.assertIn(text, self.lint("--lang", lang, status=None).out)
