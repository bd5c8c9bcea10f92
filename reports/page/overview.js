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
    html("button", { id, class: "card tile", onclick: () => onChoose({ status }) },
      html("b", { class: number > 0 && style }, count(number)), html("span", { class: "soft" }, `${sign} ${title}`));
  return oneTabStop(html("section", { class: "tiles" },
    one("passed", levels.length - failed, _("levels passed"), SEVERITIES[0], "passed"),
    one("failed", failed, _("levels failed"), SEVERITIES[ERROR], "error"),
    one("errors", total(ERROR), _("errors"), SEVERITIES[ERROR], "error"),
    one("warnings", total(WARNING), _("warnings"), SEVERITIES[WARNING], "warning"),
    one("notes", total(NOTE), _("notes"), SEVERITIES[NOTE], "note"),
    one("unchecked", audit.uncheckedGoals, _("goals unchecked"), { sign: "?", style: "soft" }, "unchecked")));
}

// Each severity has a scale of its own, so that a flood of notes does not hide the errors.
function rulesCard(counts, onChoose) {
  const most = (severity) => Math.max(...counts.filter((entry) => entry.severity === severity).map((entry) => entry.findings));
  const row = ({ rule, severity, findings }) => {
    const { style, sign, name } = SEVERITIES[severity];
    return html("button", { class: `plain rule-row ${style}`, title: `${rule.name}: ${rule.summary}`, onclick: () => onChoose({ rule: rule.name }) },
      html("span", { "aria-label": name }, sign), html("span", { class: "rule-title" }, rule.title),
      html("span", { class: "meter", style: `width:${(100 * findings) / most(severity)}%` }), html("span", { class: "number" }, count(findings)));
  };
  return html("section", { class: "card", id: "rules" }, html("h2", {}, _("Findings by rule")),
    counts.length > 0 ? oneTabStop(html("div", { class: "scroll" }, counts.map(row))) : html("p", { class: "good" }, "✓ " + _("No findings.")));
}

// A list may be long, so it is drawn only when it is opened.
function formerFindings(id, title, style, list) {
  const ruleTitle = (name) => (audit.rules.find((rule) => rule.name === name) || { title: name }).title;
  const row = ([path, rule, message]) => html("div", {}, linkToLevel(audit.previous.folder + path, audit.previous.folder + path), " ",
    html("span", { class: "tag" }, ruleTitle(rule)), " ", html("span", { class: "soft" }, message));
  const ontoggle = ({ target }) => target.lastChild.replaceWith(oneTabStop(html("div", { class: "scroll" }, target.open && list.map(row))));
  return html("details", { id, ontoggle }, html("summary", { class: style }, title), html("div", {}));
}

function previousCard(onChoose) {
  if (!audit.previous) return null;
  const { fixed, gone, fixedList, goneList } = audit.previous;
  return html("section", { class: "card", id: "previous" }, html("h2", {}, _("Since the previous audit")),
    html("button", { class: "control", onclick: () => onChoose({ status: "new" }) }, _("New findings: %s", count(audit.previous.new))),
    formerFindings("fixed", _("Fixed: %s", count(fixed)), "good", fixedList),
    formerFindings("gone", _("Gone with their levels: %s", count(gone)), "soft", goneList));
}
