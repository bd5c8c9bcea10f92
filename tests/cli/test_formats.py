"""Every format is read back, on findings whose paths and values are awkward."""

import json
import os
import re
import unittest
import xml.etree.ElementTree as xml
from urllib.parse import unquote, unquote_to_bytes

from harness import ANY_NAMES, BAD, GOOD, WARNED, WINDOWS, Case, level, read_csv, section

VALUE = '=关"%0A<b>&{0}'
NAMES = ["=1+1 关卡%41,'&.txt"] + ([] if WINDOWS else ['a:"<new\nline>.txt']) + ([os.fsdecode(b"gbk\xb9\xd8.txt")] if ANY_NAMES else [])
SHOWN = [os.fsencode(name).decode(errors="replace") for name in NAMES]


class Formats(Case):
    def setUp(self):
        super().setUp()
        for name in NAMES:
            self.write(name, level(section("exit", "0," + VALUE + "@")).encode().replace(b"@", b"\xff"))
        self.write("0.txt", WARNED)

    def output(self, name):
        return self.lint("--format", name, status=1).out

    def assert_messages(self, messages):
        self.assertEqual([VALUE + "\ufffd" in message for message in messages], [True] * len(NAMES))

    def test_json(self):
        findings = json.loads(self.output("json"))["findings"][1:]
        self.assertEqual([f["path"] for f in findings], SHOWN)
        self.assert_messages([f["message"] for f in findings])
        self.assertEqual(list(findings[0]), "path line column end_line end_column rule severity message help "
                                            "section screen cells fixable fingerprint".split())

    def test_csv_keeps_formulas_as_text(self):
        done = self.lint("--format", "csv", "--output", "csv=out/a.csv", status=1)
        self.assertTrue(done.out.startswith("path,line,column,severity,rule,section,screen,row,col,message\n"))
        self.assertEqual(read_csv(done.out), self.table("out/a.csv"))
        self.assertEqual([row["path"] for row in read_csv(done.out)[1:]], ["'" + SHOWN[0], *SHOWN[1:]])
        negative = self.lint("-", "--stdin-name", "＠x", "--format", "csv", stdin=level(section("exit", "-2,0")).encode(), status=1)
        self.assertEqual([(row["path"], row["row"]) for row in read_csv(negative.out)], [("'＠x", "-2")])

    def test_github_puts_errors_first(self):
        lines = [re.fullmatch(r"::(\w+) ([^:]*)::(.*)", line).groups() for line in self.output("github").splitlines()]
        self.assertEqual([command for command, _, _ in lines], ["error"] * len(NAMES) + ["warning"])
        self.assertEqual([unquote(dict(p.split("=", 1) for p in line[1].split(","))["file"]) for line in lines[:-1]], SHOWN)
        self.assert_messages([unquote(message) for _, _, message in lines[:-1]])

    def test_gitlab_fingerprints_are_unique(self):
        self.write("z.txt", level(section("bar", "0,0,2,2", "0,0,2,2")))
        issues = json.loads(self.output("gitlab"))
        self.assertEqual([i["location"]["path"] for i in issues], ["0.txt", *SHOWN, "z.txt", "z.txt"])
        self.assertEqual(len({i["fingerprint"] for i in issues}), len(issues))

    def test_junit(self):
        self.write("y.txt", GOOD)
        self.write("z.txt", level(section("bar", "0,0,2,2", "0,0,2,2")))
        suite = xml.fromstring(self.output("junit")).find("testsuite")
        self.assertEqual([case.get("file") for case in suite], ["0.txt", *SHOWN, "y.txt", "z.txt", "z.txt"])
        self.assertEqual(len({case.get("name") for case in suite}), int(suite.get("tests")))
        self.assertEqual(len(suite.findall("*/failure")), int(suite.get("failures")))
        self.assert_messages([failure.get("message") for failure in suite.findall("*/failure")[:-2]])
        self.assertIsNotNone(xml.fromstring(self.lint("y.txt", "gone", "--format", "junit", status=2).out).find(".//error"))

    def test_sarif_meets_githubs_needs(self):
        run = json.loads(self.output("sarif"))["runs"][0]
        rules = {rule["id"]: rule for rule in run["tool"]["driver"]["rules"]}
        self.assertTrue(all(rule[key]["text"] for rule in rules.values() for key in ("shortDescription", "fullDescription", "help")))
        self.assertEqual(run["columnKind"], "unicodeCodePoints")
        for result, name in zip(run["results"], ["0.txt", *NAMES], strict=True):
            place = result["locations"][0]["physicalLocation"]
            self.assertIn(result["ruleId"], rules)
            self.assertRegex(place["artifactLocation"]["uri"], r"^[\w%.-]+$")
            self.assertEqual(unquote_to_bytes(place["artifactLocation"]["uri"]), os.fsencode(name))
            self.assertEqual(set(place["region"]), {"startLine", "startColumn", "endLine", "endColumn"})
            self.assertEqual(list(result["partialFingerprints"]), ["levellint/v1"])
        self.assert_messages([result["message"]["text"].format() for result in run["results"][1:]])

    @unittest.skipUnless(os.environ.get("SARIF_SCHEMA"), "SARIF_SCHEMA does not name OASIS's schema")
    def test_sarif_meets_the_schema(self):
        self.write("levellint.yaml", "house-rules: {短: {bounds: {steps: 1}, message: '{x}'}}")
        self.lint("--output", "sarif=a.sarif", status=1)
        self.call(["/usr/bin/python3", "-m", "jsonschema", "-i", "a.sarif", os.environ["SARIF_SCHEMA"]])

    def test_sarif_drops_warnings_before_errors(self):
        for i in range(251):
            self.write(f"many/{i}.txt", level(section("exit", *["0,0"] * 101), goals="X=1"))
        self.write("many/z.txt", BAD)
        run = json.loads(self.lint("many", "--format", "sarif", status=1).out)["runs"][0]
        self.assertEqual((len(run["results"]), run["results"][-1]["level"]), (25000, "error"))
        self.assertIn("101 findings are left out", json.dumps(run["invocations"]))

    def test_a_fingerprint_ignores_lines_language_and_the_working_folder(self):
        self.write(".git/HEAD", "")
        self.write("sub/a.txt", BAD)
        first = self.report("sub")["findings"][0]["fingerprint"]
        self.write("sub/a.txt", "title\n\n" + BAD.replace("0,0,2,2", "2, 2, 0, 0"))
        self.assertEqual(self.report("--lang", "zh", cwd="sub")["findings"][0]["fingerprint"], first)
        self.write("sub/a.txt", BAD.replace("0,0,2,2", "0,0,2,1"))
        self.assertNotEqual(self.report("sub")["findings"][0]["fingerprint"], first)
