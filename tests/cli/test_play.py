"""`levellint play` and `audit --play`."""

import json

from harness import BAD, Case, level, read_csv, section

OPEN = ["1111111"] * 7


def board(goals, *sections, steps=20, colors=5, rows=OPEN):
    return level("".join(sections), goals, f"row={len(rows)}\ncol={len(rows[0])}\ncolor={colors}\nstep={steps}", "\n".join(rows))


def grid(name, *cells, blank="*", size=7):
    """Each cell is a row from the bottom, a column and a sign."""
    signs = {(row, col): sign for row, col, sign in cells}
    return section(name, *("".join(signs.get((row, col), blank) for col in range(size)) for row in reversed(range(size))))


EXITS = section("exit", *(f"0,{col}" for col in range(6)))


class Play(Case):
    def play(self, text, *arguments):
        self.write("level_1.txt", text)
        return read_csv(self.lint("play", "level_1.txt", "--format", "csv", "--games", "40", *arguments).out)[0]

    def findings(self, **levels):
        for name, text in levels.items():
            self.write(f"levels/{name}.txt", text)
        self.lint("audit", "levels", "--out", "out", "--play", "--games", "40", status=None)
        rows = [row for row in self.table("out/findings.csv") if row["rule"].startswith(("bot-", "limit-too", "often-"))]
        self.assertNotIn("error", [row["severity"] for row in rows])
        return {(row["path"].split("/")[-1][:-4], row["rule"]): row for row in rows}

    def test_the_figures_agree_with_each_other(self):
        row = self.play(board("color0=30"))
        games, wins, best, median, moves = (int(row[name]) for name in ("games", "wins", "best", "median", "moves"))
        self.assertEqual((games, row["steps"]), (40, "20"))
        self.assertTrue(0 < best <= median <= 20 and wins >= 20 and moves >= 20 * median, row)
        self.assertTrue(int(row["won_low"]) <= 100 * wins / games <= int(row["won_high"]), row)
        self.assertIn(f'"moves": {moves}', json.dumps(json.loads(self.lint("play", "level_1.txt", "--format", "json", "--games", "40").out)))

    def test_games_depend_only_on_the_seed_and_the_content(self):
        first = self.play(board("color0=30"), "--jobs", "1")
        self.write("other/b.txt", board("color0=30").replace("\n", "\r\n"))
        other = read_csv(self.lint("play", "other", "--format", "csv", "--games", "40", "--jobs", "3").out)[0]
        self.assertEqual({**other, "path": ""}, {**first, "path": ""})
        self.assertEqual(first["moves"], "499")  # Every system must play these very games.
        self.assertNotEqual(self.play(board("color0=30"), "--seed", "2")["moves"], first["moves"])

    def test_each_kind_of_goal_can_be_met_and_takes_longer_when_there_is_more(self):
        few, many = [(3, 3)], [(1, 1), (1, 5), (3, 3), (5, 1), (5, 5)]
        kinds = [("stone", "symbol", "C", "*"), ("move_stone", "symbol", "J", "*"), ("jelly", "jelly", "2", "0"), ("oil", "oil", "2", "0"),
                 ("hardstone", "hardstone", "2", "0"), ("mushroom", "mushroom", "2", "0"), ("X", "symbol", "X", "*")]
        for goal, name, sign, blank in kinds:
            with self.subTest(goal):
                rows = [self.play(board(f"{goal}={len(cells)}", grid(name, *((*cell, sign) for cell in cells), blank=blank), EXITS, steps=90))
                        for cells in (few, many)]
                self.assertGreater(min(int(row["wins"]) for row in rows), 30, rows)
                self.assertLess(int(rows[0]["moves"]), int(rows[1]["moves"]))

    def test_a_countdown_that_goes_off_loses_the_game(self):
        def wins(timer):
            timers = section("timer", f"{timer},0,0,0,0,0,0", *["0,0,0,0,0,0,0"] * 6)
            return int(self.play(board("color0=60", grid("tool", (6, 0, "7"), blank="0"), timers, steps=90))["wins"])
        self.assertLess(wins(1) + 15, wins(30))

    def test_pieces_come_to_rest_in_a_loop_of_portals(self):
        loops = section("new", "6,0") + section("from", *(f"6,{col},0,{col}" for col in range(1, 7)))
        self.write("level_1.txt", board("color0=9", loops, steps=60))
        out = self.lint("play", "level_1.txt", "--replay").out
        self.assertIn("Won.", out)
        self.assertNotRegex(out.split("Move ")[-1], r"(?m)^ +0 .*_")

    def test_what_is_not_played_says_why(self):
        self.assertIn("error", self.play(BAD)["not_played"])
        self.assertIn("no goal", self.play(board("score=100"))["not_played"])
        self.assertIn("not played", self.lint("play", "level_1.txt").out)

    def test_a_replay_shows_each_move_of_a_won_game(self):
        self.write("level_1.txt", board("color0=20"))
        out = self.lint("play", "level_1.txt", "--replay").out
        self.assertIn(f"Won. Moves: {out.count(': swap ')}.", out)

    def test_limits_are_judged_against_the_other_levels(self):
        usual = {f"usual_{i}": board(f"color0={40 + i}", steps=24) for i in range(10)}
        found = self.findings(**usual, tight=board("color0=45", steps=8), near=board("color0=45", steps=18),
                              loose=board("color0=45", steps=200), long=board("color0=45", steps=50))
        self.assertEqual(set(found), {("tight", "limit-too-tight"), ("loose", "limit-too-loose")})
        self.assertRegex(self.read("out/index.html"), r"about 2\d steps would be in line")
        self.assertEqual({row["games"] for row in self.table("out/levels.csv")}, {"40"})

    def test_a_collectible_in_a_side_niche(self):
        rows = ["1111110"] * 3 + ["1111111"] + ["1111110"] * 3
        found = self.findings(niche=board("X=1", grid("symbol", (3, 6, "X")), EXITS, rows=rows),
                              free=board("X=1", grid("symbol", (3, 5, "X")), EXITS, rows=rows))
        self.assertEqual([found["niche", "bot-cannot-win"][key] for key in ("row", "col")], ["3", "6"])
        self.assertNotIn(("free", "bot-cannot-win"), found)

    def test_a_blocker_out_of_reach(self):
        stone, rows = grid("symbol", (0, 6, "E")), ["1111110"] * 6 + ["0000001"]
        found = self.findings(apart=board("stone=1", stone, rows=rows), open=board("stone=1", stone, steps=40))
        self.assertEqual([found["apart", "bot-cannot-win"][key] for key in ("row", "col")], ["0", "6"])
        self.assertNotIn(("open", "bot-cannot-win"), found)

    def test_a_board_that_must_be_shuffled(self):
        found = self.findings(small=board("color0=20", colors=6, rows=["1111"] * 3), roomy=board("color0=20"))
        self.assertTrue(found["small", "often-shuffled"]["row"])
        self.assertNotIn(("roomy", "often-shuffled"), found)

    def test_a_missing_part_that_could_help_gives_no_finding(self):
        rough = board("color0=90", section("tool", *("0,0,0,11,0,0,0" if row == 3 else "0,0,0,0,0,0,0" for row in range(7))), steps=3)
        self.assertTrue(self.play(rough)["rough"])
        self.assertEqual(set(self.findings(rough=rough, exact=board("color0=90", steps=3))), {("exact", "limit-too-tight")})

    def test_check_never_plays(self):
        self.write("level_1.txt", board("color0=90", steps=3))
        self.assertNotIn(("level_1.txt", "limit-too-tight"), self.found("--level", "note"))
        self.refused("audit --play", "check", "--select", "limit-too-tight")
        self.refused("--games", "play", "--games", "0")
        self.refused("--games needs a whole number from 10", "audit", "--out", "out", "--play", "--games", "9")
