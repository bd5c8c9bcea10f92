import json
import os
import re
import shutil

from harness import BAD, GOOD, ROOT, WARNED, WINDOWS, Case, level, posix_only, section


class Corpus(Case):
    def test_valid_levels_are_clean_and_use_every_section(self):
        report = self.report(ROOT / "corpus/valid", "--level", "note")
        self.assertEqual(report["findings"], [])
        self.assertGreaterEqual(report["summary"]["files"], 30)
        text = "".join(path.read_text() for path in (ROOT / "corpus/valid").iterdir())
        documented = re.findall(r"(?m)^\| `(\w+)` \| (?:grid|list|opaque)", (ROOT / "docs/format.md").read_text())
        self.assertGreater(len(documented), 25)
        self.assertEqual([name for name in documented if f"[{name}]" not in text], [])

    def test_invalid_levels_give_the_findings_that_they_state(self):
        shutil.copytree(ROOT / "corpus/invalid", self.folder / "invalid")
        found = {}
        for f in self.report("invalid")["findings"]:
            cell = " at {},{}".format(*f["cells"][0]) if f["cells"] else ""
            found.setdefault(f["path"], []).append(f"{f['severity']} {f['rule']} on line {f['line']}{cell}")
        stated = {f"invalid/{path.name}": re.findall(r"// expect: (.*)", path.read_text())
                  for path in (self.folder / "invalid").iterdir()}
        self.assertEqual(found, stated)


class Running(Case):
    def test_exit_status_follows_fail_on(self):
        for text, options, status in [(GOOD, [], 0), (BAD, [], 1), (WARNED, [], 0), (BAD, ["--fail-on", "never"], 0),
                                      (WARNED, ["--fail-on", "warning"], 1), (BAD, ["--ignore", "bars"], 0),
                                      (BAD, ["--select", "portals,timers"], 0),
                                      (BAD, ["--ignore", "bars", "--select", "bar-not-adjacent"], 1)]:
            self.lint(self.write("a.txt", text).name, *options, status=status)

    def test_what_fails_is_shown_at_any_level(self):
        self.write("a.txt", WARNED)
        self.assertEqual(self.found("--level", "error"), [])
        self.assertEqual(self.found("--level", "error", "--fail-on", "warning"), [("a.txt", "few-colors")])

    def test_a_walk_takes_levels_in_natural_order(self):
        for name in ["level_10.txt", "level_2.LVL", "关卡/1.level", ".hidden/a.txt", "a.dat", "._level_2.txt"]:
            self.write(name, BAD)
        self.write("CMakeLists.txt", "project(game)\n")
        report = self.report()
        self.assertEqual([f["path"] for f in report["findings"]], ["level_2.LVL", "level_10.txt", "关卡/1.level"])
        self.assertEqual((report["summary"]["files"], report["summary"]["skipped"]), (3, 1))
        self.assertEqual(self.found("CMakeLists.txt", "./a.dat", "a.dat"),
                         [("CMakeLists.txt", "not-a-level"), ("a.dat", "bar-not-adjacent")])
        self.assertEqual(self.found("--discover", "CMakeLists.txt", "a.dat", ".hidden/a.txt"), [])

    def test_standard_input(self):
        self.assertEqual(self.found("-", "--stdin-name", "new.txt", stdin=BAD.encode()), [("new.txt", "bar-not-adjacent")])

    def test_output_is_the_same_for_any_number_of_jobs(self):
        for i in range(700):
            self.write(f"{i % 3}/level_{i}.txt", [GOOD, BAD, WARNED][i * i % 7 % 3])
        for name in ["text", "json", "sarif", "github"]:
            outputs = {self.lint("--format", name, "--jobs", jobs, status=1).out for jobs in (1, 2, 7)}
            self.assertEqual(len(outputs), 1)

    def test_mistakes_on_the_command_line_name_their_cause(self):
        self.write("a.txt", GOOD)
        for cause, *arguments in [("did you mean --format", "--fromat", "csv"), ("needs a value", "--level"),
                                  ("did you mean `bars`", "--select", "bar"), ("use one of", "--format", "xml"),
                                  ("did you mean `check`", "chek"), ("--jobs", "--jobs", "0"),
                                  ("did you mean `anchor`", "--set", "ancor=top-left"), ("no such file", "b.txt"),
                                  ("use it as", "find"),
                                  ("has no option --fix", "show", "a.txt", "--fix"), ("--out DIR", "audit", "."),
                                  ("is a level", "--output", "csv=a.txt")]:
            self.refused(cause, *arguments)
        self.assertEqual(self.read("a.txt"), GOOD)

    def test_no_level_is_no_pass(self):
        self.write("notes.txt", "to do")
        self.refused("no level found", "check")

    def test_a_report_among_the_levels_is_not_checked(self):
        self.write("a.txt", GOOD)
        for _ in range(2):
            self.lint("--output", "concise=report.txt")
        self.assertEqual(self.read("report.txt"), "")

    def test_wildcards_and_backslashes_on_windows(self):
        self.write("一 二/level_1.txt", BAD)
        self.write("一 二/level_22.txt", BAD)
        if WINDOWS:
            self.assertEqual(self.found("一*\\LEVEL_?.txt"), [("一 二/level_1.txt", "bar-not-adjacent")])
            self.assertEqual(len(self.found("z:" + str(self.folder).replace("/", "\\") + "\\一 二\\")), 2)
        else:
            self.refused("no such file", "一*/level_?.txt")


