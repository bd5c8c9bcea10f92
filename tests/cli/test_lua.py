"""House rules in Lua, the sandbox, and the commands that share their view of a level."""

import json
import re

from harness import BAD, GOOD, ROOT, Case, level, needs_git, read_csv, section
from levelgen import Level

PORTAL = section("from", "2,0,0,2")
ICE = section("jelly", "000", "000", "120")


def limits(text):
    return level(config=f"row=3 col=3 color=4 {text}")


def bomb(row, steps):
    return "".join(section(name, *(f"0,{value if r == row else 0},0" for r in (2, 1, 0))) for name, value in (("tool", 3), ("timer", steps)))


def collecting(*exits):
    return level(section("symbol", "X**", "***", "***") + section("exit", *exits), "X=1")


class Lua(Case):
    def rule(self, text):
        self.write("levellint.yaml", f"house-rules:\n  ours:\n    {text}\n")

    def script(self, code):
        self.write("ours.lua", code)
        self.rule("script: ours.lua")


class Rules(Lua):
    def test_the_recipes_of_the_manual(self):
        manual = (ROOT / "docs/house-rules.md").read_text(encoding="utf-8")
        self.write("levellint.yaml", re.search(r"```yaml\n(.*?)```", manual, re.S)[1])
        self.write("rules/bombs.lua", re.search(r"```lua\n(.*?)```", manual, re.S)[1])
        four = PORTAL + ICE + section("bar", "0,0,0,1") + section("footcloth", "100", "000", "000")
        chocolate = level(section("symbol", "H**", "***", "***"))
        cases = {"39": (level(PORTAL), "no-early-portals"), "40": (level(PORTAL), None),
                 "1": (collecting("0,0"), "two-exits"), "2": (collecting("0,0", "0,1"), None),
                 "3": (level(bomb(1, 4)), "fair-bombs"), "4": (level(bomb(1, 5)), None), "5": (level(bomb(0, 5)), "bombs-off-the-floor"),
                 "6": (limits("step=14"), "sensible-length"), "7": (limits("step=15"), None), "8": (limits("step=41"), "sensible-length"),
                 "9": (limits("step=0 time=60"), None), "50": (level(four), None),
                 "51": (level(four + section("symbol", "***", "**A", "***")), "few-mechanics"),
                 "intro/1": (chocolate, "no-chocolate-in-the-intro"), "10": (chocolate, None)}
        for name, (text, _) in cases.items():
            self.write(f"{name}.txt", text)
        self.assertEqual(dict(self.found("--select", "house")), {f"{name}.txt": rule for name, (_, rule) in cases.items() if rule})
        self.assertIn("portals come in level 40, and this level has 1", self.lint("39.txt", status=1).out)
        self.assertIn("`lowest.timer >= 5` does not hold: lowest.timer is 4", self.lint("3.txt", status=1).out)
        self.assertRegex(self.lint("5.txt", status=1).out, r"(?s)0,5,0\n +\| +\^.*row 0, column 1.*\[\.\]")

    def test_mistakes_name_their_line(self):
        self.write("1.txt", GOOD)
        for text, cause in [("expect: step > 1", "did you mean `steps`"), ("expect: false and count.jely > 0", "`count.jelly`"),
                            ("expect: timer > 0", "`count.timer`"), ("expect: portals", "true or false"), ("expect: steps = 3", "`==`"),
                            ("expect: steps != 3", "`~=`"), ("expect: steps > 1 && cols > 1", "`and`"), ("expect: steps ＞ 1", "half-width"),
                            ("{expect: 'true', message: '{stps}'}", "`steps`"), ("{expect: 'true', message: 'a {'}", "not closed"),
                            ("{when: 'false', expect: steps}", "true or false"), ("script: gone.lua", "cannot read gone.lua"),
                            ("script: 1.txt", ".lua"), ("expect: name > 3", "attempt to compare")]:
            with self.subTest(text):
                self.rule(text)
                self.assertRegex(self.lint(status=2).err, r"levellint.yaml:3: .*" + re.escape(cause))
        for code, cause in [("\nif steps != 1 then end", "ours.lua:2: in Lua, write `~=`"), ("\n\nx = screens[1].cells[1].jely", "ours.lua:3: unknown name"),
                            ("return false", "must not return"), ("report({row=7, col=0}, 'x')", "on the board"), (b"\xff\xfe-\0", "UTF-8")]:
            with self.subTest(code):
                self.script(code)
                self.refused(cause)

    def test_what_cannot_be_read_is_not_judged(self):
        self.write("1.txt", level(section("jelly", "000", "0x0", "000")))
        self.write("tutorial.txt", GOOD)
        self.rule("{when: number > 0, expect: count.jelly > 0}")
        self.assertEqual(self.found(), [("1.txt", "invalid-value")])
        self.assertIn("1.txt was not judged", self.lint("find", "count.jelly == 0").err)

    def test_braces_stay_as_they_are_in_a_rule_without_lua(self):
        self.write("1.txt", GOOD)
        self.rule("{bounds: {steps: 1}, message: 'see {wiki}'}")
        self.assertIn("see {wiki}", self.lint(status=1).out)

    def test_a_script_saved_on_windows_and_its_text_stays_text(self):
        self.write("1.txt", GOOD)
        self.script("\ufeff-- 规则\r\nreport('\\27[2J%s 第' .. number .. '关')\r\n")
        self.assertIn("\\x1b[2J%s 第1关", self.lint(status=1).out)

    @needs_git
    def test_a_staged_script_has_all_its_levels_checked(self):
        self.git("init", "-q")
        self.write("levels/1.txt", GOOD)
        self.write("levels/levellint.yaml", "house-rules: {ours: {script: ../tools/ours.lua}}")
        self.write("tools/ours.lua", "return")
        self.commit()
        self.write("tools/ours.lua", "report('no')")
        self.lint("--staged")
        self.lint("--discover", "tools/ours.lua", status=1)
        self.git("add", "-A")
        self.write("tools/ours.lua", "return")
        self.assertEqual(self.found("--staged"), [("levels/1.txt", "ours")])


