// Draws one board, with a legend whose entries switch their layers off and on.

const RULER = 22;

class Board {
  // `onChoose` is called with a cell that is clicked, or on which Enter is pressed.
  constructor(screen, onChoose = () => {}) {
    this.screen = screen;
    this.onChoose = onChoose;
    this.legend = new Map();
    this.layers = new Map();
    this.contents = new Map();
    this.portals = [];
    this.lights = svg("g", { class: "overlay" });
    this.pointer = svg("g", { class: "overlay" });
    this.caption = html("p", { class: "caption", role: "status" });
    this.key = html("p", { class: "caption shaded-key", hidden: true });
    const viewBox = `${-RULER} ${-RULER} ${screen.cols * CELL + RULER + 6} ${screen.rows * CELL + RULER + 6}`;
    this.node = svg("svg", { viewBox, class: "board", role: "img", tabindex: 0, "aria-label": _("board"), onkeydown: (event) => this.press(event) });
    this.drawCells();
    this.drawContents();
    this.drawLists();
    this.node.append(this.lights, this.pointer, ...this.everyCell().map((cell) => this.target(cell)));
  }

  corner({ row, col }) {
    return [col * CELL, (this.screen.rows - 1 - row) * CELL];
  }

  centre(cell) {
    return this.corner(cell).map((position) => position + CELL / 2);
  }

  everyCell() {
    const { rows, cols } = this.screen;
    return Array.from({ length: rows * cols }, (unused, i) => ({ row: Math.floor(i / cols), col: i % cols }));
  }

  playable() {
    const holes = new Set(this.screen.holes.map(cellKey));
    return this.everyCell().filter((cell) => !holes.has(cellKey(cell)));
  }

  square(cell, style, inset) {
    return fill(tile(style, inset, 4), { transform: `translate(${this.corner(cell)})` }, []);
  }

  note(cell, words) {
    this.contents.set(cellKey(cell), [...(this.contents.get(cellKey(cell)) || []), words]);
  }

  // All that the legend calls by one title is one layer.
  addToLayer(title, node, sample) {
    if (!this.layers.has(title)) {
      this.layers.set(title, this.node.appendChild(svg("g", {})));
      this.legend.set(title, sample());
    }
    this.layers.get(title).append(node);
  }

  place(cell, make, makeSample = make, covered = [cell]) {
    const { title, words, nodes } = make();
    this.addToLayer(title, svg("g", { transform: `translate(${this.corner(cell)})` }, nodes), () => makeSample().nodes);
    for (const one of covered) this.note(one, words || title);
  }

  drawCells() {
    const { rows, cols, fromTop } = this.screen;
    const ruler = (number, x, y) => this.node.append(svg("text", { x, y, class: "ruler" }, String(number)));
    for (let col = 0; col < cols; col++) ruler(col, (col + 0.5) * CELL, -RULER / 2 - 2);
    for (let line = 0; line < rows; line++) ruler(fromTop ? line : rows - 1 - line, -RULER / 2, (line + 0.5) * CELL);
    for (const cell of this.playable()) this.node.append(this.square(cell, (cell.row + cell.col) % 2 ? "cell alt" : "cell", 0.5));
    for (const cell of this.screen.holes) this.note(cell, _("a hole"));
  }

  drawLayer(name, skipped = () => false) {
    for (const cell of this.screen.grids.get(name) || []) if (!skipped(cell)) this.place(cell, () => sprite(name, cell.value));
  }

  footprint(piece) {
    return this.everyCell().filter(({ row, col }) => row >= piece.row && row < piece.row + piece.height && col >= piece.col && col < piece.col + piece.width);
  }

  drawLargePieces(pieces) {
    for (const piece of pieces) {
      const top = { row: piece.row + piece.height - 1, col: piece.col };
      this.place(top, () => largeSprite(piece), () => largeSprite({ ...piece, width: 1, height: 1 }), this.footprint(piece));
    }
  }

  drawContents() {
    const grids = [...this.screen.grids.keys()];
    const ground = ["carpet", "ice"].flatMap((look) => grids.filter((name) => lookOf(name) === look));
    const replacing = grids.filter((name) => catalogue.sections[name].replaces);
    const bears = this.screen.pieces.filter((piece) => lookOf(piece.section) === "bear");
    const solid = this.screen.pieces.filter((piece) => !bears.includes(piece));
    const taken = ["symbol", ...replacing].flatMap((name) => this.screen.grids.get(name) || []).concat(solid.flatMap((piece) => this.footprint(piece)));
    const takenKeys = new Set(taken.map(cellKey));
    const random = () => ({ title: _("random piece"), nodes: [svg("circle", { cx: 20, cy: 20, r: 6, class: "random" })] });
    for (const name of ground) this.drawLayer(name);
    for (const cell of this.playable()) if (!takenKeys.has(cellKey(cell))) this.place(cell, random);
    this.drawLargePieces(solid);
    this.drawLayer("symbol", (cell) => symbolNamed(cell.value).look === "cake");
    for (const name of replacing) this.drawLayer(name);
    this.drawLargePieces(bears); // They are outlines on top, or nothing would show of them.
    for (const name of grids) if (![...ground, "symbol", ...replacing].includes(name)) this.drawLayer(name);
  }

  drawBar(name, [a, b]) {
    const [[x1, y1], [x2, y2]] = [this.centre(a), this.centre(b)];
    const [x, y, dx, dy] = [(x1 + x2) / 2, (y1 + y2) / 2, (y2 - y1) * 0.45, (x2 - x1) * 0.45];
    const { title } = catalogue.sections[name];
    this.addToLayer(title, svg("path", { d: `M${x - dx} ${y - dy}L${x + dx} ${y + dy}`, class: "bar" }), () => [svg("path", { d: "M4 20h32", class: "bar" })]);
    this.note(a, title);
    this.note(b, title);
  }

