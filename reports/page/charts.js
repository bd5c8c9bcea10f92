// How the game unfolds along the levels. Large corpora are drawn in bins of neighbouring levels.

const MOST_BINS = 320;
const binCount = Math.min(levels.length, MOST_BINS);
const bins = Array.from({ length: binCount }, (unused, i) =>
  levels.slice(Math.floor((i * levels.length) / binCount), Math.floor(((i + 1) * levels.length) / binCount)));

function openLevelUnder(event, leftShare) {
  const box = event.currentTarget.getBoundingClientRect();
  const share = ((event.clientX - box.left) / box.width - leftShare) / (1 - leftShare);
  location.hash = levelLink(levels[Math.max(0, Math.min(levels.length - 1, Math.floor(share * levels.length)))]);
}

function binRange(bin, figure) {
  const values = bin.map((level) => level.figures[figure]).filter((value) => value > 0);
  if (values.length === 0) return null;
  const [low, high] = [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
  return { low, high, mean: values.reduce((a, b) => a + b) / values.length };
}

function levelTicks(x, y) {
  const places = new Set([0, 0.25, 0.5, 0.75, 1].map((share) => Math.round(share * (binCount - 1))));
  return [...places].map((i) => {
    const isLast = i === binCount - 1;
    const level = bins[i][isLast ? bins[i].length - 1 : 0];
    return svg("text", { x: x(i), y, "text-anchor": i === 0 ? "start" : isLast ? "end" : "middle" }, shortName(level));
  });
}

// The line is each bin's mean, and the band runs from its lowest to its highest.
function lineChart(title, figure) {
  const [width, height, left, top, bottom] = [660, 100, 34, 8, 80];
  const ranges = bins.map((bin) => binRange(bin, figure));
  if (!ranges.some(Boolean)) return null;
  const highest = Math.max(...ranges.map((range) => (range ? range.high : 0)));
  const step = (width - left) / binCount;
  const x = (i) => left + (i + 0.5) * step;
  const y = (value) => bottom - (value / highest) * (bottom - top);
  const band = ranges.map((range, i) => (range ? `M${x(i) - step / 2} ${y(range.high)}h${step}V${y(range.low)}h${-step}z` : ""));
  const curve = ranges.map((range, i) => (range ? `${ranges[i - 1] ? "L" : "M"}${x(i)} ${y(range.mean)}h0` : ""));
  const scale = [0, highest].map((value) => [
    svg("path", { d: `M${left} ${y(value)}H${width}`, class: "axis" }),
    svg("text", { x: left - 5, y: y(value) + 4, "text-anchor": "end" }, String(value)),
  ]);
  const attributes = { viewBox: `0 0 ${width} ${height}`, class: "chart", role: "img", "aria-label": title, onclick: (event) => openLevelUnder(event, left / width) };
  return [
    html("h3", {}, title),
    svg("svg", attributes, scale, svg("path", { d: band.join(""), class: "band" }), svg("path", { d: curve.join(""), class: "curve" }), levelTicks(x, height - 5)),
  ];
}

function chartsCard() {
  return html("section", { class: "card", id: "charts" },
    html("h2", {}, _("Along the level numbers")),
    lineChart(_("Step limit"), FIGURE.steps) || lineChart(_("Time limit"), FIGURE.time),
    lineChart(_("Colours"), FIGURE.colors),
    lineChart(_("Board size, in playable cells"), FIGURE.cells));
}

// The mechanics in the order in which they first appear, with their levels in each bin.
function mechanicUses() {
  const uses = new Map();
  bins.forEach((bin, i) => bin.forEach((level) => level.mechanics.forEach((column) => {
    if (!uses.has(column)) uses.set(column, { column, first: level, total: 0, byBin: new Array(binCount).fill(0) });
    uses.get(column).total++;
    uses.get(column).byBin[i]++;
  })));
  return [...uses.values()];
}

function mechanicsCard(uses, onChoose) {
  const row = ({ column, first, total, byBin }) => {
    const bars = byBin.map((number, i) => (number ? `M${i} 1h1v${-Math.max(0.2, number / bins[i].length)}h-1z` : "")).join("");
    const attributes = { viewBox: `0 0 ${binCount} 1`, preserveAspectRatio: "none", class: "chart strip", onclick: (event) => openLevelUnder(event, 0) };
    return [
      html("button", { class: "plain", onclick: () => onChoose({ mechanic: String(column) }) }, audit.columns[column][1]),
      svg("svg", attributes, svg("path", { d: bars })),
      html("a", { href: levelLink(first), class: "number", title: first.path }, shortName(first)),
      html("span", { class: "number" }, count(total)),
    ];
  };
  const heads = [_("Mechanic"), _("Where it is used"), _("First in"), _("Levels")].map((text) => html("h3", {}, text));
  return uses.length > 0 && html("section", { class: "card", id: "mechanics" },
    html("h2", {}, _("Mechanics, in the order in which they appear")), html("div", { class: "strips scroll" }, heads, uses.map(row)));
}