class Sandbox(Lua):
    def test_an_empty_script_is_refused(self):
        self.write("1.txt", GOOD)
        self.script("")
        self.refused("ours.lua is empty", "check")

    def test_nothing_outside_can_be_reached(self):
        self.write("1.txt", GOOD)
        for name in "io os load loadfile dofile require debug package _G pcall setmetatable getmetatable rawset collectgarbage coroutine print".split():
            self.script(f"local x = {name}")
            self.refused(f"unknown name `{name}`")
        for code in ["string.x = 1", "table.insert(math, 1)", "count.jelly = 1", "x = ('').dump(type)", "x = math.random()", "\x1bLua"]:
            self.script(code)
            self.refused("ours.lua")

    def test_no_state_is_kept_between_levels(self):
        for number in range(3):
            self.write(f"{number}.txt", GOOD)
        self.script("if steps ~= 20 or screens[1].rows ~= 3 then report('kept') end\nsteps = 1\nscreens[1].rows = 1")
        self.lint()
        self.rule("expect: (function() steps = 1 return true end)()")
        self.refused("cannot be changed")

    def test_time_and_memory_are_bounded(self):
        self.write("1.txt", GOOD)
        for code, cause in [("while true do end", "too much time"), ("local s = 'x' while true do s = s .. s end", "memory"),
                            ("local t = {} for i = 1, 1e9 do t[i] = {} end", "was stopped"), ("x = (''):rep(1e15)", "at most"),
                            ("x = ('a'):rep(40):find(('a*'):rep(30) .. 'b')", "too much time"), ("local function f() return 1 + f() end f()", "ours.lua"),
                            ("local t = {} for i = 62, 0, -1 do t[1 << i] = 1 end table.insert(t, 1, 1) error('short')", "ours.lua")]:
            with self.subTest(code):
                self.script(code)
                self.refused(cause)


