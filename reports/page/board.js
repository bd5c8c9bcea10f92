// Draws one board. Every kind of thing has its own shape or sign, as well as a colour.

const CELL = 40;
const RULER = 22;
const COLOR_FILLS = ["#ff8080", "#ffd34d", "#7fd98a", "#7db8ff", "#d3a2ff", "#ffab5e"];
const COLOR_SHAPES = [
  "M20 7a13 13 0 1 0 .01 0z", "M9 9h22v22H9z", "M20 5l15 27H5z",
  "M20 5l15 15-15 15L5 20z", "M12 7h16l7 13-7 13H12L5 20z", "M20 5l15 11-6 18H11L5 16z",
];
// Each look of a symbol has a fill, and a radius for its corners.
const SYMBOL_LOOKS = {
  stone: ["#b9bfcc", 3], chocolate: ["#c79a76", 3], movable: ["#dccfa8", 9], collectible: ["#9be8c4", 15], ghost: ["#f0f0f5", 15],
};
const TOOL_SIGNS = { 1: "↔", 2: "↕", 4: "✸", 5: "◎", 8: "+5s", 9: "+5" };

const label = (text, x = 20, y = 20, small = text.length > 2) => svg("text", { x, y, class: small && "small" }, text);
const tile = (style, inset, rx = 6) =>
  svg("rect", { x: inset, y: inset, width: CELL - 2 * inset, height: CELL - 2 * inset, rx, class: style });
const block = (color, text, rx) => [fill(tile("piece", 5, rx), { fill: color }, []), label(text)];

function badge(text, x, y) {
  const width = Math.max(12, 6.2 * text.length + 4);
  return [svg("rect", { x: x - width / 2, y: y - 6, width, height: 12, rx: 6, class: "badge" }), label(text, x, y, true)];
}

const symbolNamed = (value) => (own(audit.symbols, value) ? audit.symbols[value] : { title: _("undocumented piece") });
const lookOf = (name) => audit.sections[name].look;

function symbolSprite(value) {
  if (/^[0-5]$/.test(value)) {
    const shape = svg("path", { d: COLOR_SHAPES[value], fill: COLOR_FILLS[value], class: "piece" });
    return { title: _("colour %s", value), nodes: [shape, label(value, 20, value === "2" ? 23 : 20)] };
  }
  const { title, look } = symbolNamed(value);
  if (look === "empty") return { title, nodes: [svg("circle", { cx: 20, cy: 20, r: 10, class: "empty" })] };
  const [color, radius] = SYMBOL_LOOKS[look] || ["#f0f0f5", 3];
  return { title, nodes: block(color, value, radius) };
}

// What one cell of a section looks like, and what the legend calls it.
function sprite(name, value) {
  const { title, glyph, replaces } = audit.sections[name];
  switch (lookOf(name)) {
    case "symbol": return symbolSprite(value);
    case "carpet": return { title, nodes: [tile("carpet", 2, 2)] };
    case "ice": return { title: `${title} ×${value}`, nodes: [tile(value === "1" ? "ice" : "ice thick", value === "1" ? 2 : 3), value > 2 && badge(glyph + value, 10, 33)] };
    case "tool": return { title: audit.tools[value] || `${title} ${value}`, nodes: badge(TOOL_SIGNS[value] || glyph + value, 31, 8) };
    case "timer": return { title, nodes: badge(glyph + value, 29, 33) };
    case "spawner": return { title, nodes: [svg("path", { d: "M13 -3h14l-7 9z", class: "spawner" })] };
    case "exit": return { title, nodes: [svg("path", { d: "M13 31l7 4 7-4M13 36l7 4 7-4", class: "exit" })] };
    default: return { title, nodes: replaces ? block("#a9d6d9", glyph + value, 3) : badge(glyph + value, 9, 8) };
  }
}

function largeSprite({ section, value, width, height }) {
  const [w, h] = [width * CELL, height * CELL];
  const frame = { x: 3, y: 3, width: w - 6, height: h - 6 };
  const { glyph } = audit.sections[section];
  if (lookOf(section) === "bear") {
    const ears = [9, w - 9].map((cx) => svg("circle", { cx, cy: 4, r: 4.5, class: "bear ear" }));
    return { title: audit.sections[section].title, nodes: [ears, svg("rect", { ...frame, rx: 16, class: "bear" }), badge(glyph + value, w / 2, h - 6)] };
  }
  const isCake = section === "symbol";
  const title = isCake ? symbolNamed(value).title : audit.sections[section].title;
  const body = svg("rect", { ...frame, rx: isCake ? 22 : 4, class: "piece", fill: isCake ? "#ffc4d8" : "#a3aabb" });
  const icing = isCake && svg("circle", { cx: w / 2, cy: h / 2, r: w / 3.2, class: "piece", fill: "#fff1f6" });
  return { title, nodes: [body, icing, label(glyph + value, w / 2, h / 2)] };
}

function arrow([x1, y1], [x2, y2]) {
  const [bendX, bendY] = [(x1 + x2) / 2 + (y2 - y1) * 0.2, (y1 + y2) / 2 - (x2 - x1) * 0.2];
  const angle = (Math.atan2(y2 - bendY, x2 - bendX) * 180) / Math.PI;
  return [
    svg("circle", { cx: x1, cy: y1, r: 7, class: "portal" }),
    svg("path", { d: `M${x1} ${y1}Q${bendX} ${bendY} ${x2} ${y2}`, class: "portal", "stroke-dasharray": "6 3" }),
    svg("path", { d: "M4 0l-13 -7v14z", class: "portal-head", transform: `translate(${x2} ${y2}) rotate(${angle})` }),
  ];
}

