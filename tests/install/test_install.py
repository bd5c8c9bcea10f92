"""`make install`, the C++ example against the installed library, and the pre-commit framework."""

import os
import shutil
import sys
from pathlib import Path

from harness import BAD, GOOD, PROGRAM, ROOT, Case


class Install(Case):
    def make(self, *arguments):
        self.call(["make", "-C", ROOT, f"BUILD={os.path.relpath(Path(PROGRAM).parent, ROOT)}", *arguments])

    def test_a_cpp_program_builds_against_the_installed_copy(self):
        prefix = self.folder / "prefix"
        self.make("install", f"PREFIX={prefix}")
        flags = self.call(["pkg-config", "--cflags", "--libs", "levellint"], env={"PKG_CONFIG_PATH": f"{prefix}/lib/pkgconfig"}).out
        self.call(["c++", "-std=c++11", "-Wall", "-Wextra", "-pedantic", "-Werror", ROOT / "docs/example.cpp",
                   "-o", "example", *flags.split(), f"-Wl,-rpath,{prefix}/lib"])
        self.write("a.txt", BAD)
        self.assertRegex(self.call(["./example", "a.txt"], status=1).out, r"^17:1 bar-not-adjacent: .* \(0,0\) \(2,2\)\n$")
        if sys.platform == "linux":
            library = prefix / "lib/liblevellint.so"
            exported = self.call(["nm", "-D", "--defined-only", "-j", library]).out.split()
            self.assertEqual([name for name in exported if not name.startswith("levellint_")], [])
            self.assertNotRegex(self.call(["nm", "-D", "--undefined-only", "-j", library]).out, r"(?m)^(_?exit|abort|f?printf|f?puts)@")

    def test_uninstall_removes_all_that_install_staged(self):
        def files():
            return sorted(path.name for path in (self.folder / "the stage").rglob("*") if not path.is_dir())
        places = [f"DESTDIR={self.folder}/the stage", "PREFIX=/opt/game"]
        self.make("install", *places)
        self.assertEqual(files()[:4], ["levellint", "levellint.1", "levellint.h", "levellint.pc"])
        self.assertIn("prefix=/opt/game\n", self.read("the stage/opt/game/lib/pkgconfig/levellint.pc"))
        self.make("uninstall", *places)
        self.assertEqual(files(), [])


class PreCommit(Case):
    def test_both_hooks_from_a_git_url(self):
        shutil.copytree(ROOT, self.folder / "source", ignore=shutil.ignore_patterns(".git", "build"))
        for arguments in [["init", "-q"], ["add", "."], ["commit", "-qm", "source"], ["tag", "v1"]]:
            self.git(*arguments, cwd="source")
        self.write("game/notes.txt", "to do")
        self.write("game/.pre-commit-config.yaml", f"repos:\n- repo: {(self.folder / 'source').as_uri()}\n  rev: v1\n"
                                                   "  hooks: [{id: levellint}, {id: levellint-system}]\n")
        self.git("init", "-q", cwd="game")
        env = {"PRE_COMMIT_HOME": str(self.folder / "cache"), "CFLAGS": "-O0", "PATH": f"{Path(PROGRAM).parent}:{os.environ['PATH']}"}
        self.call(["pre-commit", "install"], cwd="game", env=env)
        for staged, working_copy, status in [(BAD, GOOD, 1), (GOOD, BAD, 0)]:
            self.write("game/第 1 关.txt", staged)
            self.git("add", ".", cwd="game")
            self.write("game/第 1 关.txt", working_copy)
            done = self.git("commit", "-m", "level", cwd="game", env=env, status=status)
            self.assertEqual(done.err.count("error[bar-not-adjacent]"), 2 * status)
