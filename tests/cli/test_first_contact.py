"""Files as a Chinese studio saves them, and goals that disagree with the board."""

import re

from harness import BAD, GOOD, Case, level, needs_gb18030, needs_git, section
from levelgen import typical

ICE = section("jelly", "000", "000", "110")
STONE = section("symbol", "***", "***", "A**")
CHINESE = level(section("bar", "0，0,0,1"), config="行数=3\n列数=3\n颜色数=4\n剩余步数=20\n// 第一关，简单")


class Contact(Case):
    def findings(self, text, *options):
        self.write("a.txt", text)
        return self.report("a.txt", "--level", "note", *options)["findings"]

    def assert_gives(self, cases):
        for text, expected, *options in cases:
            with self.subTest(text=text, options=options):
                self.assertEqual(" ".join(f"{f['severity']}:{f['rule']}" for f in self.findings(text, *options)), expected)


class Encoding(Contact):
    def test_without_the_setting_different_bytes_stay_different_and_findings_name_it(self):
        for i in range(5):
            self.write(f"{i}.txt", CHINESE.replace("=20", f"={20 + 3 * i}").encode("gbk"))
        self.assertIn("--set encoding=gb18030", self.lint("init").err)
        self.write("levellint.yaml", r"format: {config-keys: {row: '\x{fffd}+'}}")
        before = (self.folder / "0.txt").read_bytes()
        findings = self.report("--fix")["findings"]
        self.assertEqual(({"`encoding" in f["message"] for f in findings}, (self.folder / "0.txt").read_bytes()), ({True}, before))

    @needs_gb18030
    def test_a_fix_keeps_the_encoding(self):
        self.write("a.txt", CHINESE.encode("gbk"))
        self.lint("init", "--set", "encoding=gb18030")
        self.assertEqual(self.found(), [("a.txt", "fullwidth-character")])
        self.lint("--fix")
        self.assertEqual((self.folder / "a.txt").read_bytes(), CHINESE.replace("0，0", "0,0").encode("gbk"))

    @needs_git
    @needs_gb18030
    def test_a_patch_is_in_the_same_encoding(self):
        self.write("a.txt", CHINESE.encode("gbk"))
        with open(self.folder / "fix.patch", "wb") as patch:
            self.lint("--diff", "--set", "encoding=gbk", stdout=patch, status=1)
        self.git("apply", "fix.patch")
        self.lint("--set", "encoding=gbk")

    @needs_gb18030
    def test_a_file_in_another_encoding_is_refused(self):
        self.assert_gives([("\ufeff" + GOOD, "error:not-text", "--set", "encoding=gb18030"),
                           (GOOD.encode() + b"\x81", "error:not-text", "--set", "encoding=gb18030")])


class Spelling(Contact):
    def test_chinese_punctuation_is_a_fault_only_in_data(self):
        config = "row=3 col=3 color=4\nstep=20"
        self.assert_gives([(level(config=config + free), "") for free in [" ; 原来：25，太难", " name=第一关：冰，雪！", " // 注释\u3000", "；备注"]])
        self.assert_gives([(level(config=wrong), "error:fullwidth-character")
                           for wrong in [config.replace(" col", "，col"), config + "，", config.replace("=20", "：20")]])
        named = ["--set", "goals.jelly=冰块（双层）"]
        self.assert_gives([(level(ICE, "冰块（双层）=2"), "", *named), (level(ICE, "冰块（双层）：2"), "error:fullwidth-character", *named),
                           (level(ICE, "ｊelly=2"), "error:fullwidth-character")])
        self.write("a.txt", level(ICE, "冰块（双层）：2 ; 好，很好"))
        self.lint("--fix")
        self.assertEqual(self.read("a.txt"), level(ICE, "冰块（双层）:2 ; 好，很好"))

    def test_fillers(self):
        blank, stray, holed = ["-1,-1,-1", "-1,4,-1", "-1,-1,-1"], ["0,0,0", "0,-1,0", "0,0,0"], "111\n111\n010"
        self.assert_gives([
            (level(section("tool", *blank)), ""), (level(section("tool", *stray)), "error:invalid-value"),
            (level(section("tool", *stray)), "", "--set", "fillers.tool=-1"),
            (level(section("tool", *stray)), "", "--set", "sections={tool: {values: -1..99}}"),
            (level(section("symbol", "*,*,*", "*,*,*", ".,*,."), rows=holed), ""),
            (level(section("symbol", "*,*,*", "*,*,*", "-1,*,*"), rows=holed), "error:invalid-value"),
            (level(section("symbol", "*,*,*", "*,*,*", "-1,*,*"), rows=holed), "", "--set", "fillers.holes=-1"),
            (level(section("timer", "0,0,0", "0,0,0", "-1,0,-1"), rows=holed), "error:timer-out-of-range error:timer-out-of-range")])
        self.refused("within 0..9", "--set", "sections={jelly: {values: -1..2}}")

    def test_numbered_screens(self):
        board = section("map", "111", "111", "111")
        self.assert_gives([(GOOD + f"[{tag}]\n{board}{section('bar', '0,0,2,2')}[{tag}]\n", "error:bar-not-adjacent")
                           for tag in ["screen2", "screen_2", "Screen 10"]])

    def test_first_line(self):
        text = level(section("from", "2,2,0,0"), rows="111\n111\n011")
        self.assertIn("first-line: bottom", self.findings(text)[0]["message"])
        self.assertNotIn("first-line", self.findings(text, "--set", "first-line=top")[0]["message"])
        self.assertNotIn("first-line", self.findings(level(section("from", "2,2,1,0"), rows="111\n011\n111"))[0]["message"])
        self.assert_gives([(text, "", "--set", "first-line=bottom")])


