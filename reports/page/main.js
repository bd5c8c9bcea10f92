// Puts the page together, and shows what the address says.

function openPage() {
  const counts = ruleCounts();
  const uses = mechanicUses();
  const table = new LevelTable(counts, uses);
  const choose = (values) => table.choose(values);
  const dialog = html("dialog", { class: "card", onclose: () => !dialog.open && readView().level && changeView({ level: "" }, true) });
  const followAddress = () => {
    const view = readView();
    const level = levelAt(view.level);
    table.show(view);
    if (level) showLevel(dialog, level, table.shown, findingFor(level, view));
    else if (view.level) showAbsentLevel(dialog, view.level);
    else dialog.close();
  };
  document.title = _("Level audit");
  fill(document.getElementById("app"), {}, [
    html("button", { id: "skip", class: "control", onclick: () => (table.node.querySelector("tbody a") || table.node).focus() }, _("Go to the list of levels")),
    html("h1", {}, _("Level audit"), html("small", {}, _("levellint · levels: %s", count(levels.length)))),
    audit.problems > 0 && html("p", { class: "card error" }, "✖ " + _("This audit is incomplete. Paths that could not be read: %s", audit.problems)),
    tiles(choose),
    previousCard(choose),
    html("div", { class: "split" }, rulesCard(counts, choose), chartsCard()),
    mechanicsCard(uses, choose),
    table.node,
    dialog,
  ]);
  window.addEventListener("hashchange", followAddress);
  window.addEventListener("viewchange", followAddress);
  followAddress();
  if (VIEW_KEYS.some((key) => key !== "level" && readView()[key])) table.node.scrollIntoView();
}

openPage();
