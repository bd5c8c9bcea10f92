"""Seeded levels that look like a real game's, for tests and benchmarks. Every one is correct."""

import random
from collections.abc import Callable
from dataclasses import dataclass, field

Cell = tuple[int, int]  # row from the bottom, column

PACKED = ("map", "footcloth", "jelly", "jellybear")
BLANKS = {"symbol": "*", "factory_symbol": "Z", "stone_0_color": "Z"}
LAYERS = {
    "factory_symbol": "012", "firefly": "1235", "mushroom": "2", "hardstone": "123",
    "hard_move_stone": "12", "move_static_stone": "123", "oil": "12", "moveoil": "12",
}
COMMON = ("ice", "stones", "movable", "oil", "cakes", "collectibles", "carpet", "bears", "colors")
FEATURED = ("portals", "bars", "timers")
RARE = ("chocolate", "tools", "bigstones", "scripts", "spawners", "ghosts", "radio", "tinted")
EVERYTHING = tuple(dict.fromkeys(COMMON + FEATURED + RARE + tuple(LAYERS)))

HEART = ["011101110", "111111111", "111111111", "111111111", "111111111", "011111110",
         "001111100", "000111000"]
SHAPES: dict[str, Callable[[int, int, int, int], bool]] = {
    "square": lambda r, c, h, w: True,
    "rounded": lambda r, c, h, w: min(r, h - 1 - r) + min(c, w - 1 - c) >= 1,
    "gem": lambda r, c, h, w: min(r, h - 1 - r) + min(c, w - 1 - c) >= 2,
    "cross": lambda r, c, h, w: min(r, h - 1 - r) >= 2 or min(c, w - 1 - c) >= 2,
    "funnel": lambda r, c, h, w: r + min(c, w - 1 - c) >= 2,
    "pyramid": lambda r, c, h, w: h - 1 - r + min(c, w - 1 - c) >= 3,
    "hourglass": lambda r, c, h, w: abs(2 * r - h + 1) // 2 + min(c, w - 1 - c) >= 2,
    "ring": lambda r, c, h, w: abs(2 * r - h + 1) > 1 or abs(2 * c - w + 1) > 1,
    "arch": lambda r, c, h, w: r > 1 or abs(2 * c - w + 1) > 2,
    "heart": lambda r, c, h, w: HEART[h - 1 - r][c] == "1",
}


@dataclass
class Dialect:
    """How a studio spells the points that the format leaves open."""

    keys: tuple[str, ...] = ("row", "col", "color", "step", "time")
    goal_names: dict[str, str] = field(default_factory=dict)
    goal_line: str = "{name}={count}"
    anchor_top: bool = False
    in_full: bool = False
    rows_from_top: bool = False
    countdown: int = 7
    bear_sizes: dict[str, Cell] = field(
        default_factory=lambda: {"A": (1, 2), "B": (2, 4), "H": (2, 1), "2": (2, 2), "3": (3, 3)})