class Questions(Case):
    def test_find(self):
        self.write("=1.txt", level(PORTAL + ICE, config="row=3 col=3 color=4 step=19"))
        self.write("level_2.txt", level(PORTAL))
        self.write("notes.txt", "no level")
        self.assertEqual(self.lint("find", "portals > 0 and steps < 20").out, "=1.txt\n")
        self.assertEqual(self.lint("find", "false").out, "")
        self.assertEqual(self.lint("find", "true", "--show", "steps,highest.jelly").out,
                         "path         steps  highest.jelly\n=1.txt          19              2\nlevel_2.txt     20\n")
        self.assertEqual(read_csv(self.lint("find", "number == 1", "--show", 'shared("jelly", "from")', "--format", "csv").out),
                         [{"path": "'=1.txt", 'shared("jelly", "from")': "0"}])
        self.refused("did you mean `portals`", "find", "portal > 0")

    def test_export(self):
        self.write("levellint.yaml", "format: {sections: {my-honey: {kind: grid}}}")
        board = (PORTAL + ICE + section("my-honey", "0,0,7", "0,0,0", "0,0,3") + section("symbol", "**C", "***", "G**")
                 + section("tool", "400", "000", "000") + section("new_cell_data", "2,1,A,REPEAT(1)"))
        self.write("第12关.txt", level(board, "jelly=2"))
        self.write("z.txt", level(section("jelly", "0")))
        broken, one = map(json.loads, self.lint("export").out.splitlines())
        self.assertEqual((broken["steps"], broken["count"]["jelly"], broken["screens"], broken["number"]), (20, None, None, None))
        expected = {"number": 12, "cells": 9, "portals": 1, "spawners": 3, "mechanics": 7, "goal.jelly": 2, "goal.X": 0, "count.jelly": 2,
                    "layers.jelly": 3, "layers.stone": 3, "count.cake": 1, "area.cake": 4, "count.bomb": 1, "sources.stone": 1, "sources.cake": 0,
                    "lowest.my-honey": 3, "highest.my-honey": 7, "lowest.timer": None}
        self.assertEqual({name: one[name] if "." not in name else one[name.split(".")[0]][name.split(".")[1]] for name in expected}, expected)
        screen = one["screens"][0]
        self.assertEqual(screen["cells"][2], {"screen": 0, "row": 2, "col": 2, "symbol": "C", "my-honey": 7})
        self.assertEqual([(cell["row"], cell["col"]) for cell in screen["entries"]["from"][0]["cells"]], [(2, 0), (0, 2)])
        self.assertEqual([screen["entries"]["new_cell_data"][0][key] for key in ("once", "repeated")], [["A"], ["1"]])
        self.assertEqual(self.lint("find", 'count["my-honey"] == 2').out, "第12关.txt\n")


class Habits(Case):
    def corpus(self, count, odd=0):
        for seed in range(count):
            one = Level(seed, ("ice",))
            one.goals["jelly"] = 1 if seed < odd else sum(map(int, one.grids["jelly"].values()))
            self.write(f"{seed}.txt", one.text())
        return self.lint("init", "--print").out

    def test_a_habit_needs_97_percent_of_30_levels(self):
        self.assertNotIn("habit", self.corpus(29))
        self.assertIn("goal.jelly <= layers.jelly", self.corpus(40, odd=2))
        self.write("levellint.yaml", self.corpus(40, odd=1))
        self.assertRegex(self.read("levellint.yaml"), r"(?s)holds in 39 of 40 levels.*goal.jelly == layers.jelly")
        self.assertEqual(self.found("--select", "house"), [("0.txt", "habit-jelly-goal")])
        self.lint()


