// Reads the audit that reports/page_level.c wrote, and makes elements. Text from files only ever
// becomes a text node.

const audit = JSON.parse(document.getElementById("data").textContent);
const own = (object, key) => Object.prototype.hasOwnProperty.call(object, key);

function _(text, ...values) {
  return (own(audit.texts, text) ? audit.texts[text] : text).replace(/%s/g, () => values.shift());
}

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false && value !== undefined) node.setAttribute(name, value);
  }
  for (const child of children.flat(3)) if (child || child === 0) node.append(child);
  return node;
}

const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
const count = (number) => number.toLocaleString("en");

const [NOTE, WARNING, ERROR] = [1, 2, 3];
const SEVERITIES = [
  { style: "good", sign: "✓", name: _("clean") },
  { style: "note", sign: "●", name: _("note") },
  { style: "warning", sign: "▲", name: _("warning") },
  { style: "error", sign: "✖", name: _("error") },
];
const FIGURE = { rows: 0, cols: 1, colors: 2, steps: 3, time: 4, screens: 5, cells: 6 };
const BASIC_FIGURES = 7;
const MAX_SIDE = 32;

function readFinding([rule, flags, line, column, length, message, help, ...rest]) {
  const reason = flags & 4 ? rest.shift() : "";
  const [screen, cells] = rest;
  return { rule, reason, severity: flags & 3, known: flags & 4, isNew: flags & 8, line, column, length, message, help, screen, cells };
}

function readLevel([path, figures, goals, screens, rawFindings, source], index) {
  const findings = rawFindings.map(readFinding);
  const counts = [0, 0, 0, 0];
  const mechanics = [];
  for (const finding of findings) counts[finding.severity]++;
  for (let i = BASIC_FIGURES; i < figures.length; i += 2) mechanics.push(figures[i]);
  const worst = [ERROR, WARNING, NOTE].find((severity) => counts[severity] > 0) || 0;
  return { index, path, figures, goals, screens, findings, source, counts, worst, mechanics };
}

const levels = audit.levels.map(readLevel);
const sectionNames = Object.keys(audit.sections).filter(Boolean);
const sectionName = (key) => (typeof key === "string" ? key : sectionNames.find((name) => audit.sections[name].id === key));
const levelLink = (level) => "#level=" + encodeURIComponent(level.path);

function numberInName(level) {
  const found = /(\d+)[^\d/]*$/.exec(level.path.replace(/\.[^./]*$/, ""));
  return found ? Number(found[1]) : NaN;
}

// Numbers name the levels if they rise along the list. With several runs of them, files' names do.
const numbersRise = levels.every((level, i) => numberInName(level) >= (i > 0 ? numberInName(levels[i - 1]) : 0));
const shortName = (level) => (numbersRise ? String(numberInName(level)) : level.path.replace(/^.*\/|\.[^./]*$/g, "").slice(0, 18));

const valueText = (value) => (value < 0 ? String.fromCharCode(-value) : String(value));

// Gives {row, col, value} for each filled cell, with row 0 at the bottom.
function readCells(text, screen) {
  const cells = [];
  let place = 0;
  for (const [, sign, number, run] of text.matchAll(/(?:([^(])|\((-?\d+)\))([a-z])?/g)) {
    const length = run ? run.charCodeAt(0) - "a".charCodeAt(0) + 3 : 1;
    for (let i = place; sign !== "." && i < place + length; i++) {
      cells.push({ row: screen.rows - 1 - Math.floor(i / screen.cols), col: i % screen.cols, value: sign || valueText(Number(number)) });
    }
    place += length;
  }
  return cells;
}

function chunks(items, size) {
  return Array.from({ length: items.length / size }, (unused, i) => items.slice(i * size, (i + 1) * size));
}

function readScreen([rows, cols, fromTop, holes, pieces, ...rest]) {
  const screen = { rows, cols, fromTop, grids: new Map(), lists: new Map() };
  screen.holes = readCells(holes, screen);
  screen.pieces = chunks(pieces, 6).map(([section, code, row, col, height, width]) =>
    ({ section: sectionName(section), value: valueText(code), row, col, height, width }));
  for (const [key, content] of chunks(rest, 2)) {
    const name = sectionName(key);
    const cellAt = (index) => ({ row: Math.floor(index / MAX_SIDE), col: index % MAX_SIDE, value: "" });
    if (typeof content === "string") screen.grids.set(name, readCells(content, screen));
    else screen.lists.set(name, chunks(content.slice(1).map(cellAt), content[0]));
  }
  return screen;
}
