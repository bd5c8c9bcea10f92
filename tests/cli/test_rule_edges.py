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

    def test_sizes(self):
        def sized(rows, cols, config=None):
            return level(config=f"{config or f'row={rows} col={cols}'} color=4 step=20", rows="\n".join(["1" * cols] * rows))

        def screens(count):
            return level() + section("screen", section("map", "111", "111", "111")) * (count - 1)

        self.assert_gives([
            (sized(32, 32), ""), (sized(33, 3), "too-large"), (sized(3, 3, "row=3 col=33"), "too-large"), (sized(33, 3, "row=3 col=3"), "too-large"),
            (screens(64), ""), (screens(65), "too-large"),
            (level(section("tool", *["0," * 32 + "01"] * 3), config="row=3 col=32 color=4 step=20", rows="\n".join(["1" * 32] * 3)), "grid-shape")])
        self.write("wide.txt", sized(32, 33, "row=32 col=3"))
        self.assertIn("more columns than the limit", self.lint("wide.txt", status=1).out)

    def test_config(self):
        self.assert_gives([
            (level(config="3,3,4,20,0"), ""), (level(config="3\n3\n4\n20\n0"), ""), (level(config="3,3,x,20,0"), "config-unreadable"),
            (level(config="3,3,4,20,0\n(untitled)"), ""), (level(config="row=3 col=3 color=4"), "no-limit"),
            (level(config="row=3 col=3 color=4\n20"), "config-unreadable")])

    def test_repeated_sections(self):
        self.assert_gives([
            (level().replace("[screen]", "radio=1\nradio=2\n[screen]", 1), ""), (section("radio", "1") * 2 + level(), "duplicate-section"),
            (section("notes", "a") * 2 + level(), "")], "--set", "sections={notes: {kind: opaque}}")

    def test_goals(self):
        carpet, one_x = section("footcloth", "100", "000", "000"), section("symbol", "X**", "***", "***") + section("exit", "0,0")
        self.assert_gives([
            (level(carpet, "footcloth=9"), ""), (level(carpet, "footcloth=10"), "goal-exceeds-supply"),
            (level(one_x, "Y=1"), "goal-without-source"), (level(one_x, "X=1\nY=1"), "goal-unchecked"), (level(one_x, "X=0\nY=1"), "goal-without-source"),
            (level(goals="oll=1"), "goal-misspelt"), (level(goals="oi=1"), "goal-not-understood"), (level(goals="cakes=1"), "goal-not-understood"),
            (level(goals="jelly=x"), "goal-count"), (level(goals="widgets=1\nwidgets=2"), "goal-not-understood goal-not-understood"),
            (level(goals="1,2,3,4 " * 200 + "\nscore=x"), "goal-not-understood goal-count")])

    def test_each_collectible_that_cannot_exit_has_its_finding(self):
        towers = section("symbol", "X*Y", "***", "***")
        self.assert_gives([
            (level(towers, "X=1\nY=1", rows="101\n101\n101"), "collectible-cannot-exit"),
            (level(towers + section("exit", "0,1") + section("bar", "2,0,1,0", "2,0,2,1", "2,2,1,2", "2,2,2,1"), "X=1\nY=1"),
             "collectible-cannot-exit collectible-cannot-exit")], "--select", "collectible-cannot-exit")

    def test_a_bar_breaks_a_loop_of_portals(self):
        loop = section("from", "1,0,0,0")
        self.assert_gives([(loop, "portal-loop"), (loop + section("bar", "1,0,0,0"), "")], "--select", "portals")

    def test_a_second_repeat_is_broken(self):
        self.assert_gives([(script("REPEAT(1,2)"), ""), (script("REPEAT(1,REPEAT(2)"), "malformed-entry")])

    def test_text_outside_sections(self):
        self.assert_gives([(level(f"{line}\n"), rules) for line, rules in [
            ("0,1,2", "stray-text"), ("steps=20", "stray-text"), ("10x", ""), ("100x", "stray-text"), ("author=A", ""), ("page 2", ""),
            ("see 1 2", ""), ("see 1 2 3", "stray-text"), (",;", "")]])

    def test_symmetry_about_the_playable_cells(self):
        def shifted(*ice):
            return level(section("jelly", *ice), config="row=4 col=4 color=4 step=20", rows="0111\n0111\n0111\n0111")

        self.assert_gives([(shifted("0101", "0101", "0101", "0100"), "symmetry-slip"), (shifted("0101", "0101", "0101", "0101"), "")])


class Wording(Case):
    def test_the_findings_of_one_rule_share_a_board_that_shows_why(self):
        self.write("a.txt", level(section("new", "2,1")))
        out = self.lint("a.txt").out
        self.assertEqual((out.count("warning["), out.count("= also: a.txt:"), out.count("= help:")), (1, 1, 1))
        self.assertIn("2 [. ]:.v:[. ]\n", out)
        self.assertIn("v spawner\n     : : where new pieces get to", out)
        self.assertEqual(len(self.found("a.txt")), 2)

    def test_an_unknown_section_softens_only_a_goal_that_it_names(self):
        for line, severity in [("jelly=3", "warning"), ("cake=3", "error")]:
            self.write("a.txt", level(goals="jelly=1").replace("[screen]", section("extras", line) + "[screen]", 1))
            self.assertEqual([f["severity"] for f in self.report("--select", "goals")["findings"]], [severity])

    def test_a_section_with_text_that_is_not_utf8_points_to_the_encoding(self):
        for line, hinted in [(b"\xb1\xf9", True), (b"ice", False)]:
            self.write("a.txt", b"# \xb1\xf9\n" + level().encode() + b"[extras]\n" + line + b"\n[extras]\n")
            self.assertEqual("gb18030" in self.report()["findings"][0]["message"], hinted)

    def test_a_run_of_missing_levels_is_named_by_its_ends(self):
        for number in (1, 2, 3, 4, 8):
            self.write(f"level_{number}.txt", level())
        self.assertIn("levels 5 to 7 are missing", self.lint("--select", "level-number-gap", "--level", "note").out)

    def test_messages_say_what_a_designer_needs(self):
        self.write("levellint.yaml", "house-rules: {plain: {bounds: {from: 0}}}")
        for board, lang, text in [(section("from", "2,0,0,0", "2,1,0,1"), "en", "this level has 2 portals, and none is allowed"),
                                  (section("symbol", "G**", "***", "***"), "zh", "这里假定 G 写在大蛋糕的左下角"),
                                  (section("symbol", "X**", "***", "***"), "en", "add an exit in [exit]"),
                                  (section("from", "a,0,0,0"), "zh", "出口行,出口列,入口行,入口列"),
                                  (section("bar", "0,0,2,2"), "zh", "棋盘第 0 行第 0 列")]:
            self.write("a.txt", level(board))
            self.assertIn(text, self.lint("--lang", lang, status=None).out)
