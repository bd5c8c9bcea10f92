// One level: its boards, its findings and its text. It is drawn only when it is opened.

function sourceLines(level) {
  if (typeof level.source !== "string") return chunks(level.source, 2);
  return level.source.replace(/(\r\n|\r|\n)$/, "").split(/\r\n|\r|\n/).map((text, i) => [i + 1, text]);
}

function lightSource(node, level, findings) {
  const row = ([number, text]) => {
    const finding = findings.find(({ line }) => line === number);
    const lit = Boolean(finding);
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

// The findings of one rule on one screen are told together.
function groupFindings(findings) {
  const groups = new Map();
  findings.forEach((finding, i) => {
    const key = finding.cells ? [finding.rule.name, finding.screen, finding.severity, finding.known, finding.isNew].join() : i;
    groups.set(key, [...(groups.get(key) || []), finding]);
  });
  return [...groups.values()];
}

function groupNode(group, onclick) {
  const [{ rule, severity, isNew, known, other }] = group;
  const { style, sign, name } = SEVERITIES[severity];
  const distinct = (read) => [...new Set(group.map(read))].filter(Boolean);
  const advice = (heading) => (text) => html("span", { class: "advice" }, html("b", {}, heading), text);
  const tags = [group.length > 1 && `× ${group.length}`, isNew > 0 && _("new"), known > 0 && _("in the baseline")];
  return html("div", {},
    html("button", { class: "finding", "aria-pressed": "false", onclick },
      html("span", {}, html("b", { class: style }, `${sign} ${name}`), " ", html("b", {}, rule.title), html("span", { class: "mono soft" }, rule.name),
        tags.map((text) => text && html("span", { class: "tag" }, text))),
      html("span", {}, group[0].message),
      distinct((finding) => finding.reason).map(advice(_("Accepted because: "))),
      distinct((finding) => audit.help[finding.help]).map(advice(_("What to do: "))),
      html("span", { class: "advice soft" }, rule.why),
      group.slice(1).map(({ message }) => html("span", { class: "advice" }, message))),
    other && html("p", { class: "other-level" }, linkToLevel(other, _("Open %s", other))));
}

function closeButton() {
  return html("button", { class: "control", id: "close", autofocus: true, onclick: (event) => event.target.closest("dialog").close() }, _("Close"));
}

function levelHead(level, shown) {
  const place = shown.indexOf(level);
  const go = (id, text, other) => html("button", { id, class: "control", disabled: !other, onclick: () => changeView({ level: other.path }, true) }, text);
  const facts = ["colors", "steps", "time"].filter((name) => Number.isFinite(figure(level, name))).map((name) => `${FIGURES.get(name).title} ${figure(level, name)}`);
  return html("div", { class: "detail-head" },
    html("div", {}, html("h2", {}, level.path), html("span", { class: "soft" }, [...facts, level.goals && _("goals: %s", level.goals)].filter(Boolean).join(" · "))),
    go("previous-level", _("Previous level"), place > 0 && shown[place - 1]), go("next-level", _("Next level"), place >= 0 && shown[place + 1]), closeButton());
}

function gamesNote({ games }) {
  if (!games) return null;
  const figures = _("The bot won %s of %s games. Its best need %s steps, and the median is %s. This is no pass rate for players.",
    games.wins, games.games, games.best ?? "∞", games.median ?? "∞");
  const text = games.not_played ? _("Not played: %s", games.not_played) : figures;
  return html("p", { id: "games", class: "soft" }, text, " ", games.rough && _("Not modelled: %s", games.rough));
}

// Scrolls only the container, so that the finding's message and Close stay in view.
function scrollWithin(container, node) {
  container.scrollTop += node.getBoundingClientRect().top - container.getBoundingClientRect().top;
}

const hiddenLayers = new Set();

function showLevel(dialog, level, shown, wanted) {
  const boards = level.screens.map((raw) => new Board(readScreen(raw)));
  if (level.games) boards[0]?.showHeat(level.games.cells_left);
  const source = html("div", { class: "source", tabindex: 0 });
  const groups = groupFindings(level.findings);
  let chosen = null;
  const choose = (group) => {
    chosen = group === chosen ? null : group;
    cards.forEach((card, i) => card.firstChild.setAttribute("aria-pressed", groups[i] === chosen));
    boards.forEach((board, i) => board.light((chosen || []).filter((finding) => finding.screen === i)));
    if (chosen && pictures[chosen[0].screen]) scrollWithin(left, pictures[chosen[0].screen]);
    lightSource(source, level, chosen || []);
  };
  const cards = groups.map((group) => groupNode(group, () => choose(group)));
  const pictures = boards.map((board, i) => html("div", {}, boards.length > 1 && html("h3", {}, _("Screen %s", i)), board.nodes(hiddenLayers)));
  const left = html("div", { class: "boards" }, boards.length > 0 ? pictures : html("p", { class: "soft" }, _("This file has no board that can be drawn.")));
  const list = html("div", { class: "findings" }, cards.length > 0 ? cards : html("p", { class: "good" }, "✓ " + _("No findings.")));
  keepingFocus(dialog, () => dialog.replaceChildren(levelHead(level, shown), html("div", { class: "detail-body" }, left, html("div", {}, gamesNote(level), list, source))));
  if (!dialog.open) dialog.showModal();
  fitLegends(dialog);
  choose(groups.find((group) => group.includes(wanted)) || null);
  if (chosen) scrollWithin(list, cards[groups.indexOf(chosen)]);
}

function showAbsentLevel(dialog, path) {
  dialog.replaceChildren(html("div", { class: "detail-head" }, html("div", {}, html("h2", {}, path)), closeButton()),
    html("p", { id: "absent" }, _("This audit has no such level. It may have been renamed or deleted.")));
  if (!dialog.open) dialog.showModal();
}
