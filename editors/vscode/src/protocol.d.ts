// What the server, the extension and the board's view send each other. docs/editors.md describes the server's part.

/** Rows count from the bottom here, however the file counts them. */
interface BoardCell {
  screen: number;
  row: number;
  col: number;
}

interface BoardFinding {
  severity: "error" | "warning" | "note";
  message: string;
  screen?: number;
}

/** It also holds the names and texts that the audit page's code reads as its `catalogue`. */
interface BoardData {
  screens: unknown[];
  findings: BoardFinding[];
}

type ToView = { board: BoardData | null } | { cursor: BoardCell | null };
type FromView = { ready: true } | { chosen: BoardCell };
