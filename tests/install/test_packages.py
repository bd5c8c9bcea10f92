"""Each way of installing gives a program that audits levels with its source gone."""

import os
import shutil
import unittest
from pathlib import Path

from harness import ROOT, Case

BUILD = Path(os.environ.get("BUILD", ROOT / "build"))


class Packages(Case):
    def assert_audits(self, program):
        shutil.copytree(ROOT / "corpus/valid", self.folder / "levels")
        self.call([program, "audit", "levels", "--out", "out", "--lang", "zh"])
        self.assertEqual(len(self.table("out/levels.csv")), len(list((self.folder / "levels").iterdir())))
        self.assertIn("关卡审查", self.read("out/index.html"))

    def assert_installs(self, source):
        self.call(["make", "-C", source, "-j", os.cpu_count(), "install", f"PREFIX={self.folder}/prefix"])
        shutil.rmtree(source)
        self.assert_audits(self.folder / "prefix/bin/levellint")

    def test_the_deb(self):
        package, = BUILD.glob("levellint_*.deb")
        depends = self.call(["dpkg-deb", "-f", package, "Depends"]).out
        for library in ["libc6", "libpcre2-8-0", "libcsv3", "libyaml-0-2", "libjansson4", "libutf8proc"]:
            self.assertIn(library, depends)
        self.call(["dpkg-deb", "-x", package, "root"])
        self.assert_audits(self.folder / "root/usr/bin/levellint")

    def test_the_tarball(self):
        self.call(["tar", "-xzf", *BUILD.glob("levellint-*.tar.gz")])
        self.assert_installs(*self.folder.glob("levellint-*"))

    @unittest.skipUnless((ROOT / ".git").exists(), "the source is not a Git checkout")
    def test_a_clone(self):
        self.git("clone", "-q", ROOT.as_uri(), "clone")
        self.assert_installs(self.folder / "clone")