class Goals(Contact):
    def test_supply(self):
        exceeds, unchecked = "error:goal-exceeds-supply", "note:goal-unchecked"
        self.assert_gives([
            (level(STONE + section("new_cell_data", "2,0,B,1"), "stone=3"), ""), (level(STONE + section("new_cell_data", "2,0,B,1"), "stone=4"), exceeds),
            (level(STONE + section("new_cell_data", "2,0,REPEAT(B,1)"), "stone=99"), ""),
            (level(STONE + section("new_cell_data", "2,0,REPEAT(9:0,T4)"), "stone=9"), unchecked),
            (level(section("footcloth", "000", "010", "000"), "footcloth=9"), ""), (level(section("footcloth", "000", "010", "000"), "footcloth=10"), exceeds),
            (level(section("symbol", "***", "***", "5**"), "color5=1"), "note:color-not-in-play"),
            (level(section("symbol", "***", "***", "5**"), "color5=2"), "warning:goal-exceeds-supply note:color-not-in-play"),
            (level(section("symbol", "***", "***", "J**"), "move_stone=9"), unchecked), (level(section("symbol", "***", "***", "H**"), "chocolate=9"), ""),
            (level(ICE, "jelly=0"), "warning:no-goal"), (level(ICE, "jelly=0\nstone=0"), "", "--set", "goal-zero=all"),
            (level(section("symbol", "X**", "***", "***"), "X=0"), "error:collectible-cannot-exit", "--set", "goal-zero=all")])
        self.write("a.txt", level(section("symbol", "***", "***", "J**"), "move_stone=9"))
        self.assertIn("Goals left unchecked: 1. `--level note`", self.lint().err)

    def test_slips_and_unknown_sections(self):
        author, unknown = section("author", "someone"), "warning:unknown-section"
        self.assert_gives([
            (level(ICE, "jely=2"), "warning:goal-misspelt"),
            (level(goals="stones=2"), "note:goal-not-understood"), (level(goals="stone2=2"), "note:goal-not-understood"),
            (level(ICE, "jelly=9") + author, f"error:goal-exceeds-supply {unknown}"), (level(ICE + author, "jelly=9"), f"error:goal-exceeds-supply {unknown}"),
            (level(STONE, "stone=9") + section("drops", "stone=5"), f"warning:goal-exceeds-supply {unknown}"),
            (level(ICE.replace("jelly", "jely"), "jelly=2"), f"error:goal-exceeds-supply {unknown}")])

    def test_the_wrong_collectible_is_named(self):
        board = section("symbol", "X**", "***", "***") + section("exit", "0,0")
        for text in [level(board, "Y=1"), level(board + section("new", "2,2"), "Y=1", rows="101\n101\n101")]:
            self.assertIn("the goal asks for collectible Y, but the board holds only collectible X", [f["message"] for f in self.findings(text)])

    def test_geometry(self):
        wide = {"config": "row=3 col=5 color=4 step=9"}
        loop = level(section("from", "2,1,0,1") + section("new", "2,0", "2,2"), rows="111\n101\n111")
        drops = [f"2,{col},REPEAT(1)" for col in range(3)]
        shallow = {"rows": "111\n111\n000"}
        self.assert_gives([
            (level(section("symbol", "*****", "*****", "****A"), "stone=1", rows="11100\n11100\n11101", **wide), "note:goal-needs-special"),
            (level(section("symbol", "*****", "*****", "***AA"), "stone=2", rows="11100\n11100\n11111", **wide), ""),
            (level(section("symbol", "*A*", "A*A", "*A*")), "warning:no-opening-move"), (level(section("symbol", "***", "A*A", "*A*")), ""),
            (loop, ""), (loop, "warning:portal-loop", "--set", "fall-through-holes=true"),
            (level(section("new_cell_data", *drops), **shallow), "warning:endless-cascade"), (level(section("new_cell_data", *drops[:2]), **shallow), "")])

    def test_symmetry(self):
        def iced(*rows, board=""):
            return level(section("jelly", *rows) + board, config="row=3 col=5 color=4 step=9", rows="\n".join(["11111"] * 3))
        self.assertEqual(self.findings(iced("10001", "11011", "02010"))[0]["cells"], [[0, 1], [0, 3]])
        self.assert_gives([
            (iced("10001", "11011", "01000"), "note:symmetry-slip"), (iced("10001", "11011", "11000"), ""), (iced("00000", "10001", "01000"), ""),
            (iced("10001", "11011", "00000", board=section("symbol", "1****", "*****", "*****")), ""),
            (iced("10001", "11011", "00000", board=section("new", "2,0", "2,1", "2,2", "2,4")), "note:symmetry-slip warning:cell-never-refills")])


