// The panel that shows the board of the level that was last looked at.

import * as vscode from "vscode";
import { LanguageClient, Range } from "vscode-languageclient/node";

export class BoardPanel {
  private panel?: vscode.WebviewPanel;
  private document?: vscode.TextDocument;
  private redrawTimer?: NodeJS.Timeout;

  constructor(private readonly files: vscode.Uri, private readonly client: () => LanguageClient | undefined) {}

  open(title: string): void {
    if (this.panel) {
      this.panel.reveal(undefined, true);
      return;
    }
    const place = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    this.panel = vscode.window.createWebviewPanel("levellint.board", title, place, { enableScripts: true, localResourceRoots: [this.files] });
    this.panel.onDidDispose(() => (this.panel = undefined));
    const { webview } = this.panel;
    const file = (name: string): string => webview.asWebviewUri(vscode.Uri.joinPath(this.files, name)).toString();
    webview.onDidReceiveMessage((message: FromView) => ("chosen" in message ? this.goTo(message.chosen) : this.redraw()));
    webview.html = `<!DOCTYPE html><meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${webview.cspSource}; script-src ${webview.cspSource}">
      <link rel="stylesheet" href="${file("page.css")}"><body><script src="${file("view.js")}"></script></body>`;
  }

  follow(document: vscode.TextDocument): void {
    this.document = document;
    this.redrawSoon(document.uri);
  }

  // Several keys may come between two frames, and one drawing does for all of them.
  redrawSoon(uri: vscode.Uri): void {
    if (uri.toString() !== this.document?.uri.toString()) return;
    clearTimeout(this.redrawTimer);
    this.redrawTimer = setTimeout(() => void this.redraw(), 20);
  }

  async markCursor(): Promise<void> {
    const position = this.editor()?.selection.start;
    if (position) this.post({ cursor: await this.ask<BoardCell>("cellAt", { position: { line: position.line, character: position.character } }) });
  }

  private async redraw(): Promise<void> {
    this.post({ board: await this.ask<BoardData>("board", {}) });
    await this.markCursor();
  }

  private async goTo(cell: BoardCell): Promise<void> {
    const range = await this.ask<Range>("locate", cell);
    if (!range || !this.document) return;
    const selection = new vscode.Range(range.start.line, range.start.character, range.end.line, range.end.character);
    await vscode.window.showTextDocument(this.document, { viewColumn: this.editor()?.viewColumn ?? vscode.ViewColumn.One, selection });
  }

  private editor(): vscode.TextEditor | undefined {
    return [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors].find((editor) => editor?.document === this.document);
  }

  private async ask<Result>(method: string, params: object): Promise<Result | null> {
    const client = this.client();
    if (!this.panel || !this.document || !client?.isRunning()) return null;
    return client.sendRequest<Result | null>(`levellint/${method}`, { textDocument: { uri: this.document.uri.toString() }, ...params });
  }

  private post(message: ToView): void {
    void this.panel?.webview.postMessage(message);
  }
}
