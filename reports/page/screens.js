// Reads the screens that level.c wrote.

const MAX_SIDE = 32;
const cellKey = (cell) => cell.row * MAX_SIDE + cell.col;
const sectionName = (key) => (typeof key === "string" ? key : Object.keys(catalogue.sections).find((name) => catalogue.sections[name].id === key));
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
