import json
import re
import shutil
import unittest

from harness import ANY_NAMES, BAD, GOOD, ROOT, WARNED, Case, level, section

GHOST = level(section("symbol", "*,*,*", "*,*,n", "*,*,*"))


class Discovery(Case):
    def test_the_nearest_file_applies_up_to_the_repository(self):
        self.write("levellint.yaml", "rules: {bars: off}")
        self.write("near/levellint.yaml", "rules: {bars: off, bar-not-adjacent: warning}")
        self.write("repo/.git/HEAD", "")
        for folder in ["far/deep", "near/deep", "repo"]:
            self.write(folder + "/a.txt", BAD)
        for arguments in [[], ["far/deep/a.txt", "near/deep/a.txt", "repo/a.txt"]]:
            self.assertEqual([(f["path"], f["severity"]) for f in self.report(*arguments)["findings"]],
                             [("near/deep/a.txt", "warning"), ("repo/a.txt", "error")])
        self.assertEqual(len(self.found("--isolated")), 3)
        self.assertEqual(self.found("--config", "levellint.yaml"), [])
        self.assertEqual(len(self.found("far", "--select", "bar-not-adjacent")), 1)

    def test_include_exclude_and_overrides(self):
        self.write("levellint.yaml", "include: '^levels/.*\\.dat$'\nexclude: '/drafts/(?!keep)'\nfail-on: warning\n"
                                     "overrides:\n  - paths: '^levels/tutorial/'\n    rules: {few-colors: off}\n")
        for name in ["a.dat", "b.txt", "drafts/c.dat", "drafts/keep.dat", "tutorial/d.dat"]:
            self.write("levels/" + name, WARNED)
        self.write("levels/e.dat", "words")
        self.assertEqual(self.found(cwd="levels"), [("a.dat", "few-colors"), ("drafts/keep.dat", "few-colors"), ("e.dat", "not-a-level")])
        self.lint("levels/a.dat", status=1)
        self.lint("levels/a.dat", "--fail-on", "error")

    @unittest.skipUnless(ANY_NAMES, "needs a file name that is not Unicode")
    def test_include_matches_a_name_that_is_no_utf8(self):
        self.write("levellint.yaml", "include: '^.*\\.dat$'")
        self.write("\udcb9\udcd8.dat", BAD)
        self.assertEqual(self.found(), [("\ufffd\ufffd.dat", "bar-not-adjacent")])

    def test_set_wins_and_settings_says_so(self):
        self.write("levellint.yaml", "format:\n  anchor: bottom-left\n  countdown-tool: 7\n"
                                     "overrides:\n  - paths: a\n    rules: {no-limit: error}\n")
        self.write("a.txt", level(section("symbol", "G**", "***", "***"), goals="ice=1"))
        self.assertEqual(self.found("--set", "anchor=top-left", "--set", "goals.jelly=ice"), [("a.txt", "goal-exceeds-supply")])
        for cause, value in [("KEY=VALUE", "=top"), ("one value is expected", "anchor.x=top-left"), ("one value is expected", "anchor=[a]"),
                             ("pairs are expected", "goals=ice"), ("pairs are expected", "sections.vine=grid"), ("from 1 to", "extra-tools=44, x")]:
            self.assertRegex(self.lint("--set", value, status=2).err, f"--set: .*{cause}")
        self.assertRegex(self.lint("settings", "--set", "goals.jelly=[ij]ce").out, r"goals: \{jelly: \[ij\]ce\} +# --set")
        out = self.lint("settings", "a.txt", "--set", "anchor=top-left").out
        for line in [r"anchor: top-left +# --set", r"countdown-tool: 7 +# levellint.yaml:3",
                     r"no-limit: error +# levellint.yaml:6", r"row-zero: bottom +# default"]:
            self.assertRegex(out, line)

    def test_mistakes_give_the_file_the_line_and_a_suggestion(self):
        self.write("a.txt", GOOD)
        for text, cause in [("fail_on: error", "did you mean `fail-on`"), ("rules: {few-colours: off}", "did you mean `few-colors`"),
                            ("format: {anchor: top-lft}", "did you mean `top-left`"), ("include: '('", "not a valid PCRE2"),
                            ("include: *.txt", "single quotes"), ("lang: en", "set twice"), ("rules: [a]", "`key: value`"),
                            ("format: {goal-line: 'x'}", "(?<name>"), ("format: {countdown-tool: 4}", "the bomb"),
                            ("format: {bear-sizes: {A: 2}}", "such as 1x2"), ("format: {sections: {a: {}}}", "needs a `kind`"),
                            ("house-rules: {a: {forbid: x}}", "needs a `section`"), ("exclude: " + "[" * 5000, "too deeply"),
                            ("house-rules: {a: {bounds: {errors: 0}}}", "not known here"), ("exclude: \udcb9\udcd8", "UTF-8"),
                            ("house-rules: {bars: {bounds: {steps: 1}}}", "built-in")]:
            self.write("levellint.yaml", ("lang: en\n" + text).encode(errors="surrogateescape"))
            error = self.lint(status=2).err
            self.assertIn("levellint.yaml:2: ", error)
            self.assertIn(cause, error)

    def test_stored_settings_and_baselines_still_open(self):
        shutil.copytree(ROOT / "tests/stored", self.folder / "game")
        summary = self.report(cwd="game")["summary"]
        self.assertEqual((summary["errors"], summary["warnings"], summary["stale"]), (0, 0, 0))
        self.assertEqual(summary["known"], len(self.table("game/baseline.csv")))
        (self.folder / "game/levels/level_002.txt").rename(self.folder / "game/levels/level_003.txt")
        self.assertEqual(self.found(cwd="game"), [])

    def test_the_summary_points_to_init_once(self):
        for i in range(6):
            self.write(f"{i}.txt", level(section("symbol", "G**", "***", "***")))
        self.assertEqual(self.lint().err.count("`anchor`. Run `levellint init`"), 1)
        self.assertNotIn("init", self.lint("1.txt").err)


