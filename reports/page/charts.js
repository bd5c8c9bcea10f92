// How the game unfolds along the levels. Large corpora are drawn in bins of neighbouring levels.

const MOST_BINS = 320;
const binCount = Math.min(levels.length, MOST_BINS);
const bins = Array.from({ length: binCount }, (unused, i) =>
  levels.slice(Math.floor((i * levels.length) / binCount), Math.floor(((i + 1) * levels.length) / binCount)));

const CHART = { width: 660, height: 100, left: 34, top: 10, bottom: 80 };
const binWidth = (CHART.width - CHART.left) / binCount;
const binX = (i) => CHART.left + (i + 0.5) * binWidth;

function binUnder(event, leftShare) {
  const box = event.currentTarget.getBoundingClientRect();
  const share = ((event.clientX - box.left) / box.width - leftShare) / (1 - leftShare);
  return Math.max(0, Math.min(binCount - 1, Math.floor(share * binCount)));
}

// A bin stands for its level that is furthest from the usual. The mean leaves out what is off the scale.
function summarise(bin, valueOf, usual, top) {
  const points = bin.map((level) => ({ level, value: valueOf(level) })).filter(({ value }) => Number.isFinite(value));
  if (points.length === 0) return null;
  const values = points.map(({ value }) => value);
  const shown = values.filter((value) => value <= top);
  const extreme = points.reduce((a, b) => (Math.abs(b.value - usual) > Math.abs(a.value - usual) ? b : a));
  return { extreme, low: Math.min(...values), high: Math.max(...values), mean: shown.length > 0 ? shown.reduce((a, b) => a + b) / shown.length : top };
}

function levelTicks(y) {
  const places = new Set([0, 0.25, 0.5, 0.75, 1].map((share) => Math.round(share * (binCount - 1))));
  return [...places].map((i) => {
    const isLast = i === binCount - 1;
    const anchor = { [binCount - 1]: "end", 0: "start" }[i] || "middle";
    return svg("text", { x: binX(i), y, "text-anchor": anchor }, shortName(bins[i][isLast ? bins[i].length - 1 : 0]));
  });
}

// The pointer snaps to the most extreme level within a few pixels, since a bin may be narrower than one.
function makeExplorable(chart, caption, ranges, usual) {
  const cursor = chart.appendChild(svg("path", { class: "cursor" }));
  const distance = (i) => Math.abs(ranges[i].extreme.value - usual);
  const filled = ranges.map((range, i) => i).filter((i) => ranges[i]);
  let current = filled[0];
  const point = (i) => {
    current = i;
    cursor.setAttribute("d", `M${binX(i)} 0V${CHART.bottom}`);
    caption.textContent = _("%s: %s", ranges[i].extreme.level.path, ranges[i].extreme.value);
  };
  const follow = (event) => {
    const under = binUnder(event, CHART.left / CHART.width);
    const reach = Math.floor((4 * CHART.width) / chart.getBoundingClientRect().width / binWidth);
    const near = filled.filter((i) => Math.abs(i - under) <= reach);
    const nearest = filled.reduce((a, b) => (Math.abs(b - under) < Math.abs(a - under) ? b : a));
    point(near.reduce((a, b) => (distance(b) > distance(a) ? b : a), nearest));
  };
  const open = () => changeView({ level: ranges[current].extreme.level.path });
  const onkeydown = (event) => {
    const next = filled[filled.indexOf(current) + { ArrowLeft: -1, ArrowRight: 1 }[event.key]];
    if (next !== undefined) point(next);
    if (event.key !== "Enter") return;
    event.preventDefault(); // Otherwise the key would also press the button that gets the focus.
    open();
  };
  const onclick = (event) => {
    follow(event);
    open();
  };
  fill(chart, { tabindex: 0, onmousemove: follow, onclick, onkeydown, onfocus: () => point(current) }, []);
}

