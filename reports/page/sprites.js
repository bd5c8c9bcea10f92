// What each thing on a board looks like. Every kind has its own shape or sign, as well as a colour.

const CELL = 40;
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

const symbolNamed = (value) => (own(catalogue.symbols, value) ? catalogue.symbols[value] : { title: _("undocumented piece") });
const lookOf = (name) => catalogue.sections[name].look;

function symbolSprite(value) {
  if (/^[0-5]$/.test(value)) {
    const shape = svg("path", { d: COLOR_SHAPES[value], fill: COLOR_FILLS[value], class: "piece" });
    return { title: _("colour %s", value), nodes: [shape, label(value, 20, value === "2" ? 23 : 20)] };
  }
  const { look, layers } = symbolNamed(value);
  const title = symbolNamed(value).title;
  if (look === "empty") return { title, nodes: [svg("circle", { cx: 20, cy: 20, r: 10, class: "empty" })] };
  const [color, radius] = SYMBOL_LOOKS[look] || ["#f0f0f5", 3];
  return { title, words: layers > 1 && `${title} ${value}`, nodes: block(color, value, radius) };
}

// What one cell of a section looks like, and what the legend calls it.
function sprite(name, value) {
  const { title, glyph, replaces } = catalogue.sections[name];
  switch (lookOf(name)) {
    case "symbol": return symbolSprite(value);
    case "carpet": return { title, nodes: [tile("carpet", 2, 2)] };
    case "ice": return { title: `${title} ×${value}`, nodes: [tile(value === "1" ? "ice" : "ice thick", value === "1" ? 2 : 3), value > 2 && badge(glyph + value, 10, 33)] };
    case "tool": return { title: catalogue.tools[value] || `${title} ${value}`, nodes: badge(TOOL_SIGNS[value] || glyph + value, 31, 8) };
    case "timer": return { title, words: `${title} ${value}`, nodes: badge(glyph + value, 29, 33) };
    case "spawner": return { title, nodes: [svg("path", { d: "M13 -3h14l-7 9z", class: "spawner" })] };
    case "exit": return { title, nodes: [svg("path", { d: "M13 31l7 4 7-4M13 36l7 4 7-4", class: "exit" })] };
    default: return { title, words: `${title} ${value}`.trim(), nodes: replaces ? block("#a9d6d9", glyph + value, 3) : badge(glyph + value, 9, 8) };
  }
}

function largeSprite({ section, value, width, height }) {
  const [w, h] = [width * CELL, height * CELL];
  const frame = { x: 3, y: 3, width: w - 6, height: h - 6 };
  const { glyph } = catalogue.sections[section];
  if (lookOf(section) === "bear") {
    const ears = [9, w - 9].map((cx) => svg("circle", { cx, cy: 4, r: 4.5, class: "bear ear" }));
    return { title: catalogue.sections[section].title, nodes: [ears, svg("rect", { ...frame, rx: 16, class: "bear" }), badge(glyph + value, w / 2, h - 6)] };
  }
  const isCake = section === "symbol";
  const title = isCake ? symbolNamed(value).title : catalogue.sections[section].title;
  const body = svg("rect", { ...frame, rx: isCake ? 22 : 4, class: "piece", fill: isCake ? "#ffc4d8" : "#a3aabb" });
  const icing = isCake && svg("circle", { cx: w / 2, cy: h / 2, r: w / 3.2, class: "piece", fill: "#fff1f6" });
  return { title, nodes: [body, icing, label(glyph + value, w / 2, h / 2)] };
}

const PORTAL_FILLS = ["#d9b8ff", "#ffd08a", "#9fe0d0", "#ffb3c7", "#b5d4ff", "#e2e68f"];

// An entrance points down into its cell's floor, and an exit hangs from its cell's ceiling.
function portalEnd(number, isEntrance) {
  const shape = isEntrance ? "M10 27h20v8l-10 6-10-6z" : "M10 13h20v-8l-10-6-10 6z";
  return [svg("path", { d: shape, class: "piece", fill: PORTAL_FILLS[(number - 1) % PORTAL_FILLS.length] }), label(String(number), 20, isEntrance ? 33 : 7, true)];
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