class OwnMechanics(Case):
    def test_a_declared_section_is_checked_drawn_counted_and_a_goal(self):
        self.write("levellint.yaml", "format: {sections: {honey: {kind: grid, values: 0..3, replaces-symbol: true}}}")
        self.write("a.txt", level(section("honey", "000", "030", "100") + section("symbol", "***", "*X*", "***"), goals="honey=5"))
        self.write("b.txt", level(section("honey", "000", "040", "000")))
        self.assertEqual(self.found(), [("a.txt", "goal-exceeds-supply"), ("a.txt", "hidden-piece"), ("b.txt", "invalid-value")])
        self.assertRegex(self.lint("show", "a.txt", status=1).out, r"(?s)ho3.*hoN +honey")
        self.lint("audit", "--out", "out")
        self.assertEqual([(row["honey"], row["goal_honey"]) for row in self.table("out/levels.csv")], [("2", "5"), ("", "0")])

    def test_house_rules_work_wherever_built_in_ones_do(self):
        self.write("levellint.yaml", "house-rules:\n  no-ghosts: {paths: early, section: symbol, forbid: '[Nn]', message: not yet}\n"
                                     "  short: {bounds: {steps: ..19, ghost: 1..}, severity: warning}\n"
                                     "  floor: {section: map, require: '^1'}\n")
        self.write("early.txt", GHOST.replace("step=20", "step=19"))
        self.write("late.txt", GHOST.replace("111\n[map]", "011\n[map]"))
        self.assertEqual([(f["path"], f["rule"], f["line"], f["cells"]) for f in self.report()["findings"]],
                         [("early.txt", "no-ghosts", 18, [[1, 2]]), ("late.txt", "short", 5, []), ("late.txt", "floor", 14, [[0, 0]])])
        self.assertEqual(self.found("--select", "short"), [("late.txt", "short")])
        self.assertIn("No line of [symbol] may match `[Nn]`", self.lint("explain", "no-ghosts").out)
        self.assertIn("floor", [r["id"] for r in json.loads(self.lint("--format", "sarif", status=1).out)["runs"][0]["tool"]["driver"]["rules"]])

    def test_a_long_line_is_matched_and_a_runaway_pattern_is_named(self):
        self.write("a.txt", level(section("new_cell_data", "2,0," + "1,2," * 2000 + "*")))
        self.write("levellint.yaml", r"house-rules: {digits: {section: new_cell_data, require: '^(\d|,)*$'}}")
        self.assertEqual(self.found(), [("a.txt", "digits")])
        self.write("levellint.yaml", r"house-rules: {slow: {section: new_cell_data, forbid: '(\d|,|\d,)+$'}}")
        self.refused("`slow` (levellint.yaml:1) was stopped", "check")
        self.write("a.txt", level(goals="a" * 60 + "!=1"))
        self.refused("`goal-line` (--set) was stopped", "init", "--print", "--set", r"goal-line=(?<name>(a|aa)+)\1=(?<count>\d)")
        self.write("a.txt", level().replace("[config]\n", "[config]\n" + "a" * 60 + "!=1\n"))
        self.refused("`config-keys` (--set) was stopped", "init", "--print", "--set", r"config-keys.step=(a|aa)+\1")


class Chinese(Case):
    def test_by_option_settings_or_locale(self):
        self.write("a.txt", BAD)
        self.assertIn("挡板", self.lint("--lang", "zh", status=1).out)
        self.assertIn("挡板", self.lint(status=1, env={"LANG": "zh_CN.UTF-8"}).out)
        self.write("levellint.yaml", "lang: zh")
        self.assertIn("个错误", self.lint(status=1).err)
        self.assertIn("用法", self.lint("--help").out)
        self.assertIn("传送门", self.lint("explain", "portal-loop").out)
        self.assertTrue(self.lint("--lang", "en", status=1).out.isascii())

    def test_every_message_is_translated_with_its_placeholders_in_order(self):
        def entries(text):
            joined = re.sub(r'"\n"', "", text)
            return dict(re.findall(r'(?m)^msgid "(.+)"\nmsgstr "(.*)"$', joined))
        wanted = entries(self.call(["sh", ROOT / "scripts/messages.sh"]).out)
        have = entries((ROOT / "po/zh_CN.po").read_text())
        self.assertGreater(len(wanted), 500)
        self.assertEqual(set(wanted) ^ {english for english in have if have[english]}, set())
        for english, chinese in have.items():
            self.assertEqual(*(re.findall(r"%[-.*\d$]*[a-z%]u?", text) for text in (english, chinese)), english)
