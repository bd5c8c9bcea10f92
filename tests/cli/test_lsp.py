"""The language server, against version 3.17 of the protocol."""

import re
import shutil
from pathlib import Path

from harness import BAD, COMMAND, ENVIRONMENT, GOOD, ROOT, Case, level, needs_gb18030, linux_only, section, unsanitized
from lspclient import Client, frame

RICH = level(section("symbol", "*,*,*", "*,*,B", "G,*,*") + section("jelly", "000", "001", "000") + section("from", "2,0,1,2"))


def at(line, character):
    return {"line": line, "character": character}


def between(start, end):
    return {"start": at(*start), "end": at(*end)}


def apply(text, action):
    def offset(position):
        return sum(map(len, text.splitlines(keepends=True)[:position["line"]])) + position["character"]
    edits, = action["edit"]["changes"].values()
    for start, end, new in sorted(((offset(e["range"]["start"]), offset(e["range"]["end"]), e["newText"]) for e in edits), reverse=True):
        text = text[:start] + new + text[end:]
    return text


class Server(Case):
    def connect(self, *options, start=True, patient=True, **params):
        self.client = Client([*map(str, COMMAND), "lsp", *options], self.folder, ENVIRONMENT, patient)
        self.addCleanup(self.client.close)
        self.uri = (self.folder / "第 1 关.txt").as_uri()
        return self.client.start(**params) if start else None

    def ask(self, method, **params):
        return self.client.request(method if "/" in method else f"textDocument/{method}", textDocument={"uri": self.uri}, **params)

    def codes(self, diagnostics):
        return [diagnostic.get("code") for diagnostic in diagnostics]

    def test_diagnostics_are_those_of_check(self):
        shutil.copytree(ROOT / "corpus/invalid", self.folder, dirs_exist_ok=True)
        self.connect(capabilities={"general": {"positionEncodings": ["utf-32", "utf-16"]}})
        expected = [(f["path"], f["rule"], between((f["line"] - 1, f["column"] - 1), (f["end_line"] - 1, f["end_column"] - 1)), f["message"])
                    for f in self.report()["findings"]]
        found = [(name, d["code"], d["range"], d["message"].split("\n")[0]) for name in dict.fromkeys(row[0] for row in expected)
                 for d in self.client.open((self.folder / name).as_uri(), self.read(name))]
        self.assertGreater(len(expected), 20)
        self.assertEqual(found, expected)
        self.assertEqual(self.client.open((self.folder / "notes.txt").as_uri(), "buy [milk]\n"), [])

    def test_positions_in_each_encoding(self):
        for offered, width in [([], 6), (["utf-32"], 5), (["utf-16", "utf-8"], 10)]:
            chosen = self.connect(capabilities={"general": {"positionEncodings": offered}})["capabilities"]["positionEncoding"]
            self.assertEqual(chosen, (offered or ["utf-16"])[-1])
            found, = self.client.open(self.uri, level(config="😀关=1 color=9 row=3 col=3 step=5").replace("\n", "\r\n"))
            self.assertEqual(found["range"], between((1, width + 6), (1, width + 7)))
            self.assertEqual(self.client.change(self.uri, {"range": found["range"], "text": "4"}), [])

    def test_fixes(self):
        self.connect()
        text = level(section("bar", "0，0,0,1", "1,0,1,1", "1,0,1,1"))
        first, second = self.client.open(self.uri, text)
        self.assertEqual(second["relatedInformation"][0]["location"], {"uri": self.uri, "range": between((17, 0), (17, 7))})
        quick = self.ask("codeAction", range=first["range"], context={"diagnostics": [], "only": ["quickfix"]})
        self.assertEqual(apply(text, quick[0]), text.replace("，", ","))
        everything, = self.ask("codeAction", range=between((0, 0), (0, 0)), context={"diagnostics": [], "only": ["source.fixAll"]})
        self.assertEqual(apply(text, everything), level(section("bar", "0,0,0,1", "1,0,1,1")))

    def test_cells_rows_and_sections(self):
        self.connect(capabilities={"textDocument": {"documentSymbol": {"hierarchicalDocumentSymbolSupport": True}}})
        self.client.open(self.uri, RICH)
        for position in [at(17, 4), at(12, 2), at(26, 5)]:
            self.assertEqual(self.ask("hover", position=position)["contents"]["value"],
                             "row 1, column 2: stone of 2 layers, on ice, entrance of a portal to row 2, column 0")
        self.assertEqual(self.ask("hover", position=at(17, 2))["contents"]["value"], "row 1, column 1: cake")
        self.assertIsNone(self.ask("hover", position=at(1, 1)))
        self.assertEqual(sorted(tuple(h["range"]["start"].values()) for h in self.ask("documentHighlight", position=at(17, 4))),
                         [(12, 2), (17, 4), (22, 2), (26, 4)])
        self.assertEqual([(h["position"]["line"], h["label"]) for h in self.ask("inlayHint", range=between((0, 0), (14, 0)))],
                         [(11, "2"), (12, "1"), (13, "0")])
        symbols = self.ask("documentSymbol")
        self.assertEqual([s["name"] for s in symbols + symbols[2]["children"]], "config target screen map symbol jelly from".split())
        self.assertIn({"startLine": 15, "endLine": 19}, self.ask("foldingRange"))
        self.assertEqual(self.ask("levellint/cellAt", position=at(18, 0)), {"screen": 0, "row": 0, "col": 0})
        self.assertEqual(self.ask("levellint/locate", screen=0, row=1, col=2), between((17, 4), (17, 5)))
        self.assertEqual(self.ask("levellint/board")["screens"][0][:2], [3, 3])

    def test_settings_and_the_baseline_take_effect_unasked(self):
        self.write("第 1 关.txt", BAD)
        self.connect(locale="zh-CN")
        self.assertIn("挡板", self.client.open(self.uri, BAD)[0]["message"])
        settings = self.write("levellint.yaml", "lang: en\nrules: {bar-not-adjacnt: off}\n")
        self.assertIn("bar-not-adjacent", self.client.diagnostics(self.uri)[0]["message"])
        while not (message := self.client.receive())["params"]["uri"].endswith(settings.name):
            pass
        self.assertEqual(message["params"]["diagnostics"][0]["range"]["start"], at(1, 0))
        self.write("levellint.yaml", "lang: en\n")
        self.assertEqual(self.client.diagnostics(message["params"]["uri"]), [])
        self.lint("accept", "第 1 关.txt", "bars", "--reason", "meant")
        while self.client.diagnostics(self.uri):
            pass
        self.assertEqual(self.codes(self.client.change(self.uri, {"text": BAD.replace("0,0,2,2", "0,0,2,2\n0,0,2,1")})), ["bar-not-adjacent"])

    @needs_gb18030
    def test_a_gbk_level_is_read_as_the_editor_shows_it(self):
        self.write("levellint.yaml", "format: {encoding: gb18030}")
        self.connect()
        self.assertEqual(self.client.open(self.uri, level(config="行数=3 列数=3 颜色数=9 剩余步数=5"))[0]["range"], between((1, 14), (1, 15)))

    def test_life_cycle_and_malformed_messages(self):
        self.connect(start=False)
        self.assertEqual(self.client.request("shutdown"), -32002)
        self.client.start()
        for data, code in [(frame(b"{"), -32700), (frame(b"[]"), -32600), (b"junk\r\n\r\nContent-Length: x\r\n\r\n" + frame(b"\xff"), -32700),
                           (b"content-type: a\r\ncontent-length:  8\r\n\r\n" + b'{"id":1}', -32600)]:
            self.client.write(data)
            self.assertEqual(self.client.receive()["error"]["code"], code)
        self.client.notify("textDocument/didChange", textDocument=3)
        self.client.notify("$/unknown")
        self.assertEqual([self.client.request(method) for method in ("$/unknown", "textDocument/hover", "initialize")], [-32601, -32602, -32600])
        self.assertIsNone(self.ask("hover", position=at(0, 0)))
        self.client.open(self.uri, GOOD)
        for text in ["\0", GOOD + "\ud83d", GOOD * 10000, "\ufeff" + BAD]:
            self.client.change(self.uri, {"text": text})
            self.assertIsNone(self.ask("hover", position=at(10 ** 9, -5)))
        self.client.notify("textDocument/didClose", textDocument={"uri": self.uri})
        self.assertEqual(self.client.diagnostics(self.uri), [])
        self.assertEqual([self.client.request("shutdown"), self.client.request("shutdown")], [None, -32600])
        self.client.notify("exit")
        self.assertEqual(self.client.process.wait(60), 0)

    @linux_only
    @unsanitized
    def test_memory_stays_flat(self):
        def kilobytes_after(edits):
            for number in range(edits):
                self.client.change(self.uri, {"text": [RICH, BAD, "", "[config]"][number % 4]})
            return int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{self.client.process.pid}/status").read_text())[1])
        self.write("levellint.yaml", "house-rules: {ours: {expect: '#screens == 1'}}")
        self.connect(patient=False)
        self.client.open(self.uri, GOOD)
        early = kilobytes_after(2000)
        self.assertLess(kilobytes_after(20000), early + 300)
