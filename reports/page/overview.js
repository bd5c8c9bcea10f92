// The totals. Choosing one filters the table.

function ruleCounts() {
  const byRule = new Map();
  for (const level of levels) {
    for (const { rule, severity } of level.findings) {
      if (!byRule.has(rule)) byRule.set(rule, { rule, severity, findings: 0 });
      const entry = byRule.get(rule);
      entry.severity = Math.max(entry.severity, severity);
      entry.findings++;
    }
  }
  return [...byRule.values()].sort((a, b) => b.severity - a.severity || b.findings - a.findings);
}

function tiles(onChoose) {
  const total = (severity) => levels.reduce((sum, level) => sum + level.counts[severity], 0);
  const failed = levels.filter((level) => level.worst === ERROR).length;
  const one = (id, number, title, { sign, style }, status) =>
    html(status ? "button" : "div", { id, class: "card tile", onclick: () => status && onChoose({ status }) },
      html("b", { class: number > 0 && style }, count(number)), html("span", { class: "soft" }, `${sign} ${title}`));
  return html("section", { class: "tiles" },
    one("passed", levels.length - failed, _("levels passed"), SEVERITIES[0], "passed"),
    one("failed", failed, _("levels failed"), SEVERITIES[ERROR], "error"),
    one("errors", total(ERROR), _("errors"), SEVERITIES[ERROR], "error"),
    one("warnings", total(WARNING), _("warnings"), SEVERITIES[WARNING], "warning"),
    one("notes", total(NOTE), _("notes"), SEVERITIES[NOTE], "note"),
    one("unchecked", audit.uncheckedGoals, _("goals unchecked"), { sign: "?", style: "soft" }));
}

function rulesCard(counts, onChoose) {
  const most = Math.max(...counts.map((entry) => entry.findings));
  const row = ({ rule, severity, findings }) => {
    const [name, summary] = audit.rules[rule];
    const { style, sign, name: severityName } = SEVERITIES[severity];
    return html("button", { class: `plain rule-row ${style}`, title: summary, onclick: () => onChoose({ rule: String(rule) }) },
      html("span", { "aria-label": severityName }, sign), html("span", { class: "mono" }, name),
      html("span", { class: "meter", style: `width:${(100 * findings) / most}%` }), html("span", { class: "number" }, count(findings)));
  };
  return html("section", { class: "card", id: "rules" }, html("h2", {}, _("Findings by rule")),
    counts.length > 0 ? html("div", { class: "scroll" }, counts.map(row)) : html("p", { class: "good" }, "✓ " + _("No findings.")));
}

function previousCard(onChoose) {
  if (!audit.previous) return null;
  const { list, fixed, gone } = audit.previous;
  const row = ([path, rule, message]) => html("div", {}, path, " ", html("span", { class: "tag" }, rule), " ", html("span", { class: "soft" }, message));
  const showList = (event) => event.target.lastChild.replaceChildren(...(event.target.open ? list.map(row) : []));
  return html("section", { class: "card", id: "previous" }, html("h2", {}, _("Since the previous audit")),
    html("button", { class: "control", onclick: () => onChoose({ status: "new" }) }, _("New findings: %s", count(audit.previous.new))), " ",
    html("span", { class: "soft" }, _("Gone with their levels: %s", count(gone))),
    html("details", { ontoggle: showList }, html("summary", { class: "good" }, _("Fixed: %s", count(fixed))), html("div", { class: "scroll" })));
}
