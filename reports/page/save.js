// Saves the list of levels as CSV.

// The same guard as in csv_fields.c: text that a spreadsheet would run gets a leading apostrophe.
function csvField(value) {
  if (typeof value === "number") return Number.isNaN(value) ? "" : String(Number.isFinite(value) ? value : 0);
  const text = /^[=+\-@＝＋－＠\t\n\r]/.test(value) ? "'" + value : value;
  return /[",;\r\n]/.test(text) ? `"${text.replace(/"/g, '""')}"` : text;
}

function listAsCsv(shown) {
  const figures = audit.columns.map(({ name }) => name);
  const row = (level) => [level.path, level.counts[ERROR], level.counts[WARNING], level.counts[NOTE], level.goals, ...figures.map((name) => figure(level, name))];
  const rows = [["path", "errors", "warnings", "notes", "goals", ...figures], ...shown.map(row)];
  return "\ufeff" + rows.map((fields) => fields.map(csvField).join(",") + "\n").join("");
}

function saveList(shown) {
  const href = URL.createObjectURL(new Blob([listAsCsv(shown)], { type: "text/csv" }));
  html("a", { href, download: "chosen-levels.csv" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
