"""Where house rules point, what they say, and when they leave a baseline's row alone."""

from harness import Case, level, section

ICE = section("jelly", "120", "000", "000")


class HouseRules(Case):
    def findings(self, rule, text):
        self.write("levellint.yaml", f"house-rules: {{ours: {{{rule}}}}}")
        self.write("level_1.txt", text)
        return [f for f in self.report()["findings"] if f["rule"] == "ours"]

    def test_a_bound_includes_both_ends(self):
        for bound, broken in [("20..20", ""), ("21..", "needs at least 21"), ("..19", "the most allowed is 19")]:
            found = self.findings(f"bounds: {{steps: {bound}}}", level())
            self.assertEqual([f["message"].split(", and ")[1] for f in found], [broken] if broken else [])

    def test_each_figure_is_worded_and_shown_at_its_own_text(self):
        text = level(ICE + section("bigstone", "000", "000", "100") + section("oil", "001", "000", "000"), goals="color3=7\njelly=2",
                     config="row=3\ncol=3\ncolor=4\nstep=20\ntime=60")
        lines = text.splitlines()
        for figure, words, place in [("steps", "number of steps is 20", "step=20"), ("time", "a time limit of 60", "time=60"),
                                     ("goal_jelly", "asks for 2 of ice", "jelly=2"), ("goal_cake", "asks for 0 of cake", "[config]"),
                                     ("jelly", "has 2 cells with ice", "[jelly]"), ("oil", "has 1 cell with oil", "[oil]"),
                                     ("bigstone", "has 1 big stone,", "[bigstone]"), ("cells", "number of cells is 9", "[map]"),
                                     ("screens", "number of screens is 1", "[config]"), ("exit", "has 0 exits", "[config]")]:
            with self.subTest(figure=figure):
                found, = self.findings(f"bounds: {{{figure}: 99}}", text)
                self.assertIn(words, found["message"])
                self.assertEqual(lines[found["line"] - 1], place)

    def test_a_pattern_marks_the_cell_that_it_matches(self):
        rule = "section: tool, forbid: '4'"
        for row, cells in [("4,0,0", [[2, 0]]), ("0,4,0", [[2, 1]]), ("0,0,4", [[2, 2]]), ("0,0,0,4", [[2, 2]])]:
            self.assertEqual([f["cells"] for f in self.findings(rule, level(section("tool", row, "0,0,0", "0,0,0")))], [cells])
        self.assertEqual([f["cells"] for f in self.findings(rule, level(section("tool", "4,0,0")))], [[]])
        repeated = section("tool", *["0,0,0"] * 3) + section("tool", *["0,0,4"] * 3)
        self.assertEqual([f["cells"] for f in self.findings(rule, level(repeated))], [[]] * 3)

    def test_a_further_match_in_a_known_line_is_new(self):
        self.findings("section: tool, forbid: '4'", level(section("tool", "4,0,0", "0,0,0", "0,0,0")))
        self.lint("--write-baseline", "known.csv")
        self.lint("--baseline", "known.csv")
        self.write("level_1.txt", level(section("tool", "4,0,4", "0,0,0", "0,0,0")))
        self.assertEqual(self.found("--baseline", "known.csv"), [("level_1.txt", "ours")])

    def test_an_expectation_names_its_values(self):
        found, = self.findings("expect: steps < colors or highest.oil > 0", level())
        self.assertEqual(found["message"], "`steps < colors or highest.oil > 0` does not hold: steps is 20, colors is 4, highest.oil is none")

    def test_a_row_is_stale_only_if_its_figure_could_be_read(self):
        unreadable = level(ICE.replace("[jelly]", "[jely]"))
        for rule in ("bounds: {jelly: 0}", "section: jelly, forbid: '2'", "expect: count.jelly == 0", "when: count.jelly > 0, bounds: {steps: 1}"):
            with self.subTest(rule=rule):
                self.assertEqual(len(self.findings(rule, level(ICE))), 1)
                (self.folder / "known.csv").unlink(missing_ok=True)
                self.lint("--write-baseline", "known.csv")
                for text, stale in [(unreadable, 0), (level(), 1)]:
                    self.write("level_1.txt", text)
                    self.assertEqual(self.report("--baseline", "known.csv")["summary"]["stale"], stale)
