"""Small seeded levels in which anything may be wrong, so that the rules meet each other's faults."""

import random

GRIDS = {"symbol": "* 0 1 2 3 4 5 A B E F G G H J O N R W X X Y Z L 12 13 6 14", "jelly": "0 1 2 2 3", "footcloth": "0 1", "jellybear": "0 1 2 A H",
         "tool": "0 1 2 3 4 5 6 7 8 9 11 12 13 44 -1", "timer": "0 1 5 30 31", "stone_0_color": "0 1 5 6", "factory_symbol": "Z 0 4 5",
         "firefly": "0 9 10 00", "mushroom": "0 1 2", "hardstone": "0 1 3 4", "hard_move_stone": "0 1", "move_static_stone": "0 2", "bigstone": "0 1 4 5",
         "oil": "0 1 2", "moveoil": "0 1"}
GOALS = ("score color0 color3 color4 color5 jelly jellybear footcloth X X X Y stone move_stone cake chocolate ghost firefly mushroom hardstone bigstone oil "
         "jely oi oill stones2 冰").split()
ITEMS = "0 1 3 4 5 6 * A G X X Y J T1 T3 T8 T9 T11 T44 1:2 ?".split()
SLIPS = ["", "", "0", "1", ",", ";", " ", "\n", "\n\n", "，", "：", "［", "　", "x", " // a，b", "\n# c\n", "[", "]", "/", "=", "-"]


def section(name, lines):
    return [f"[{name}]", *lines, f"[{name}]"]


class OddLevel:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.rows, self.cols = (self.pick([1, 2, 3, 3, 4, 4, 5, 6]) for _ in range(2))

    def pick(self, items):
        # Only random() itself is promised to give the same numbers in every version of Python.
        return items[int(self.random.random() * len(items))]

    def chance(self, share):
        return self.random.random() < share

    def grid(self, name, values, holes, mirrored):
        blank = "-1" if self.chance(0.05) else values[0]
        on_holes = self.pick([None, blank, blank, blank, "-1", "."])
        share, some = self.pick([0.05, 0.15, 0.4, 0.9]), [self.pick(values[1:]) for _ in range(self.pick([1, 2, 4]))]
        rows = [[on_holes if on_holes and (r, c) in holes else self.pick(some) if self.chance(share) else blank for c in range(self.cols)]
                for r in range(self.rows)]
        rows = [[row[min(c, self.cols - 1 - c) if mirrored and self.chance(0.97) else c] for c in range(self.cols)] for row in rows]
        return section(name, [("" if name in ("jelly", "footcloth") else ",").join(row) for row in reversed(rows)])

    def entry(self, name):
        row = self.pick({"exit": [0] * 6, "new": [self.rows - 1] * 6, "new_cell_data": [self.rows - 1] * 20}.get(name, []) + [*range(self.rows)])
        col = self.pick(range(self.cols + self.chance(0.05)))
        if name == "bar":
            return self.pick([f"{row},{col},{abs(row - 1)},{col}"] * 9 + [f"{row},{col},{row},{abs(col - 1)}"] * 9 + [f"{row},{col},0,0"])
        if name == "from":
            return f"{row},{col},{self.pick(range(self.rows))},{self.pick([col, self.pick(range(self.cols))])}"
        if name == "new_cell_data":
            items = ",".join(self.pick(ITEMS) for _ in range(self.pick([1, 2, 3])))
            return f"{row},{col}," + self.pick([items, items, f"REPEAT({items})", "REPEAT(1)"])
        return f"{row},{col}"

    def screen(self):
        share, mirrored = self.pick([0, 0, 0.1, 0.3]), self.chance(0.15)
        holes = {(r, c) for r in range(self.rows) for c in range(self.cols) if not mirrored and self.chance(share)}
        lines = section("map", ["".join("01"[(r, c) not in holes] for c in range(self.cols)) for r in reversed(range(self.rows))])
        for name, values in GRIDS.items():
            if self.chance({"symbol": 0.7, "tool": 0.25, "jelly": 0.25}.get(name, 0.08)):
                lines += self.grid(name, values.split(), holes, mirrored)
        for name in ("exit", "new", "bar", "from", "new_cell_data"):
            if self.chance(0.45 if name == "exit" else 0.22):
                lines += section(name, [self.entry(name) for _ in range(self.pick([1, 2, 3, 5]))])
        return section("screen", lines + (section(self.pick(["vine", "jely", "tol"]), ["1"]) if self.chance(0.04) else []))

    def text(self):
        pairs = [f"row={self.rows + self.chance(0.03)}", f"col={self.cols}", f"color={self.pick([4, 4, 4, 5, 6, 3, 2, 1, 0, 7])}",
                 f"step={self.pick([20, 20, 20, 5, 0, 200])}", f"time={self.pick([0, 0, 0, 60])}", f"id={self.pick([1, 2])}"]
        lines = section("config", [self.pick(["\n", " "]).join(pair for pair in pairs if self.chance(0.97))])
        goals = [f"{self.pick(GOALS)}={self.pick([0, 1, 1, 2, 3, 4, 9, 100, -1])}" for _ in range(self.pick([1, 1, 2, 3]))]
        lines += section("target", [self.pick(["\n", "\n", " "]).join(goals)]) + (["radio=1"] if self.chance(0.1) else [])
        text = "\n".join(lines + self.screen() + (self.screen() if self.chance(0.1) else [])) + "\n"
        while self.chance(0.3):
            at = self.pick(range(len(text)))
            text = text[:at] + self.pick(SLIPS) + text[at + self.pick([0, 1, 1]):]
        return text
