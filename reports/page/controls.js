// The filters above the list. They show what the address says, and change nothing but the address.

function chooser(id, title, options, onchange) {
  return html("select", { id, class: "control", "aria-label": title, onchange: (event) => onchange(event.target.value) },
    [["", title], ...options].map(([value, text]) => html("option", { value }, text)));
}

const filterBy = (changes, replaces) => changeView({ ...changes, page: "" }, replaces);
const writeRanges = (ranges) => ranges.map(({ name, low, high }) => `${name}:${low}:${high}`).join(",");

class Filters {
  constructor(counts, uses, onSave) {
    const add = (key, item) => filterBy({ [key]: [...listIn(readView()[key]).filter((other) => other.split(":")[0] !== item.split(":")[0]), item].join(",") });
    this.search = html("input", {
      id: "search", type: "search", class: "control", "aria-label": _("Search"), placeholder: _("Search numbers, names, mechanics, goals and findings"),
      oninput: (event) => filterBy({ q: event.target.value }, Boolean(readView().q)),
    });
    this.status = chooser("status", _("Any severity"), [...STATUSES].map(([value, [text]]) => [value, text]), (status) => filterBy({ status }));
    this.rule = chooser("rule", _("Any rule"), counts.map(({ rule }) => [rule.name, rule.title]), (rule) => filterBy({ rule }));
    this.mechanic = chooser("mechanic", _("Add a mechanic"), uses.map(({ column }) => [column.name, column.title]), (name) => name && add("has", name));
    this.range = chooser("range", _("Add a range"), [...FIGURES].map(([name, { title }]) => [name, title]), (name) => name && add("range", `${name}::`));
    this.chips = html("div", { class: "filters" });
    const save = html("button", { id: "save", class: "control", onclick: onSave }, _("Save as CSV"));
    this.nodes = [html("div", { class: "filters" }, this.search, this.status, this.rule, this.mechanic, this.range, save), this.chips];
  }

  chip(title, without, ...inputs) {
    const onclick = () => {
      filterBy(without());
      this.search.focus();
    };
    return html("span", { class: "chip" }, title, inputs, html("button", { class: "plain", "aria-label": _("Remove the filter %s", title), onclick }, "✕"));
  }

  rangeChip({ name }) {
    const ranges = () => readRanges(readView());
    const input = (end, title) => html("input", {
      id: `${end}-${name}`, type: "number", step: "any", class: "control", placeholder: title, "aria-label": `${FIGURES.get(name).title} ${title}`,
      oninput: (event) => filterBy({ range: writeRanges(ranges().map((range) => (range.name === name ? { ...range, [end]: event.target.value } : range))) }, true),
    });
    const without = () => ({ range: writeRanges(ranges().filter((range) => range.name !== name)) });
    return this.chip(FIGURES.get(name).title, without, input("low", _("at least")), input("high", _("at most")));
  }

  mechanicChip(name) {
    const without = () => ({ has: listIn(readView().has).filter((other) => other !== name).join(",") });
    return this.chip(FIGURES.has(name) ? FIGURES.get(name).title : name, without);
  }

  // A control that already shows its value is left alone, since someone may be typing in it.
  show(view) {
    const set = (control, value) => control.value !== value && (control.value = value);
    const ranges = readRanges(view);
    // A link from another audit may name a rule that has no finding here, and must still show its filter.
    if (view.rule && ![...this.rule.options].some((option) => option.value === view.rule)) this.rule.append(html("option", { value: view.rule }, view.rule));
    [[this.search, view.q], [this.status, STATUSES.has(view.status) ? view.status : ""], [this.rule, view.rule], [this.mechanic, ""], [this.range, ""]]
      .forEach(([control, value]) => set(control, value));
    const shape = `${view.has} ${ranges.map(({ name }) => name)}`;
    if (shape !== this.shape) this.chips.replaceChildren(...listIn(view.has).map((name) => this.mechanicChip(name)), ...ranges.map((range) => this.rangeChip(range)));
    this.shape = shape;
    for (const range of ranges) for (const end of ["low", "high"]) set(this.chips.querySelector(`#${CSS.escape(`${end}-${range.name}`)}`), range[end]);
  }
}
