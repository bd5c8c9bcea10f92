// One level: its boards, its findings and its text. It is drawn only when it is opened.

function sourceLines(level) {
  if (typeof level.source !== "string") return chunks(level.source, 2);
  return level.source.replace(/(\r\n|\r|\n)$/, "").split(/\r\n|\r|\n/).map((text, i) => [i + 1, text]);
}

function lightSource(node, level, finding) {
  const row = ([number, text]) => {
    const lit = Boolean(finding) && number === finding.line;
    const characters = [...text];
    const [from, to] = lit ? [finding.column - 1, finding.column - 1 + finding.length] : [0, 0];
    const part = (start, end) => characters.slice(start, end).join("");
    return html("div", { class: lit && "lit" }, html("span", {}, String(number)), part(0, from), to > from && html("mark", {}, part(from, to)), part(to));
  };
  node.replaceChildren(...sourceLines(level).map(row));
  node.hidden = !node.firstChild;
  const lit = node.querySelector(".lit");
  if (lit) node.scrollTop = lit.offsetTop - node.clientHeight / 2;
}

function findingNode(finding, onclick) {
  const { style, sign, name } = SEVERITIES[finding.severity];
  const [rule, , why] = audit.rules[finding.rule];
  const tags = [finding.isNew > 0 && _("new"), finding.known > 0 && _("in the baseline")];
  return html("button", { class: "finding", "aria-pressed": "false", onclick },
    html("span", {}, html("b", { class: style }, `${sign} ${name}`), html("span", { class: "mono soft" }, rule),
      tags.map((text) => text && html("span", { class: "tag" }, text))),
    html("span", {}, finding.message),
    finding.reason && html("span", { class: "advice" }, html("b", {}, _("Accepted because: ")), finding.reason),
    html("span", { class: "advice" }, html("b", {}, _("What to do: ")), audit.help[finding.help]),
    html("span", { class: "advice soft" }, why));
}

function levelHead(level, shown) {
  const place = shown.indexOf(level);
  const go = (text, other) => html("button", { class: "control", disabled: !other, onclick: () => location.replace(levelLink(other)) }, text);
  const facts = [FIGURE.colors, FIGURE.steps, FIGURE.time].filter((figure) => level.figures[figure] > 0)
    .map((figure) => `${audit.columns[figure][1]} ${level.figures[figure]}`);
  return html("div", { class: "detail-head" },
    html("div", {}, html("h2", {}, level.path), html("span", { class: "soft" }, [...facts, level.goals && _("goals: %s", level.goals)].filter(Boolean).join(" · "))),
    go(_("Previous"), place > 0 && shown[place - 1]), go(_("Next"), place >= 0 && shown[place + 1]),
    html("button", { class: "control", id: "close", autofocus: true, onclick: (event) => event.target.closest("dialog").close() }, _("Close")));
}

function showLevel(dialog, level, shown) {
  const boards = level.screens.map((raw) => new Board(readScreen(raw)));
  const source = html("div", { class: "source", tabindex: 0 });
  let chosen = null;
  const choose = (finding) => {
    chosen = finding === chosen ? null : finding;
    buttons.forEach((button, i) => button.setAttribute("aria-pressed", level.findings[i] === chosen));
    boards.forEach((board, i) => board.light(chosen && chosen.screen === i ? readCells(chosen.cells, board.screen) : []));
    if (chosen && boards.length > 1 && boards[chosen.screen]) boards[chosen.screen].node.scrollIntoView({ block: "nearest" });
    lightSource(source, level, chosen);
  };
  const buttons = level.findings.map((finding) => findingNode(finding, () => choose(finding)));
  const pictures = boards.map((board, i) => [boards.length > 1 && html("h3", {}, _("Screen %s", i)), board.node, board.legendNode()]);
  dialog.replaceChildren(levelHead(level, shown), html("div", { class: "detail-body" },
    html("div", {}, boards.length > 0 ? pictures : html("p", { class: "soft" }, _("This file has no board that can be drawn."))),
    html("div", {}, html("div", { class: "findings" }, buttons.length > 0 ? buttons : html("p", { class: "good" }, "✓ " + _("No findings."))), source)));
  if (!dialog.open) dialog.showModal();
  fitLegends(dialog);
  choose(level.worst > NOTE ? level.findings.find((finding) => finding.severity === level.worst) : null);
}
