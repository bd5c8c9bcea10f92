"""Runs the program as a user would, in a fresh folder."""

import csv
import io
import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("LEVELLINT", str(ROOT / "build" / "levellint"))
WINDOWS = PROGRAM.endswith(".exe")
COMMAND = ["wine", PROGRAM] if WINDOWS else [PROGRAM]
ENVIRONMENT = {name: value for name, value in os.environ.items()
               if not name.startswith(("GIT_", "LC_", "MAKE", "MFLAGS")) and name != "NO_COLOR"}
ENVIRONMENT.update(LANG="C.UTF-8", GIT_CONFIG_GLOBAL=os.devnull, GIT_CONFIG_NOSYSTEM="1",
                   GIT_AUTHOR_NAME="test", GIT_AUTHOR_EMAIL="test@example.invalid",
                   GIT_COMMITTER_NAME="test", GIT_COMMITTER_EMAIL="test@example.invalid")

UNDER_WINE = WINDOWS and sys.platform != "win32"
needs_gb18030 = unittest.skipIf(UNDER_WINE, "Wine 8 lacks the code page")
needs_native_redirect = unittest.skipIf(UNDER_WINE, "Wine cannot tell which file a Linux shell has opened")
posix_only = unittest.skipIf(WINDOWS, "needs POSIX files or a POSIX shell")
# Windows and macOS refuse a file name that is not Unicode.
ANY_NAMES = not WINDOWS and sys.platform != "darwin"
needs_git = unittest.skipIf(WINDOWS and not os.environ.get("WINEPATH"), "needs a git.exe")
unsanitized = unittest.skipIf(os.environ.get("SANITIZED"), "a sanitizer changes how memory is got")
linux_only = unittest.skipUnless(sys.platform == "linux", "needs Linux")


def level(board="", goals="score=1000", config="row=3\ncol=3\ncolor=4\nstep=20", rows="111\n111\n111"):
    """The map ends on line 15, so that `board` starts on line 16."""
    return (f"[config]\n{config}\n[config]\n[target]\n{goals}\n[target]\n"
            f"[screen]\n[map]\n{rows}\n[map]\n{board}[screen]\n")


def section(name, *lines):
    return "\n".join([f"[{name}]", *lines, f"[{name}]\n"])


GOOD = level()
BAD = level(section("bar", "0,0,2,2"))
WARNED = level(config="row=3\ncol=3\ncolor=2\nstep=20")


def read_csv(text):
    return list(csv.DictReader(io.StringIO(text, newline="")))


class Case(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(prefix="levellint-")).resolve()
        self.addCleanup(shutil.rmtree, self.folder)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def read(self, name):
        return (self.folder / name).read_bytes().decode()

    def table(self, name):
        text = self.read(name)
        self.assertEqual(text[0], "\ufeff")
        return read_csv(text[1:])

    def call(self, command, status=0, cwd="", stdin=b"", env=None, **options):
        options.setdefault("stdout", subprocess.PIPE)
        done = subprocess.run([str(part) for part in command], cwd=self.folder / cwd, input=stdin, timeout=600,
                              stderr=subprocess.PIPE, env={**ENVIRONMENT, **(env or {})}, **options)
        done.out, done.err = (done.stdout or b"").decode(), done.stderr.decode()
        if status is not None:
            self.assertEqual(done.returncode, status, done.out[-3000:] + done.err[-3000:])
        return done

    def lint(self, *arguments, **options):
        return self.call([*COMMAND, *arguments], **options)

    def refused(self, cause, *arguments, **options):
        self.assertIn(cause, self.lint(*arguments, status=2, **options).err)

    def report(self, *arguments, **options):
        done = self.lint("check", "--format", "json", *arguments, status=None, **options)
        self.assertIn(done.returncode, (0, 1), done.err)
        return json.loads(done.out)

    def found(self, *arguments, **options):
        return [(f["path"], f["rule"]) for f in self.report(*arguments, **options)["findings"]]

    def git(self, *arguments, **options):
        return self.call(["git", "-c", "init.defaultBranch=main", *arguments], **options)

    def commit(self, cwd=""):
        self.git("add", "-A", cwd=cwd)
        self.git("commit", "-qm", "levels", "--no-verify", cwd=cwd)
