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
        self.assertEqual([part.split()[0] for part in depends.split(",")], ["libc6", "libcsv3", "liblua5.4-0"])
        self.call(["lintian", "--fail-on", "error,warning", "--tag-display-limit", "0", package])
        self.call(["dpkg-deb", "-x", package, "root"])
        self.call(["mandoc", "-Tlint", "root/usr/share/man/man1/levellint.1.gz"])
        self.assert_audits(self.folder / "root/usr/bin/levellint")

    @unittest.skipUnless(os.geteuid() == 0, "only root can make a Debian root")
    def test_the_deb_on_debian_13(self):
        root = BUILD / "debian-13"
        if not (root / "complete").exists():
            shutil.rmtree(root, ignore_errors=True)
            self.call(["debootstrap", "--variant=minbase", "trixie", root])
            (root / "complete").touch()
        shutil.copy(*BUILD.glob("levellint_*.deb"), root / "levellint.deb")
        shutil.copytree(ROOT / "corpus/valid", root / "levels", dirs_exist_ok=True)
        self.call(["chroot", root, "sh", "-c", "apt-get update && apt-get install -y --reinstall --no-install-recommends /levellint.deb"])
        self.assertIn("no findings", self.call(["chroot", root, "levellint", "check", "/levels"]).err)

    def test_the_tarball(self):
        self.call(["tar", "-xzf", *BUILD.glob("levellint-*.tar.gz")])
        self.assert_installs(*self.folder.glob("levellint-*"))

    @unittest.skipUnless((ROOT / ".git").exists(), "the source is not a Git checkout")
    def test_a_clone(self):
        self.git("clone", "-q", ROOT.as_uri(), "clone")
        self.assert_installs(self.folder / "clone")