  drawPortal([exit, entrance]) {
    const number = this.portals.push({ exit, entrance });
    this.place(entrance, () => ({ title: _("portal entrance"), words: _("entrance of portal %s", number), nodes: portalEnd(number, true) }));
    this.place(exit, () => ({ title: _("portal exit"), words: _("exit of portal %s", number), nodes: portalEnd(number, false) }));
  }

  drawLists() {
    const { lists, cols } = this.screen;
    // With no [new], each column is fed at its highest playable cell.
    const tops = new Array(cols);
    if (!lists.has("new")) for (const cell of this.playable()) tops[cell.col] = cell;
    tops.forEach((cell) => this.place(cell, () => sprite("new", "")));
    for (const [name, entries] of lists) {
      for (const entry of entries) {
        if (lookOf(name) === "bar") this.drawBar(name, entry);
        else if (lookOf(name) === "portal") this.drawPortal(entry);
        else for (const cell of entry) this.place(cell, () => sprite(name, ""));
      }
    }
  }

  describe(cell) {
    const row = this.screen.fromTop ? this.screen.rows - 1 - cell.row : cell.row;
    return _("row %s, column %s: %s", row, cell.col, (this.contents.get(cellKey(cell)) || []).join(_(", ")));
  }

  target(cell) {
    const onclick = () => {
      this.point(cell);
      this.onChoose(cell);
    };
    return fill(this.square(cell, "target", 0), { "data-cell": `${cell.row},${cell.col}`, onmouseenter: () => this.point(cell), onclick }, []);
  }

  // Frames one cell, says all that it holds, and joins the ends of its portals. `null` clears that.
  point(cell) {
    this.pointed = cell;
    this.caption.textContent = cell ? this.describe(cell) : "";
    const here = (other) => cell && cellKey(other) === cellKey(cell);
    const pairs = this.portals.filter(({ exit, entrance }) => here(exit) || here(entrance));
    const join = ({ exit, entrance }) => [this.square(exit, "paired", 2), this.square(entrance, "paired", 2), arrow(this.centre(entrance), this.centre(exit))];
    this.pointer.replaceChildren();
    fill(this.pointer, {}, [pairs.map(join), cell && this.square(cell, "pointed", 1)]);
  }

  press(event) {
    const step = { ArrowUp: [1, 0], ArrowDown: [-1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
    const { row, col } = this.pointed || { row: 0, col: 0 };
    const within = (number, size) => Math.max(0, Math.min(size - 1, number));
    if (event.key === "Enter") this.onChoose({ row, col });
    if (!step) return;
    event.preventDefault();
    this.point({ row: within(row + step[0], this.screen.rows), col: within(col + step[1], this.screen.cols) });
  }

  // Frames the findings' cells, shades those that explain them, and veils the others.
  light(findings) {
    const cellsOf = (key) => [...new Map(findings.flatMap((finding) => readCells(finding[key] || "", this.screen)).map((cell) => [cellKey(cell), cell])).values()];
    const [cells, shaded] = [cellsOf("cells"), cellsOf("shaded")];
    const clear = new Map([...cells, ...shaded].map((cell) => [cellKey(cell), `M${this.corner(cell)}h${CELL}v${CELL}h${-CELL}z`]));
    const [width, height] = [this.screen.cols * CELL + 8, this.screen.rows * CELL + 8];
    const veil = cells.length > 0 ? [svg("path", { d: `M-4 -4h${width}v${height}h${-width}z${[...clear.values()].join("")}`, class: "veil" })] : [];
    this.lights.replaceChildren(...veil, ...shaded.map((cell) => this.square(cell, "shaded", 1)), ...cells.map((cell) => this.square(cell, "lit-cell", 1.5)));
    this.key.textContent = [...new Set(findings.map((finding) => finding.shadedMeaning).filter(Boolean))].join(_(", "));
    this.key.hidden = shaded.length === 0;
  }

  // Each entry is a row as the level counts it, a column, and a percentage of the bot's games.
  showHeat(entries) {
    const sample = () => [tile("heat", 2, 4)];
    for (const [counted, col, percent] of entries) {
      const cell = { row: this.screen.fromTop ? this.screen.rows - 1 - counted : counted, col };
      this.addToLayer(_("left by the bot"), fill(this.square(cell, "heat", 2), { opacity: 0.15 + percent / 160 }, []), sample);
      this.note(cell, _("left in %s of 100 games", percent));
    }
  }

  // `hidden` is the set of titles that are switched off. It may be shared among boards and redraws.
  legendNode(hidden = new Set()) {
    const entry = ([title, nodes]) => {
      const show = () => {
        this.layers.get(title).setAttribute("display", hidden.has(title) ? "none" : "inline");
        button.setAttribute("aria-pressed", !hidden.has(title));
      };
      const onclick = () => {
        if (!hidden.delete(title)) hidden.add(title);
        show();
      };
      const button = html("button", { class: "plain", title: _("Show or hide this layer"), onclick }, svg("svg", { "aria-hidden": "true" }, nodes), title);
      show();
      return button;
    };
    return oneTabStop(html("div", { class: "legend" }, [...this.legend].map(entry)));
  }

  nodes(hidden) {
    return [this.node, this.caption, this.key, this.legendNode(hidden)];
  }
}

// Each sample fills its box, however small it is on the board. The legends must be on the page.
function fitLegends(container) {
  for (const sample of container.querySelectorAll(".legend svg")) {
    const { x, y, width, height } = sample.getBBox();
    const side = Math.max(width, height, 20) + 4;
    sample.setAttribute("viewBox", `${x + (width - side) / 2} ${y + (height - side) / 2} ${side} ${side}`);
  }
}
