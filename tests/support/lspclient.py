"""A small client of the language server protocol."""

import json
import queue
import subprocess
import threading
from pathlib import Path
from typing import Any


def frame(content: bytes) -> bytes:
    return b"Content-Length: %d\r\n\r\n%s" % (len(content), content)


class Client:
    """With `patient`, a thread reads the answers, so that waiting for one can time out."""

    def __init__(self, command: list[str], folder: Path, env: dict[str, str] | None = None, patient: bool = True) -> None:
        self.process = subprocess.Popen(command, cwd=folder, env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self.process.stdin and self.process.stdout
        self.input, self.output = self.process.stdin, self.process.stdout
        self.version = 0
        self.inbox: queue.Queue[Any] | None = queue.Queue() if patient else None
        if patient:
            threading.Thread(target=self.fill_inbox, daemon=True).start()

    def read(self) -> Any:
        length = 0
        while header := self.output.readline().strip():
            if header.lower().startswith(b"content-length:"):
                length = int(header.split(b":")[1])
        return json.loads(self.output.read(length)) if length else None

    def fill_inbox(self) -> None:
        while self.inbox and (message := self.read()):
            self.inbox.put(message)

    def receive(self) -> Any:
        return self.inbox.get(timeout=60) if self.inbox else self.read()

    def write(self, data: bytes) -> None:
        self.input.write(data)
        self.input.flush()

    def notify(self, method: str, **params: Any) -> None:
        self.write(frame(json.dumps({"jsonrpc": "2.0", "method": method, "params": params}).encode()))

    def request(self, method: str, **params: Any) -> Any:
        self.write(frame(json.dumps({"jsonrpc": "2.0", "id": "ours", "method": method, "params": params}).encode()))
        while (message := self.receive()).get("id") != "ours":
            pass
        return message["result"] if "result" in message else message["error"]["code"]

    def start(self, **params: Any) -> Any:
        result = self.request("initialize", **{"capabilities": {}, **params})
        self.notify("initialized")
        return result

    def diagnostics(self, uri: str) -> Any:
        while True:
            message = self.receive()
            if message.get("method") == "textDocument/publishDiagnostics" and message["params"]["uri"] == uri:
                return message["params"]["diagnostics"]

    def open(self, uri: str, text: str, language: str = "plaintext") -> Any:
        self.notify("textDocument/didOpen", textDocument={"uri": uri, "languageId": language, "version": 0, "text": text})
        return self.diagnostics(uri)

    def change(self, uri: str, *changes: Any) -> Any:
        self.version += 1
        self.notify("textDocument/didChange", textDocument={"uri": uri, "version": self.version}, contentChanges=changes)
        return self.diagnostics(uri)

    def close(self) -> int:
        self.input.close()
        status = self.process.wait(60)
        if not self.inbox:
            self.output.close()
        return status