class Level:
    def __init__(self, seed: int, mechanics: tuple[str, ...], dialect: Dialect | None = None,
                 size: Cell | None = None) -> None:
        self.random = random.Random(seed)
        self.dialect = dialect or Dialect()
        self.shape = self.random.choice([s for s in SHAPES if not size or s != "heart"])
        usual = (self.random.choice((7, 8, 9, 9, 9)), self.random.choice((7, 8, 9, 9, 9)))
        self.rows, self.cols = size or ((8, 9) if self.shape == "heart" else usual)
        self.cells = [(r, c) for r in range(self.rows) for c in range(self.cols)
                      if SHAPES[self.shape](r, c, self.rows, self.cols)]
        self.free = set(self.cells)
        self.colors = self.random.choice((4, 5, 5, 6))
        self.steps = self.random.randint(16, 38)
        self.grids: dict[str, dict[Cell, str]] = {"map": dict.fromkeys(self.cells, "1")}
        self.lists: dict[str, list[str]] = {}
        self.goals: dict[str, int] = {}
        self.top: list[str] = []
        # Large pieces go first, while there is room for them.
        for name in sorted(mechanics, key=lambda name: name not in ("bigstones", "cakes")):
            if name in LAYERS:
                self.add_layer(name)
            else:
                getattr(self, "add_" + name)()
        if not self.goals:
            self.goals[f"color{self.random.randrange(self.colors)}"] = self.random.randint(15, 60)

    def at(self, *cells: Cell) -> str:
        top = self.dialect.rows_from_top
        return ",".join(f"{self.rows - 1 - r if top else r},{c}" for r, c in cells)

    def put(self, grid: str, cells: list[Cell], value: str) -> None:
        self.grids.setdefault(grid, {}).update(dict.fromkeys(cells, value))

    def take(self, pairs: int, rows: range | None = None) -> list[Cell]:
        """Free cells, mirrored from left to right as designers like them."""
        left = sorted(cell for cell in self.free
                      if cell[1] * 2 < self.cols and (rows is None or cell[0] in rows))
        chosen = self.random.sample(left, min(pairs, len(left)))
        cells = sorted({(r, side) for r, c in chosen for side in (c, self.cols - 1 - c)} & self.free)
        self.free -= set(cells)
        return cells

    def band(self) -> list[Cell]:
        row = self.random.randrange(self.rows - 3)
        return self.take(self.random.randint(3, 7), range(row, row + 2))

    def ends(self, highest: bool) -> list[Cell]:
        pick = max if highest else min
        return [pick(cell for cell in self.cells if cell[1] == c) for c in range(self.cols)]

    def place_large(self, grid: str, code: str, size: Cell, room: set[Cell]) -> list[Cell]:
        height, width = size
        for row, col in self.random.sample(self.cells, len(self.cells)):
            cover = [(row + r, col + c) for r in range(height) for c in range(width)]
            if room.issuperset(cover):
                room.difference_update(cover)
                anchor = (row + height - 1 if self.dialect.anchor_top else row, col)
                self.put(grid, cover if self.dialect.in_full else [anchor], code)
                return cover
        return []

    def ask(self, kind: str, count: int) -> None:
        if count:
            self.goals[kind] = self.goals.get(kind, 0) + count

    def add_ice(self) -> None:
        height = self.random.randint(2, self.rows - 2)
        self.put("jelly", [cell for cell in self.cells if cell[0] < height], "1")
        self.put("jelly", [cell for cell in self.cells if cell[0] < height - 2], "2")
        self.ask("jelly", len(self.grids["jelly"]))

    def add_bears(self) -> None:
        room = set(self.cells)
        for _ in range(self.random.randint(2, 4)):
            code = self.random.choice(sorted(self.dialect.bear_sizes))
            cover = self.place_large("jellybear", code, self.dialect.bear_sizes[code], room)
            self.put("jelly", cover, "2")
            self.ask("jellybear", bool(cover))

    def add_carpet(self) -> None:
        self.put("footcloth", self.ends(highest=False)[2:-2], "1")

    def add_symbols(self, kind: str, codes: str) -> list[Cell]:
        cells = self.band()
        self.put("symbol", cells, self.random.choice(codes))
        self.ask(kind, len(cells))
        return cells

    def add_stones(self) -> None:
        self.add_symbols("stone", "AABCDEFR")

    def add_tinted(self) -> None:
        self.put("stone_0_color", self.add_symbols("stone", "AB"), self.random.choice("123"))

    def add_movable(self) -> None:
        self.add_symbols("move_stone", "JJKOPQ")

    def add_chocolate(self) -> None:
        self.add_symbols("chocolate", "HI")

    def add_ghosts(self) -> None:
        for kind, code in (("ghost", "N"), ("bottle", "W")):
            cells = self.take(1)
            self.put("symbol", cells, code)
            self.ask(kind, len(cells))

    def add_colors(self) -> None:
        for row, col in self.take(self.random.randint(3, 9)):
            self.put("symbol", [(row, col)], str((row * 2 + col) % 4))

    def add_layer(self, name: str) -> None:
        cells = self.take(self.random.randint(1, 2))
        self.put(name, cells, self.random.choice(LAYERS[name]))
        if name in ("firefly", "mushroom", "hardstone", "oil"):
            self.ask(name, len(cells))

    def add_cakes(self) -> None:
        for _ in range(self.random.randint(1, 3)):
            self.ask("cake", bool(self.place_large("symbol", "G", (2, 2), self.free)))

    def add_bigstones(self) -> None:
        code = self.random.choice("12356")
        side = 2 if code < "5" else 3
        self.ask("bigstone", bool(self.place_large("bigstone", code, (side, side), self.free)))

    def add_collectibles(self) -> None:
        kind = self.random.choice("XY")
        cells = self.take(1, range(self.rows - 3, self.rows))
        self.put("symbol", cells, kind)
        self.ask(kind, len(cells))
        self.lists["exit"] = [self.at(cell) for cell in self.ends(highest=False)]

    def add_spawners(self) -> None:
        self.lists["new"] = [self.at(cell) for cell in self.ends(highest=True)]

    def add_scripts(self) -> None:
        scripts = ["1,1,2,T1", "REPEAT(0,1,*)", "2,3,REPEAT(*,*,*,T4)", "REPEAT(20:0,T4,T1)"]
        self.lists["new_cell_data"] = [f"{self.at(cell)},{self.random.choice(scripts)}"
                                       for cell in self.ends(highest=True)[2::4]]

    def add_portals(self) -> None:
        """Each leads from the foot of a column to the head of one further right."""
        feet, heads = self.ends(highest=False), self.ends(highest=True)
        columns = self.random.sample(range(self.cols // 2), self.random.randint(1, 3))
        self.lists["from"] = [self.at(heads[-1 - c], feet[c]) for c in sorted(columns)]

    def add_bars(self) -> None:
        """Upright bars, and level ones that a slide can get round."""
        inside = set(self.cells)
        inner = [(r, c) for r, c in self.cells
                 if inside.issuperset((r + i, c + j) for i in (-1, 0, 1) for j in (-1, 0, 1))]
        bars: list[Cell] = []
        for row, col in self.random.sample(inner, min(len(inner), 6)):
            if all(max(abs(row - r), abs(col - c)) > 1 for r, c in bars):
                bars.append((row, col))
        self.lists["bar"] = [self.at((r, c), self.random.choice(((r, c + 1), (r - 1, c))))
                             for r, c in sorted(bars)]

    def add_timers(self) -> None:
        cells = self.take(self.random.randint(1, 2))
        self.put("tool", cells, str(self.dialect.countdown))
        self.put("timer", cells, str(self.random.randint(6, 30)))

    def add_tools(self) -> None:
        self.put("tool", self.take(1), self.random.choice(("1", "2", "4", "5", "6", "9")))

    def add_radio(self) -> None:
        self.top += ["[radio]", ",".join([str(100 // self.colors)] * self.colors), "[radio]"]
        for name, value in (("need", 10), ("tool", 4), ("color", 2), ("price", 90)):
            self.top += [f"[magic_charge_{name}]", str(value), f"[magic_charge_{name}]"]

    def grid_lines(self, name: str) -> list[str]:
        values, blank = self.grids[name], BLANKS.get(name, "0")
        return [("" if name in PACKED else ",").join(values.get((r, c), blank) for c in range(self.cols))
                for r in reversed(range(self.rows))]

    def screen_lines(self) -> list[str]:
        lines = ["[screen]"]
        sections = {name: self.grid_lines(name) for name in self.grids if self.grids[name]}
        for name, body in {"map": sections["map"], **self.lists, **sections}.items():
            lines += [f"[{name}]", *body, f"[{name}]"] if body else []
        return lines + ["[screen]"]

    def text(self) -> str:
        dialect = self.dialect
        values = (self.rows, self.cols, self.colors, self.steps, 0)
        goals = [dialect.goal_line.format(name=dialect.goal_names.get(kind, kind), count=count)
                 for kind, count in self.goals.items()]
        config = [f"{key}={value}" for key, value in zip(dialect.keys, values)]
        return "\n".join(["[config]", *config, "[config]", "[target]", *goals, "[target]",
                          *self.top, *self.screen_lines(), ""])


def typical(seed: int, dialect: Dialect | None = None, featured: int = 1) -> Level:
    """Two or three common mechanics, and some of portals, bars and timers."""
    choice = random.Random(-seed - 1)
    mechanics = choice.sample(COMMON, choice.randint(2, 3)) + choice.sample(FEATURED, featured)
    return Level(seed, tuple(mechanics), dialect)
