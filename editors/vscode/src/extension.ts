// Starts `levellint lsp`. The server decides which plain text files are levels, and only those get our language.

import { execFile } from "child_process";
import { homedir } from "os";
import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";
import { BoardPanel } from "./board";

const LANGUAGE = "levellint";

const texts = vscode.env.language.startsWith("zh")
  ? {
    board: "棋盘",
    missing: "找不到 levellint 0.2 或更新的版本，关卡没有被检查。请解压 Windows 压缩包、安装 .deb，或在源代码目录运行 make setup install，然后指明程序的位置。",
    locate: "指明程序位置…",
  }
  : {
    board: "Board",
    missing: "levellint 0.2 or later was not found, so levels are not checked. Unpack its Windows zip, install its .deb or run "
      + "make setup install in its source, and then say where the program is.",
    locate: "Locate the program…",
  };

let client: LanguageClient | undefined;
let isMissing = false;
let hasSaidSo = false;
let hasOpenedBoard = false;

const settings = (): vscode.WorkspaceConfiguration => vscode.workspace.getConfiguration("levellint");

// Windows looks for a program in the current folder first, so that must not be one that came with a project.
function canServe(program: string): Promise<boolean> {
  return new Promise((resolve) => execFile(program, ["help", "lsp"], { cwd: homedir() }, (error) => resolve(!error)));
}

// Someone who only opens a shopping list should hear nothing of us.
async function explainMissing(document: vscode.TextDocument): Promise<void> {
  const looksLikeLevel = document.languageId === LANGUAGE || (document.languageId === "plaintext" && /^\s*\[map\]/im.test(document.getText()));
  if (!isMissing || hasSaidSo || !looksLikeLevel) return;
  hasSaidSo = true;
  if (!(await vscode.window.showErrorMessage(texts.missing, texts.locate))) return;
  const chosen = await vscode.window.showOpenDialog({ title: texts.locate });
  if (chosen) await settings().update("path", chosen[0].fsPath, vscode.ConfigurationTarget.Global);
}

async function adopt({ uri, isLevel }: { uri: string; isLevel: boolean }, board: BoardPanel): Promise<void> {
  const document = vscode.workspace.textDocuments.find((open) => open.uri.toString() === uri);
  if (isLevel && document?.languageId === "plaintext") await vscode.languages.setTextDocumentLanguage(document, LANGUAGE);
  followActiveEditor(board);
}

function followActiveEditor(board: BoardPanel): void {
  const document = vscode.window.activeTextEditor?.document;
  if (document) void explainMissing(document);
  if (document?.languageId !== LANGUAGE || !client) return;
  board.follow(document);
  if (!hasOpenedBoard && settings().get("openBoard")) board.open(texts.board);
  hasOpenedBoard = true;
}

async function restart(board: BoardPanel): Promise<void> {
  await deactivate();
  const command = settings().get("path", "levellint").trim().replace(/^"(.*)"$/, "$1");
  hasSaidSo = false;
  isMissing = !(await canServe(command));
  if (!isMissing) {
    const documentSelector = ["file", "untitled"].flatMap((scheme) => [LANGUAGE, "plaintext"].map((language) => ({ scheme, language })));
    const server = { command, args: ["lsp", "--level", settings().get("level", "warning")], options: { cwd: homedir() } };
    client = new LanguageClient("levellint", server, { documentSelector, initializationOptions: { namesLevels: true } });
    client.onNotification("levellint/level", (params: { uri: string; isLevel: boolean }) => void adopt(params, board));
    await client.start();
  }
  followActiveEditor(board);
}

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const board = new BoardPanel(context.extensionUri, () => client);
  context.subscriptions.push(
    vscode.commands.registerCommand("levellint.showBoard", () => board.open(texts.board)),
    vscode.commands.registerCommand("levellint.restart", () => restart(board)),
    vscode.workspace.onDidChangeConfiguration((event) => event.affectsConfiguration("levellint") && restart(board)),
    vscode.workspace.onDidChangeTextDocument((event) => board.redrawSoon(event.document.uri)),
    vscode.languages.onDidChangeDiagnostics((event) => event.uris.forEach((uri) => board.redrawSoon(uri))),
    vscode.window.onDidChangeActiveTextEditor(() => followActiveEditor(board)),
    vscode.window.onDidChangeTextEditorSelection(() => board.markCursor()),
  );
  await restart(board);
}

export async function deactivate(): Promise<void> {
  const running = client;
  client = undefined;
  await running?.stop();
}
