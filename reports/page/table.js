// The list of levels. Only one page of rows is ever in the document.

const PAGE_SIZE = 50;

function figureText(level, name) {
  const value = figure(level, name);
  if (Number.isNaN(value)) return "?";
  return Number.isFinite(value) ? String(value) : "–";
}

function statusNodes(level) {
  const one = (severity, text) => html("span", { class: SEVERITIES[severity].style, title: SEVERITIES[severity].name }, `${SEVERITIES[severity].sign} ${text} `);
  if (level.worst === 0) return one(0, SEVERITIES[0].name);
  return [ERROR, WARNING, NOTE].map((severity) => level.counts[severity] > 0 && one(severity, level.counts[severity]));
}

const figureColumn = (title, name) => ({ title, name, style: "number", cell: (level) => figureText(level, name) });

const COLUMNS = [
  { title: _("Level"), name: "level", cell: (level) => linkToLevel(level.path, level.path) },
  { title: _("Findings"), name: "findings", style: "status", cell: statusNodes },
  { title: _("Size"), name: "cells", cell: (level) => `${figureText(level, "rows")}×${figureText(level, "cols")}` },
  figureColumn(_("Colours"), "colors"),
  figureColumn(_("Steps"), "steps"),
  figureColumn(_("Time"), "time"),
  { title: _("Goals"), name: "goals", cell: (level) => level.goals },
  { title: _("Mechanics"), name: "mechanics", style: "soft", cell: (level) => level.mechanics.map((column) => column.title).join(" · ") },
];

// Redraws a part of the page, and gives the focus back to the control of the same id, or to its neighbour.
function keepingFocus(container, redraw) {
  const id = container.contains(document.activeElement) && document.activeElement.id;
  redraw();
  const control = id && document.getElementById(id);
  if (control) (control.disabled ? control.parentNode.querySelector("button:enabled") || container : control).focus();
}

class LevelTable {
  constructor(counts, uses) {
    this.filters = new Filters(counts, uses, () => saveList(this.shown));
    this.table = html("table", {});
    this.pager = html("div", { class: "pager" });
    this.node = html("section", { class: "card", id: "levels", tabindex: -1 }, html("h2", {}, _("Levels")),
      this.filters.nodes, html("div", { class: "wide" }, this.table), this.pager);
  }

  choose(values) {
    changeView({ ...Object.fromEntries(VIEW_KEYS.map((key) => [key, ""])), ...values });
    this.node.focus();
    this.node.scrollIntoView();
  }

  show(view) {
    // Opening or closing a level leaves the rows, and so the focus, as they are.
    const state = JSON.stringify({ ...view, level: "" });
    this.filters.show(view);
    if (state === this.state) return;
    this.state = state;
    this.shown = levelsIn(view);
    keepingFocus(this.node, () => this.showPage(view));
  }

  head({ name, title, style }, view) {
    const sign = [`-${name}`, null, name].indexOf(view.sort || "level");
    const onclick = () => changeView({ sort: sign === 2 ? `-${name}` : name, page: "" });
    return html("th", { class: style, "aria-sort": ["descending", false, "ascending"][sign] },
      html("button", { id: `sort-${name}`, class: "plain", onclick }, title, [" ↓", "", " ↑"][sign]));
  }

  showPage(view) {
    const pages = Math.max(1, Math.ceil(this.shown.length / PAGE_SIZE));
    const number = Math.max(1, Math.min(pages, Math.floor(Number(view.page)) || 1));
    const first = (number - 1) * PAGE_SIZE;
    const page = this.shown.slice(first, first + PAGE_SIZE);
    const ranged = readRanges(view).filter(({ name }) => !COLUMNS.some((column) => column.name === name));
    const columns = [...COLUMNS, ...ranged.map(({ name }) => figureColumn(FIGURES.get(name).title, name))];
    const row = (level) => html("tr", {}, columns.map((column) => html("td", { class: column.style }, column.cell(level))));
    const turn = (id, text, to) => html("button", { id, class: "control", disabled: to < 1 || to > pages, onclick: () => changeView({ page: to > 1 ? to : "" }) }, text);
    const range = page.length > 0 ? _("%s to %s of %s", count(first + 1), count(first + page.length), count(this.shown.length)) : _("No level matches.");
    this.table.replaceChildren(html("thead", {}, oneTabStop(html("tr", {}, columns.map((column) => this.head(column, view))))), html("tbody", {}, page.map(row)));
    this.pager.replaceChildren(html("span", { class: "soft", role: "status" }, range),
      turn("previous-page", _("Previous page"), number - 1), turn("next-page", _("Next page"), number + 1));
  }
}
