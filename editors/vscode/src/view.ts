// Runs in the board's view, after the audit page's own scripts, which do all the drawing.

declare class Board {
  constructor(screen: unknown, onChoose: (cell: Omit<BoardCell, "screen">) => void);
  light(findings: BoardFinding[]): void;
  point(cell: BoardCell | null): void;
  nodes(hiddenLayers: Set<string>): Element[];
}
declare function readScreen(raw: unknown): unknown;
declare function fitLegends(container: Element): void;
declare function html(tag: string, attributes: object, ...children: unknown[]): HTMLElement;
declare function _(text: string, ...values: unknown[]): string;
declare function acquireVsCodeApi(): { postMessage(message: FromView): void };

const editor = acquireVsCodeApi();
const hiddenLayers = new Set<string>();
let catalogue: BoardData;
let boards: Board[] = [];

function drawLevel(): void {
  const { screens, findings } = catalogue;
  boards = screens.map((raw, screen) => new Board(readScreen(raw), ({ row, col }) => editor.postMessage({ chosen: { screen, row, col } })));
  boards.forEach((board, screen) => board.light(findings.filter((finding) => finding.screen === screen)));
  const pictures = boards.map((board, i) => [boards.length > 1 && html("h3", {}, _("Screen %s", i)), board.nodes(hiddenLayers)]);
  document.body.replaceChildren(html("div", { id: "app" },
    html("div", {}, boards.length > 0 ? pictures : _("This file has no board that can be drawn.")),
    findings.map(({ severity, message }) => html("div", { class: severity }, message)),
    findings.length === 0 && html("div", { class: "good" }, "✓ " + _("No findings."))));
  fitLegends(document.body);
}

window.addEventListener("message", ({ data }: MessageEvent<ToView>) => {
  if ("cursor" in data) {
    boards.forEach((board, screen) => board.point(data.cursor?.screen === screen ? data.cursor : null));
  } else if (data.board) {
    catalogue = data.board;
    drawLevel();
  } else {
    document.body.replaceChildren();
  }
});
editor.postMessage({ ready: true });