class Init(Contact):
    def learnt(self, *options):
        return re.sub(r" *#.*", "", self.lint("init", "--print", *options).out)

    def test_damaged_levels_and_new_folders_are_not_hidden(self):
        for name in ["forest", "cave", "river"]:
            self.write(f"one/{name}.dat", GOOD)
        damaged = {"one/boss.dat": GOOD.encode("utf-16"), "one/lake.dat": "oops", "one/void.dat": ""}
        for name, content in {**damaged, **{f"art/{i}.dat": b"\0\1" for i in range(30)}}.items():
            self.write(name, content)
        self.lint("init")
        self.write("art/new/1.dat", BAD)
        self.assertEqual([path for path, _ in self.found()], ["art/new/1.dat", *damaged])

    def test_grids_from_the_bottom_and_fillers(self):
        for i in range(5):
            self.write(f"{i}.txt", level(section("exit", "0,1") + section("tool", "-1,-1,-1", "-1,-1,-1", "-1,-1,-1"), "X=1", rows="010\n111\n101"))
        self.assertRegex(self.learnt(), r"row-zero: bottom\n  first-line: bottom\n  fillers:\n    tool: '-1'")
        self.assertRegex(self.learnt("--set", "first-line=top", "--set", "fillers.oil=."), r"(?s)first-line: top.*oil: \.\n    tool: '-1'.*row-zero: top")

    def test_colour_goals_are_learnt_from_a_numbered_family_and_all_others_are_listed(self):
        for stem, first in [("", 0), ("symbol", 0), ("color", 1)]:
            for i in range(40):
                self.write(f"{i}.txt", level(goals=f"{stem}{first + i % 6}=20\nodd_{i}_one=3", config=f"row=3 col=3 color={max(4, i % 6 + 1)} step=20"))
            done = self.lint("init", "--print")
            self.assertRegex(done.out, f"(?s)color0: '{stem}{first}'.*color5: '{stem}{first + 5}'")
            self.assertEqual(done.err.count("`odd_"), 40)

    def test_bears_keep_their_shapes_and_few_of_them_pin_nothing(self):
        ice = section("jelly", "0000", "1111", "1111", "1111")
        for i in range(3):
            self.write(f"{i}.txt", level(ice + section("jellybear", "0000", "0000", "0000", "3000"),
                                         config="row=4 col=4 color=4 step=9", rows="\n".join(["1111"] * 4)))
        self.assertNotIn("bear-sizes", self.learnt())

    def test_the_result_is_the_same_for_any_number_of_jobs(self):
        for seed in range(300):
            self.write(f"{seed}.txt", typical(seed).text())
        self.assertEqual(self.lint("init", "--print", "--jobs", "1").out, self.lint("init", "--print", "--jobs", "7").out)