// The line is each bin's mean, and the band runs from its lowest to its highest. A triangle marks an outlier.
function lineChart(id, title, valueOf) {
  const values = levels.map(valueOf).filter(Number.isFinite).sort((a, b) => a - b);
  if (!values.some(Boolean)) return null;
  const usual = values[Math.floor(values.length / 2)];
  const fence = 2.5 * values[Math.floor((values.length - 1) * 0.9)] || Infinity;
  const top = values.filter((value) => value <= fence).pop();
  const ranges = bins.map((bin) => summarise(bin, valueOf, usual, top));
  const y = (value) => CHART.bottom - Math.min(1, value / top) * (CHART.bottom - CHART.top);
  const path = (style, part) => svg("path", { class: style, d: ranges.map((range, i) => (range ? part(range, i) : "")).join("") });
  const scale = [0, top].map((value) => [
    svg("path", { d: `M${CHART.left} ${y(value)}H${CHART.width}`, class: "axis" }),
    svg("text", { x: CHART.left - 5, y: y(value) + 4, "text-anchor": "end", class: "scale" }, String(value)),
  ]);
  const chart = svg("svg", { id: `chart-${id}`, viewBox: `0 0 ${CHART.width} ${CHART.height}`, class: "chart", role: "img", "aria-label": title }, scale,
    path("band", (range, i) => `M${binX(i) - binWidth / 2} ${y(range.high)}h${binWidth}V${y(range.low)}h${-binWidth}z`),
    path("curve", (range, i) => `${ranges[i - 1] ? "L" : "M"}${binX(i)} ${y(range.mean)}h0`),
    path("outlier", (range, i) => (range.high > top ? `M${binX(i)} 0l5 9h-10z` : "")), levelTicks(CHART.height - 5));
  const caption = html("span", { class: "pointed-level", role: "status" });
  makeExplorable(chart, caption, ranges, usual);
  return [html("h3", {}, title, caption), chart];
}

// A level without a limit, or whose goals the bot seldom meets, leaves a gap.
function neededShare(level) {
  return Math.round((100 * (level.games?.median ?? NaN)) / (level.games?.steps || NaN));
}

function chartsCard() {
  const chartOf = (name, title) => lineChart(name, title, (level) => figure(level, name) || NaN);
  return html("section", { class: "card", id: "charts" },
    html("h2", {}, _("Along the level numbers")),
    chartOf("steps", _("Step limit")) || chartOf("time", _("Time limit")),
    lineChart("needed", _("Steps that the bot needs, in percent of the limit"), neededShare),
    chartOf("goal_a_step", _("Goal size a step, without the score")),
    lineChart("mechanics", _("Mechanics a level"), (level) => level.mechanics.length),
    chartOf("colors", _("Colours")),
    chartOf("cells", _("Board size, in playable cells")));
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

function mechanicStrip({ column, byBin }) {
  const bars = byBin.map((number, i) => (number ? `M${i} 1h1v${-Math.max(0.2, number / bins[i].length)}h-1z` : "")).join("");
  const tip = svg("title", {});
  const levelUnder = (event) => {
    const under = binUnder(event, 0);
    const nearest = byBin.reduce((best, number, i) => (number > 0 && Math.abs(i - under) < Math.abs(best - under) ? i : best), Infinity);
    return bins[nearest].find((level) => level.mechanics.includes(column));
  };
  return svg("svg", {
    viewBox: `0 0 ${binCount} 1`, preserveAspectRatio: "none", class: "chart strip",
    onmousemove: (event) => tip.replaceChildren(levelUnder(event).path), onclick: (event) => changeView({ level: levelUnder(event).path }),
  }, tip, svg("path", { d: bars }));
}

function mechanicsCard(uses, onChoose) {
  const row = (use) => [
    html("button", { class: "plain", onclick: () => onChoose({ has: use.column.name }) }, use.column.title),
    mechanicStrip(use),
    linkToLevel(use.first.path, shortName(use.first), { class: "number", title: use.first.path }),
    html("span", { class: "number" }, count(use.total)),
  ];
  const heads = [_("Mechanic"), _("Where it is used"), _("First in"), _("Levels")].map((text) => html("h3", {}, text));
  return uses.length > 0 && html("section", { class: "card", id: "mechanics" },
    html("h2", {}, _("Mechanics, in the order in which they appear")), oneTabStop(html("div", { class: "strips scroll" }, heads, uses.map(row))));
}
