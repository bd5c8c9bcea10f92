// Which levels a view shows, and in which order.

const STATUSES = new Map([
  ["error", [_("with errors"), (level) => level.counts[ERROR] > 0, (finding) => finding.severity === ERROR]],
  ["warning", [_("with warnings"), (level) => level.counts[WARNING] > 0, (finding) => finding.severity === WARNING]],
  ["note", [_("with notes"), (level) => level.counts[NOTE] > 0, (finding) => finding.severity === NOTE]],
  ["passed", [_("passed"), (level) => level.worst < ERROR]],
  ["clean", [_("clean"), (level) => level.worst === 0]],
  ["unchecked", [_("with unchecked goals"), (level) => level.uncheckedGoals > 0, ({ rule }) => ["goal-unchecked", "goal-not-understood"].includes(rule.name)]],
]);
if (audit.previous) STATUSES.set("new", [_("with new findings"), (level) => level.findings.some((finding) => finding.isNew), (finding) => finding.isNew]);

// Case, spaces and full-width characters do not count in a search.
const folded = (text) => text.normalize("NFKC").toLowerCase().replace(/\s+/g, "");

function searchFor(text) {
  const wanted = folded(text);
  const has = (candidate) => folded(candidate).includes(wanted);
  const named = (things) => new Set(things.filter(({ name, title, otherTitle }) => [name, title, otherTitle].some(has)));
  // A bare number means a level, and not every score or cell that has those digits.
  const number = /^第?(\d+)关?$/.exec(wanted);
  if (number) return { level: (level) => numberInName(level) === Number(number[1]), finding: () => false };

  const [mechanics, rules] = [named(audit.columns), named(audit.rules)];
  const finding = ({ rule, message }) => rules.has(rule) || has(message);
  return { level: (level) => level.mechanics.some((column) => mechanics.has(column)) || has(level.path) || has(level.goals) || level.findings.some(finding), finding };
}

function readRanges(view) {
  return listIn(view.range).map((range) => range.split(":")).filter(([name]) => FIGURES.has(name)).map(([name, low = "", high = ""]) => ({ name, low, high }));
}

function isWithin(level, { name, low, high }) {
  const value = figure(level, name);
  return (low === "" || value >= Number(low)) && (high === "" || value <= Number(high));
}

const SORT_KEYS = new Map([
  ["level", (level) => level.index],
  ["findings", ({ counts }) => -(counts[ERROR] * 1e8 + counts[WARNING] * 1e4 + counts[NOTE])],
  ["goals", (level) => level.goals],
  ...[...FIGURES].map(([name, { of }]) => [name, of]),
]);

// Levels with no limit, or with a figure that cannot be read, come last in either direction.
function sorted(shown, sort) {
  const key = SORT_KEYS.get(sort.replace(/^-/, "")) || SORT_KEYS.get("level");
  const sign = sort.startsWith("-") ? -1 : 1;
  const lacks = (value) => typeof value === "number" && !Number.isFinite(value);
  const compare = ([a], [b]) => lacks(a) - lacks(b) || sign * ((a > b) - (a < b));
  return shown.map((level) => [key(level), level]).sort(compare).map(([, level]) => level);
}

function levelsIn(view) {
  const [search, mechanics, ranges] = [view.q.trim() && searchFor(view.q), listIn(view.has), readRanges(view)];
  const status = STATUSES.get(view.status);
  return sorted(levels.filter((level) =>
    (!status || status[1](level)) &&
    (!view.rule || level.findings.some((finding) => finding.rule.name === view.rule)) &&
    mechanics.every((name) => level.mechanics.some((column) => column.name === name)) &&
    ranges.every((range) => isWithin(level, range)) &&
    (!search || search.level(level))), view.sort);
}

// A level opens at the finding that the list was filtered for, and otherwise at its gravest.
function findingFor(level, view) {
  const tests = [
    view.rule && ((finding) => finding.rule.name === view.rule),
    view.q.trim() && searchFor(view.q).finding,
    STATUSES.has(view.status) && STATUSES.get(view.status)[2],
    (finding) => finding.severity === level.worst && level.worst > NOTE,
  ];
  return tests.filter(Boolean).map((test) => level.findings.find(test)).find(Boolean);
}