class Diagnostics(Case):
    def test_the_whole_text_of_one(self):
        self.write("a.txt", level(section("tool", "000", "040", "000") + section("timer", "0,0,0", "0,12,0", "0,0,0")))
        self.assertEqual(self.lint("a.txt", status=1).out, """\
error[timer-without-countdown]: the timer of 12 at row 1, column 1 has no countdown bomb
  --> a.txt:23:3
   |
18 | 040
   |  - this cell has tool 4: bomb
...
23 | 0,12,0
   |   ^^ the timer
   |
   = cell: row 1, column 1
         0  1  2
      2  .  .  .
      1  . [.] .
      0  .  .  .
   = help: put the countdown bomb in this cell of [tool], or set the timer to 0

""")

    def test_the_caret_stays_right_beside_chinese_and_tabs(self):
        self.write("a.txt", "\ufeff" + level(config="名字=心形\tcolor=9\nrow=3\ncol=3\nstep=20"))
        self.assertIn("2 | 名字=心形    color=9\n  | " + " " * 19 + "^\n", self.lint("a.txt", status=1).out)
        self.assertEqual(self.report("a.txt")["findings"][0]["column"], 13)

    def test_colour_only_when_asked_for(self):
        self.write("a.txt", BAD)
        self.assertNotIn("\x1b", self.lint("a.txt", status=1).out)
        self.assertIn("\x1b[1;31merror", self.lint("a.txt", "--color", "always", status=1).out)

    @posix_only
    def test_control_characters_never_come_out_raw(self):
        self.write("a\x1b[2J\x9b\x7f.txt", level(section("bar", "0,\x1b]0;x\x07,\x9b,\x7f") + section("q\x1bz", "1"), goals="\x1b=1"))
        self.write("b.txt", GOOD)
        name = next(n for n in os.listdir(self.folder) if n.startswith("a"))
        formats = ["text", "concise", "csv", "json", "sarif", "github", "gitlab", "junit"]
        commands = [["--format", f, "--level", "note"] for f in formats]
        commands += [["show", name], ["ast", name], ["diff", "b.txt", name], ["init", "--print"], ["\x1bgone"]]
        for arguments in commands:
            done = self.lint(*arguments, status=None)
            self.assertIn("1b", (done.out + done.err).lower())
            self.assertNotRegex(done.out + done.err, "[\x00-\x09\x0b-\x1f\x7f-\x9f]", arguments)


class OtherCommands(Case):
    def test_ast_spans_are_the_files_bytes(self):
        path = self.write("a.txt", "\ufeff标题\r\n" + level("【bar】\r\n0，0,0,1 // 墙\r\n[bar]\n[exit]\n0,0\n"))

        def leaves(node):
            return [leaf for child in node["children"] for leaf in leaves(child)] if "children" in node else [node]
        tree = json.loads(self.lint("ast", "a.txt").out)
        for leaf in leaves(tree):
            self.assertEqual(path.read_bytes()[slice(*leaf["span"])].decode(), leaf["text"])
        self.assertEqual("".join(leaf["text"] for leaf in leaves(tree)).replace(" ", ""), "".join(self.read("a.txt")[1:].split()))
        inner = [(n["name"], n.get("fault")) for n in tree["children"][-1]["children"] if n["type"] == "section"]
        self.assertEqual(inner, [("map", None), ("bar", None), ("exit", "no-closing-tag")])

    def test_show_draws_every_kind_of_thing(self):
        self.write("a.txt", level(section("symbol", "**X", "***", "G*1") + section("jelly", "000", "000", "002")
                                  + section("bar", "1,2,2,2", "0,1,0,2") + section("from", "2,0,1,2")
                                  + section("exit", "0,2"), goals="X=1"))
        self.assertIn("""
      0      1      2
  2  . 1>   . v    X v
      v
                  ======
  1   g      g     . >1

  0   G      g   | 1 ~2
                 |  $
""", self.lint("show", "a.txt").out)

    def test_show_is_ascii_and_fits_80_columns(self):
        out = self.lint("show", "-", stdin=(ROOT / "corpus/valid/level_034.txt").read_bytes()).out
        self.assertTrue(out.isascii())
        self.assertLessEqual(max(map(len, out.splitlines())), 80)

    def test_explain_and_help(self):
        self.assertIn("2,2,-1,-1", self.lint("explain", "portal-unpaired").out)
        self.refused("did you mean `cake-overlap`", "explain", "cake-overlaps")
        self.assertIn("--previous", self.lint("audit", "--help").out)
        self.assertRegex(self.lint("--version").out, r"^levellint \d+\.\d+\.\d+\n$")

    def test_the_docs_list_every_rule_and_option(self):
        self.assertTrue((ROOT / "docs/rules.md").read_text().endswith(self.lint("explain", "--format", "markdown").out))
        manual = self.lint("help", "--format", "man").out.replace("\\-", "-")
        docs = (ROOT / "docs/commands.md").read_text()
        self.assertEqual([o for o in re.findall(r"(?m)^\.B (--[a-z-]+)", manual) if f"`{o}" not in docs], [])
