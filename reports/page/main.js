// Puts the page together, and opens the level that the address names.

function openPage() {
  const counts = ruleCounts();
  const uses = mechanicUses();
  const table = new LevelTable(counts, uses);
  const choose = (values) => table.choose(values);
  const leave = () => {
    if (location.hash.startsWith("#level=")) location.replace("#-"); // matches nothing, so the page stays put
  };
  const dialog = html("dialog", { class: "card", onclose: leave });
  const followAddress = () => {
    const path = new URLSearchParams(location.hash.slice(1)).get("level");
    const level = levels.find((candidate) => candidate.path === path);
    if (level) showLevel(dialog, level, table.shown);
    else dialog.close();
  };
  document.title = _("Level audit");
  fill(document.getElementById("app"), {}, [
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
  followAddress();
}

openPage();