class Board {
  constructor(screen) {
    this.screen = screen;
    this.legend = new Map();
    this.lights = svg("g", {});
    const viewBox = `${-RULER} ${-RULER} ${screen.cols * CELL + RULER + 6} ${screen.rows * CELL + RULER + 6}`;
    this.node = svg("svg", { viewBox, class: "board", role: "img", "aria-label": _("board") });
    this.drawCells();
    this.drawContents();
    this.drawLists();
    this.node.append(this.lights);
  }

  corner({ row, col }) {
    return [col * CELL, (this.screen.rows - 1 - row) * CELL];
  }

  centre(cell) {
    return this.corner(cell).map((position) => position + CELL / 2);
  }

  place(cell, make, makeSample = make) {
    const { title, nodes } = make();
    if (!this.legend.has(title)) this.legend.set(title, makeSample().nodes);
    this.node.append(svg("g", { transform: `translate(${this.corner(cell)})` }, svg("title", {}, title), nodes));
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

  drawCells() {
    const { rows, cols, fromTop } = this.screen;
    const ruler = (number, x, y) => this.node.append(svg("text", { x, y, class: "ruler" }, String(number)));
    for (let col = 0; col < cols; col++) ruler(col, (col + 0.5) * CELL, -RULER / 2 - 2);
    for (let line = 0; line < rows; line++) ruler(fromTop ? line : rows - 1 - line, -RULER / 2, (line + 0.5) * CELL);
    for (const cell of this.playable()) this.node.append(this.square(cell, (cell.row + cell.col) % 2 ? "cell alt" : "cell", 0.5));
  }

  drawLayer(name, skipped = () => false) {
    for (const cell of this.screen.grids.get(name) || []) if (!skipped(cell)) this.place(cell, () => sprite(name, cell.value));
  }

  drawLargePieces(wanted) {
    for (const piece of this.screen.pieces.filter(wanted)) {
      const top = { row: piece.row + piece.height - 1, col: piece.col };
      this.place(top, () => largeSprite(piece), () => largeSprite({ ...piece, width: 1, height: 1 }));
    }
  }

  drawContents() {
    const grids = [...this.screen.grids.keys()];
    const replacing = grids.filter((name) => audit.sections[name].replaces);
    const taken = new Set(["symbol", ...replacing].flatMap((name) => this.screen.grids.get(name) || []).map(cellKey));
    const random = () => ({ title: _("random piece"), nodes: [svg("circle", { cx: 20, cy: 20, r: 6, class: "random" })] });
    this.drawLayer("footcloth");
    this.drawLayer("jelly");
    for (const cell of this.playable()) if (!taken.has(cellKey(cell))) this.place(cell, random);
    this.drawLargePieces((piece) => lookOf(piece.section) !== "bear");
    this.drawLayer("symbol", (cell) => symbolNamed(cell.value).look === "cake");
    const rest = grids.filter((name) => !["footcloth", "jelly", "symbol", ...replacing].includes(name));
    for (const name of replacing) this.drawLayer(name);
    this.drawLargePieces((piece) => lookOf(piece.section) === "bear"); // as outlines, or nothing would show of them
    for (const name of rest) this.drawLayer(name);
  }

  drawBar([a, b]) {
    const [[x1, y1], [x2, y2]] = [this.centre(a), this.centre(b)];
    const [x, y, dx, dy] = [(x1 + x2) / 2, (y1 + y2) / 2, (y2 - y1) * 0.45, (x2 - x1) * 0.45];
    this.node.append(svg("path", { d: `M${x - dx} ${y - dy}L${x + dx} ${y + dy}`, class: "bar" }));
    this.legend.set(audit.sections.bar.title, [svg("path", { d: "M4 20h32", class: "bar" })]);
  }

  drawLists() {
    const { lists, cols } = this.screen;
    // With no [new], each column is fed at its highest playable cell.
    const tops = new Array(cols);
    if (!lists.has("new")) for (const cell of this.playable()) tops[cell.col] = cell;
    tops.forEach((cell) => this.place(cell, () => sprite("new", "")));
    for (const [name, entries] of lists) {
      for (const entry of entries) {
        if (lookOf(name) === "bar") this.drawBar(entry);
        else if (lookOf(name) === "portal") fill(this.node, {}, arrow(this.centre(entry[1]), this.centre(entry[0])));
        else for (const cell of entry) this.place(cell, () => sprite(name, ""));
      }
    }
    if (lists.has("from")) this.legend.set(_("portal, from entrance to exit"), arrow([8, 26], [34, 14]));
  }

  // Frames the cells and veils the others; no cells leave the board as it is.
  light(cells) {
    const [width, height] = [this.screen.cols * CELL + 8, this.screen.rows * CELL + 8];
    const windows = cells.map((cell) => `M${this.corner(cell)}h${CELL}v${CELL}h${-CELL}z`).join("");
    const veil = cells.length > 0 ? [svg("path", { d: `M-4 -4h${width}v${height}h${-width}z${windows}`, class: "veil" })] : [];
    this.lights.replaceChildren(...veil, ...cells.map((cell) => this.square(cell, "lit-cell", 1.5)));
  }

  legendNode() {
    const entry = ([title, nodes]) => html("span", {}, svg("svg", { "aria-hidden": "true" }, nodes), title);
    return html("div", { class: "legend" }, [...this.legend].map(entry));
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

function cellKey(cell) {
  return cell.row * MAX_SIDE + cell.col;
}
