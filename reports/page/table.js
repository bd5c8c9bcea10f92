// The list of levels. Only one page of rows is ever in the document.

const PAGE_SIZE = 50;

const STATUSES = {
  error: [_("with errors"), (level) => level.counts[ERROR] > 0],
  warning: [_("with warnings"), (level) => level.counts[WARNING] > 0],
  note: [_("with notes"), (level) => level.counts[NOTE] > 0],
  passed: [_("passed"), (level) => level.worst < ERROR],
  clean: [_("clean"), (level) => level.worst === 0],
  ...(audit.previous && { new: [_("with new findings"), (level) => level.findings.some((finding) => finding.isNew)] }),
};

const figureText = (level, figure) => (level.figures[figure] > 0 ? String(level.figures[figure]) : level.figures[figure] < 0 ? "?" : "–");

function statusNodes(level) {
  const one = (severity, text) => html("span", { class: SEVERITIES[severity].style, title: SEVERITIES[severity].name }, `${SEVERITIES[severity].sign} ${text} `);
  if (level.worst === 0) return one(0, SEVERITIES[0].name);
  return [ERROR, WARNING, NOTE].map((severity) => level.counts[severity] > 0 && one(severity, level.counts[severity]));
}

const figureColumn = (title, figure) => ({ title, style: "number", key: (level) => level.figures[figure], cell: (level) => figureText(level, figure) });

const COLUMNS = [
  { title: _("Level"), key: (level) => level.index, cell: (level) => html("a", { href: levelLink(level) }, level.path) },
  { title: _("Findings"), style: "status", key: ({ counts }) => -(counts[ERROR] * 1e8 + counts[WARNING] * 1e4 + counts[NOTE]), cell: statusNodes },
  { title: _("Size"), key: (level) => level.figures[FIGURE.cells], cell: (level) => `${figureText(level, FIGURE.rows)}×${figureText(level, FIGURE.cols)}` },
  figureColumn(_("Colours"), FIGURE.colors),
  figureColumn(_("Steps"), FIGURE.steps),
  figureColumn(_("Time"), FIGURE.time),
  { title: _("Goals"), key: (level) => level.goals, cell: (level) => level.goals },
  { title: _("Mechanics"), style: "soft", key: (level) => level.mechanics.length, cell: (level) => level.mechanics.map((column) => audit.columns[column][1]).join(" · ") },
];

class LevelTable {
  constructor(counts, uses) {
    const choices = (id, all, options) => html("select", { id, class: "control", "aria-label": all, onchange: () => this.refresh() },
      [["", all], ...options].map(([value, text]) => html("option", { value }, text)));
    this.filters = {
      search: html("input", { id: "search", type: "search", class: "control", placeholder: _("Search names, goals and findings"), oninput: () => this.refresh() }),
      status: choices("status", _("Any severity"), Object.entries(STATUSES).map(([value, [text]]) => [value, text])),
      rule: choices("rule", _("Any rule"), counts.map(({ rule }) => [rule, audit.rules[rule][0]])),
      mechanic: choices("mechanic", _("Any mechanic"), uses.map(({ column }) => [column, audit.columns[column][1]])),
    };
    this.order = { column: COLUMNS[0], sign: 1 };
    this.table = html("table", {});
    this.pager = html("div", { class: "pager" });
    this.node = html("section", { class: "card", id: "levels" }, html("h2", {}, _("Levels")),
      html("div", { class: "filters" }, Object.values(this.filters)), html("div", { class: "wide" }, this.table), this.pager);
    this.refresh();
  }

  choose(values) {
    for (const [name, control] of Object.entries(this.filters)) control.value = values[name] || "";
    this.refresh();
    this.node.scrollIntoView();
  }

  refresh() {
    const [search, status, rule, mechanic] = Object.values(this.filters).map((control) => control.value.trim().toLowerCase());
    const has = (text) => text.toLowerCase().includes(search);
    const { column, sign } = this.order;
    this.shown = levels.filter((level) =>
      (!status || STATUSES[status][1](level)) &&
      (!rule || level.findings.some((finding) => finding.rule === Number(rule))) &&
      (!mechanic || level.mechanics.includes(Number(mechanic))) &&
      (!search || has(level.path) || has(level.goals) || level.findings.some((finding) => has(finding.message) || has(audit.rules[finding.rule][0]))));
    this.shown.sort((a, b) => sign * ((column.key(a) > column.key(b)) - (column.key(a) < column.key(b))));
    this.showPage(0);
  }

  head(column) {
    const sign = this.order.column === column ? this.order.sign : 0;
    const sort = () => {
      this.order = { column, sign: sign > 0 ? -1 : 1 };
      this.refresh();
      this.table.querySelector("[aria-sort] button").focus();
    };
    return html("th", { class: column.style, "aria-sort": sign !== 0 && (sign > 0 ? "ascending" : "descending") },
      html("button", { class: "plain", onclick: sort }, column.title, [" ↓", "", " ↑"][sign + 1]));
  }

  showPage(first) {
    const page = this.shown.slice(first, first + PAGE_SIZE);
    const row = (level) => html("tr", {}, COLUMNS.map((column) => html("td", { class: column.style }, column.cell(level))));
    const turn = (text, to) => html("button", { class: "control", disabled: to < 0 || to >= this.shown.length, onclick: () => this.showPage(to) }, text);
    const range = page.length > 0 ? _("%s to %s of %s", count(first + 1), count(first + page.length), count(this.shown.length)) : _("No level matches.");
    this.table.replaceChildren(html("thead", {}, html("tr", {}, COLUMNS.map((column) => this.head(column)))), html("tbody", {}, page.map(row)));
    this.pager.replaceChildren(html("span", { class: "soft", role: "status" }, range), turn(_("Previous"), first - PAGE_SIZE), turn(_("Next"), first + PAGE_SIZE));
  }
}