class Accepting(Case):
    def test_only_the_named_findings_are_accepted(self):
        both = level(section("bar", "0,0,2,2") + section("from", "1,1"))
        self.write("a/1.txt", both)
        self.write("a/2.txt", BAD)
        self.refused("no finding", "accept", "a/2.txt", "few-colors", "--reason", "x")
        self.refused("did you mean", "accept", "a/2.txt", "bar-not-adjacnt", "--reason", "x")
        self.refused("--reason", "accept", "a/2.txt", "bar-not-adjacent")
        self.assertEqual([path.name for path in self.folder.iterdir()], ["a"])
        self.lint("accept", "a/1.txt", "bar-not-adjacent", "--reason", "=教学关")
        self.lint("accept", "a/1.txt", "bar-not-adjacent", "--reason", "again")
        self.assertEqual([(path, rule == "bar-not-adjacent") for path, rule in self.found()], [("a/1.txt", False), ("a/2.txt", True)])
        self.lint("audit", "a", "--out", "out")
        self.assertEqual([row["reason"] for row in self.table("out/findings.csv") if row["known"] == "true"], ["'=教学关; again"])
        self.assertIn("=教学关; again", self.read("out/index.html"))

    def test_the_settings_keep_their_text(self):
        self.write("1.txt", BAD)
        self.write("levellint.yaml", "{lang: en}")
        self.refused("put `baseline:", "accept", "1.txt", "bars", "--reason", "x")
        self.write("levellint.yaml", "# ours\r\nlang: en")
        self.lint("accept", "1.txt", "bars", "--reason", "x")
        self.assertEqual(self.read("levellint.yaml"), "# ours\r\nlang: en\r\nbaseline: levellint-baseline.csv\r\n")
        self.lint()


class Corpus(Case):
    @needs_git
    def test_partial_checks_see_a_copy_and_the_baseline_can_hold_one(self):
        self.git("init", "-q")
        self.write("levellint.yaml", "rules: {duplicate-level: error}\n")
        for name, text in [("5", GOOD), ("6", level(ICE)), ("7", level(ICE))]:
            self.write(f"{name}.txt", text)
        self.lint()
        self.lint("--select", "duplicate-level", status=1)
        self.write("levellint.yaml", self.read("levellint.yaml") + "check-corpus: true\n")
        self.lint("accept", "7.txt", "duplicate-level", "--reason", "a rematch")
        self.lint()
        self.commit()
        self.write("4.txt", GOOD)
        self.git("add", "-A")
        for options in [[], ["--staged"], ["--since", "HEAD"], ["--discover", "4.txt"], ["4.txt"], ["5.txt"]]:
            self.assertEqual(self.found(*options), [("5.txt", "duplicate-level")], options)
        self.lint("6.txt")


class Sharing(Case):
    def test_extends(self):
        self.write("levellint.yaml", "exclude: '^sub/old'\nfail-on: warning\nformat: {goals: {score: points}}\nhouse-rules:\n"
                   "  short: {paths: '^sub/', expect: steps < 5, severity: warning}\n  scripted: {script: a.lua}\n  wide: {expect: cols > 5}\n")
        self.write("a.lua", "report('x')")
        self.write("sub/levellint.yaml", "extends: ..\\levellint.yaml\nformat: {goals: {jelly: ice}}\nhouse-rules: {wide: {expect: cols > 2}}")
        self.write("sub/1.txt", level(ICE, "points=5\nice=2"))
        self.write("sub/old.txt", BAD)
        self.assertEqual(sorted(self.found()), [("sub/1.txt", "scripted"), ("sub/1.txt", "short")])
        self.assertNotRegex(self.lint("--ignore", "scripted", status=1).err, "matches nothing|not checked")
        self.write("levellint.yaml", "extends: sub/levellint.yaml")
        self.refused("circle")

    @needs_git
    def test_a_change_to_extended_settings_reaches_other_folders(self):
        self.git("init", "-q")
        self.write("a/levellint.yaml", "")
        self.write("b/levellint.yaml", "extends: ../a/levellint.yaml")
        self.write("b/1.txt", GOOD)
        self.commit()
        self.write("a/levellint.yaml", "house-rules: {ours: {expect: steps < 5}}")
        self.git("add", "-A")
        self.lint("--staged", status=1)
        self.lint("--discover", "a/levellint.yaml", status=1)

    def test_required_version(self):
        self.write("1.txt", GOOD)
        ours = self.lint("--version").out.split()[1]
        for wanted, status in [(ours, 0), (ours.rsplit(".", 1)[0], 0), (">=0.1, <99", 0), (f">{ours}", 2), ("0.1.0", 2), ("new", 2)]:
            self.write("levellint.yaml", f"required-version: '{wanted}'")
            self.lint(status=status)
        self.write("levellint.yaml", "a-later-key: 1\nrequired-version: '>=99'")
        self.refused("need levellint >=99")
