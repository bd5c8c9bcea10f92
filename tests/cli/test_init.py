import json
import re

from harness import GOOD, Case, level, section
from levelgen import Dialect, Level, typical

GOALS = {"jelly": "101", "jellybear": "102", "stone": "103", "cake": "104", "X": "105", "Y": "106", "oil": "107", "move_stone": "108"}
BEARS = {"A": (1, 3), "B": (2, 3), "H": (3, 1), "2": (3, 3)}
STUDIO = Dialect(keys=("hang", "lie", "yanse", "bushu", "shijian"), goal_names=GOALS, goal_line="2,{name},{count}",
                 anchor_top=True, countdown=10, bear_sizes=BEARS)
PINNED = """format:
  anchor: bottom-left
  large-pieces: anchor
  countdown-tool: 7
  bear-sizes: {A: 1x3, B: 2x3, H: 3x1, 2: 3x3}
  sections: {honey: {kind: grid, values: 0..2}}
"""


def made(seed, dialect):
    """One level in twenty is broken, each kind of break in the same way."""
    one = typical(seed, dialect)
    if seed % 3 == 0:
        one.put("honey", one.take(2), "12"[seed % 2])
    if seed % 20 == 7:
        kind = seed // 20 % 5
        if kind == 0:
            one.put("timer", one.take(1), "9")
        elif kind == 1:
            one.put("honey", one.take(1), "7")
        elif kind == 2:
            one.put("symbol", one.take(1), "L")
        elif kind == 3:
            one.goals["jelly"] = 500
        else:
            one.lists["from"] = ["1,1"]
    return one.text()


class Init(Case):
    def corpus(self, folder, dialect, count=200, extension="txt"):
        for seed in range(count):
            self.write(f"{folder}/levels/{seed}.{extension}", made(seed, dialect))

    def findings(self, folder):
        return [(f["path"].split(".")[0], f["severity"], f["rule"], f["cells"][:1]) for f in self.report("--ignore", "house", cwd=folder)["findings"]]

    def test_a_respelt_corpus_gets_the_same_findings(self):
        self.corpus("ours", Dialect(bear_sizes=BEARS))
        self.write("ours/levellint.yaml", PINNED)
        self.corpus("theirs", STUDIO, extension="bytes")
        self.write("theirs/levels/index.bytes", "a list of levels")
        self.write("theirs/art/sound.bytes", b"\0\1")
        self.write("theirs/levels/3.bytes.bak", GOOD)
        self.lint("init", cwd="theirs")
        self.assertEqual(self.findings("theirs"), self.findings("ours"))
        self.assertGreaterEqual(len(self.findings("ours")), 10)
        learnt = self.read("theirs/levellint.yaml")
        self.assertRegex(learnt, r"countdown-tool: 10 +# tool 10 has a timer in \d+ of \d+ cells")
        for line in ["anchor: top-left", "step: 'bushu'", "time: 'shijian'", "row: 'hang'", "honey: {kind: grid, values: 0..2}",
                     *(f"{code}: {h}x{w}" for code, (h, w) in BEARS.items()), *(f"{k}: '{v}'" for k, v in GOALS.items())]:
            self.assertIn(line, learnt)
        self.assertNotRegex(learnt, r"(?m)^  extra-symbols")

    def test_full_pieces_and_rows_from_the_top(self):
        for seed in range(80):
            self.write(f"{seed}.txt", typical(seed, Dialect(in_full=True, rows_from_top=True, bear_sizes=BEARS)).text())
        self.lint(status=1)
        self.lint("init")
        self.assertRegex(self.read("levellint.yaml"), r"(?s)row-zero: top.*large-pieces: full.*A: 1x3")
        self.assertEqual(self.found("--ignore", "house"), [])

    def test_square_boards_fall_back_on_the_documented_order(self):
        for seed in range(12):
            text = Level(seed, ("ice",), Dialect(keys=tuple("abcde")), (9, 9)).text()
            self.write(f"level{seed}", text.replace("a=", f"id={seed + 1}\nstars={seed % 3 + 1}\na="))
        self.lint("init")
        self.assertEqual(re.findall(r"(\w+): '(\w+)'", self.read("levellint.yaml")), list(zip("row col color step time".split(), "abcde")))
        self.assertEqual(self.report()["summary"]["files"], 12)

    def test_common_values_are_learnt_and_goals_without_a_mechanic_are_listed(self):
        for i in range(20):
            self.write(f"{i}.txt", level(section("symbol", "L**", "***", "***") + section("jelly", "300", "000", "000")
                                         + section("story", "Hello there"), goals=f"points={i + 1}00"))
        done = self.lint("init", "--print")
        for line in ["extra-symbols: [L]", "jelly: {values: 0..3}", "story: {kind: opaque}", "`points` (20)"]:
            self.assertIn(line, done.out)
        self.assertFalse((self.folder / "levellint.yaml").exists())

    def test_thin_or_split_evidence_leaves_a_setting_open(self):
        for i in range(10):
            cake = section("symbol", *(["G**", "***", "***"] if i % 2 else ["***", "***", "G**"]))
            self.write(f"{i}.txt", level(cake + (section("tool", "007", "000", "000") + section("timer", "009", "000", "000")) * (i == 0)))
        done = self.lint("init")
        for setting in ["anchor", "countdown-tool"]:
            self.assertIn(f"`{setting}` is left open", done.err)
            self.assertNotIn(f" {setting}:", self.read("levellint.yaml"))

    def test_it_overwrites_only_with_force(self):
        self.write("a.txt", GOOD)
        self.write("levellint.yaml", "broken: [")
        self.refused("--force", "init")
        self.assertEqual(self.read("levellint.yaml"), "broken: [")
        self.lint("init", "--force")
        self.assertEqual(json.loads(self.lint("--format", "json").out)["findings"], [])
