// Reads the audit that page.c and level.c wrote.

const audit = JSON.parse(document.getElementById("data").textContent);
const catalogue = audit;

const [NOTE, WARNING, ERROR] = [1, 2, 3];
const SEVERITIES = [
  { style: "good", sign: "✓", name: _("clean") },
  { style: "note", sign: "●", name: _("note") },
  { style: "warning", sign: "▲", name: _("warning") },
  { style: "error", sign: "✖", name: _("error") },
];
const BASIC_FIGURES = 7;
const count = (number) => number.toLocaleString("en");

function readFinding([rule, flags, line, column, length, message, help, ...rest]) {
  const [screen, cells] = typeof rest[0] === "number" ? rest.splice(0, 2) : [];
  return { rule: audit.rules[rule], severity: flags & 3, known: flags & 4, isNew: flags & 8, line, column, length, message, help, screen, cells, ...rest[0] };
}

function readLevel([path, figures, goalText, screens, rawFindings, source, uncheckedGoals = 0, games = null], index) {
  const findings = rawFindings.map(readFinding);
  const counts = [0, 0, 0, 0];
  const mechanics = [];
  const plainGoals = [];
  let goalSize = 0;
  for (const finding of findings) counts[finding.severity]++;
  for (let i = BASIC_FIGURES; i < figures.length; i += 2) {
    const column = audit.columns[figures[i]];
    if (column.isGoal) plainGoals.push(`${column.title} x${figures[i + 1]}`);
    if (column.isMechanic) mechanics.push(column);
    else if (column.name !== "goal_score") goalSize += figures[i + 1];
  }
  const goals = goalText || plainGoals.join(_(", "));
  const worst = [ERROR, WARNING, NOTE].find((severity) => counts[severity] > 0) || 0;
  return { index, path, figures, goals, screens, findings, source, counts, worst, mechanics, goalSize, uncheckedGoals, games };
}

const levels = audit.levels.map(readLevel);
const levelAt = (path) => levels.find((level) => level.path === path);

// A figure that could not be read is NaN. A limit of 0 means that there is none, and so is infinite.
function columnValue(level, index) {
  for (let i = BASIC_FIGURES; index >= BASIC_FIGURES && i < level.figures.length; i += 2) if (level.figures[i] === index) return level.figures[i + 1];
  const value = index < BASIC_FIGURES ? level.figures[index] : 0;
  if (value === 0 && ["steps", "time"].includes(audit.columns[index].name)) return Infinity;
  return value < 0 ? NaN : value;
}

function numberInName(level) {
  const found = /(\d+)[^\d\/]*$/.exec(level.path.replace(/\.[^.\/]*$/, "").normalize("NFKC"));
  return found ? Number(found[1]) : NaN;
}

const FIGURES = new Map([
  ["number", { title: _("level number"), of: numberInName }],
  ["mechanics", { title: _("kinds of mechanic"), of: (level) => level.mechanics.length }],
  ["goal_a_step", { title: _("goal size a step"), of: (level) => Math.round((100 * level.goalSize) / FIGURES.get("steps").of(level)) / 100 }],
  ...(levels.some((level) => level.games) ? [["needed", { title: _("steps that the bot needs"), of: (level) => level.games?.median ?? NaN }]] : []),
  ...audit.columns.map(({ name, title, isGoal }, i) => [name, { title: isGoal ? _("goal: %s", title) : title, of: (level) => columnValue(level, i) }]),
]);
const figure = (level, name) => FIGURES.get(name).of(level);

// Numbers name the levels if they rise along the list. With several runs of them, files' names do.
const numbersRise = levels.every((level, i) => numberInName(level) >= (i > 0 ? numberInName(levels[i - 1]) : 0));
const shortName = (level) => (numbersRise ? String(numberInName(level)) : level.path.replace(/^.*\/|\.[^.\/]*$/g, "").slice(0, 18));
