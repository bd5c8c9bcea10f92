import os
import shutil

from harness import BAD, COMMAND, GOOD, WARNED, Case, level, needs_git, posix_only, section

FAULT = "bar-not-adjacent"


class Repository(Case):
    def setUp(self):
        super().setUp()
        self.git("init", "-q")

    def stage(self, name, text, working_copy=None):
        self.write(name, text)
        self.git("add", name)
        self.write(name, working_copy or text)


@needs_git
class Staged(Repository):
    def test_the_staged_bytes_count_even_in_a_first_commit(self):
        self.lint("--staged")
        self.stage("关 卡/第 1 关.txt", BAD, working_copy=GOOD)
        self.stage("other/a.txt", GOOD, working_copy=BAD)
        self.stage("notes.txt", "to do")
        self.assertEqual(self.found("--staged"), [("关 卡/第 1 关.txt", FAULT)])
        self.assertEqual(self.found("--staged", cwd="other"), [("../关 卡/第 1 关.txt", FAULT)])
        self.assertEqual(self.found("--staged", ".", cwd="other"), [])

    def test_renames_deletions_and_levels_that_stop_being_levels(self):
        for name in ["moved.txt", "deleted.txt", "untouched.txt", "ruined.txt"]:
            self.write(name, BAD)
        self.commit()
        self.git("mv", "moved.txt", "new.txt")
        self.git("rm", "-q", "deleted.txt")
        self.stage("ruined.txt", "oops")
        self.stage("huge.txt", GOOD.ljust(2**21))
        expected = [("huge.txt", "too-large"), ("new.txt", FAULT), ("ruined.txt", "not-a-level")]
        self.assertEqual(self.found("--staged"), expected)
        self.assertEqual(self.found("--since", "HEAD"), expected)

    def test_changed_settings_have_all_their_levels_checked(self):
        self.write("game/a.txt", WARNED)
        self.write("else/b.txt", BAD)
        self.commit()
        self.stage("game/levellint.yaml", "rules: {few-colors: error}", working_copy="rules: {few-colors: note}")
        self.assertEqual([f["severity"] for f in self.report("--staged")["findings"]], ["error"])
        self.assertEqual(self.found("--since", "HEAD", "--level", "note"), [("game/a.txt", "few-colors")])
        self.stage("game/levellint.yaml", "rulez: {}")
        self.refused("did you mean", "--staged")

    def test_staged_levels_that_swap_names_stay_known(self):
        self.write("1.txt", BAD)
        self.write("2.txt", level(rows="011\n111\n111"))
        self.write("levellint.yaml", "baseline: known.csv")
        self.lint("--write-baseline", "known.csv")
        self.commit()
        self.stage("1.txt", self.read("2.txt"), working_copy=BAD)
        self.stage("2.txt", BAD)
        self.lint("--staged")

    def test_many_files(self):
        for i in range(300):
            self.write(f"{i}.txt", BAD + " " * i * 9)
        self.git("add", ".")
        self.assertEqual(len(self.found("--staged")), 300)

    @posix_only
    def test_the_number_of_git_processes_is_fixed(self):
        self.write("bin/git", f'#!/bin/sh\necho x >> "{self.folder}/calls"\nexec "{shutil.which("git")}" "$@"\n').chmod(0o755)
        calls = set()
        for count in (1, 60):
            for i in range(count):
                self.write(f"d{i}/a.txt", GOOD)
            self.git("add", ".")
            self.write("calls", "")
            self.lint("--staged", env={"PATH": f"{self.folder}/bin:{os.environ['PATH']}"})
            calls.add(self.read("calls").count("x"))
        self.assertEqual(calls, {5})

    def test_since_starts_at_the_merge_base(self):
        self.write("old.txt", BAD)
        self.commit()
        self.git("branch", "分支")
        self.write("old.txt", GOOD)
        self.commit()
        self.git("checkout", "-q", "分支")
        self.write("new.txt", BAD)
        self.commit()
        self.assertEqual(self.found("--since", "main"), [("new.txt", FAULT)])
        self.assertEqual(self.found("--since", "分支"), [])
        self.refused('no revision `a "b\\`', "--since", 'a "b\\')
        self.git("clone", "-q", "--depth", "1", "--no-single-branch", self.folder.as_uri(), "shallow")
        self.refused("shallow clone", "--since", "origin/main", cwd="shallow")

    def test_outside_a_repository(self):
        shutil.rmtree(self.folder / ".git")
        self.refused("not a git repository", "--staged")


@posix_only
class Hook(Repository):
    def try_commit(self, status, **options):
        return self.git("commit", "-qm", "x", status=status, **options)

    def test_a_commit_is_judged_by_what_is_staged(self):
        self.refused("would guard no level", "hook", "install")
        self.stage("a.txt", BAD, working_copy=GOOD)
        self.write("b.txt", GOOD)
        self.assertIn("guards: 2", self.lint("hook", "install").err)
        self.assertIn(FAULT, self.try_commit(1).err)
        self.stage("a.txt", GOOD, working_copy=BAD)
        self.try_commit(0, env={"PATH": os.path.dirname(shutil.which("git"))})
        self.git("commit", "-qam", "x", status=1)
        self.git("worktree", "add", "-q", "linked")
        self.write("linked/sub/c.txt", BAD)
        self.git("add", ".", cwd="linked")
        self.assertIn("sub/c.txt", self.try_commit(1, cwd="linked/sub").err)
        self.lint("hook", "uninstall")
        self.assertFalse((self.folder / ".git/hooks/pre-commit").exists())

    def test_another_hook_keeps_running_and_comes_back(self):
        self.git("config", "core.hooksPath", "my hooks")
        for number, script in enumerate(['#!/bin/sh -e\necho "ran as $(basename "$0")"\ntest ! -e veto\n',
                                         '#!/usr/bin/env python3\nimport os\nprint("ran as pre-commit")\nexit(os.path.exists("veto"))\n']):
            self.write("my hooks/pre-commit", script).chmod(0o755)
            self.stage(f"sub/{number}.txt", GOOD)
            for _ in range(2):
                self.lint("hook", "install", cwd="sub")
            veto = self.write("veto", "")
            self.try_commit(1)
            veto.unlink()
            self.assertEqual(self.try_commit(0).err.count("ran as pre-commit\n"), 1)
            for _ in range(2):
                self.lint("hook", "uninstall")
            self.assertEqual(self.read("my hooks/pre-commit"), script)
            self.assertEqual(os.listdir(self.folder / "my hooks"), ["pre-commit"])

    def test_a_clean_merge_is_gated(self):
        self.stage("a.txt", GOOD)
        self.commit()
        self.lint("hook", "install")
        self.git("checkout", "-qb", "side")
        self.write("b.txt", BAD)
        self.commit()
        self.git("checkout", "-q", "main")
        self.assertIn(FAULT, self.git("merge", "--no-ff", "--no-edit", "side", status=1).err)

    def test_a_global_hooks_path_is_refused(self):
        self.stage("a.txt", GOOD)
        home = {"GIT_CONFIG_GLOBAL": str(self.write("global", f"[core]\nhooksPath = {self.folder}/everywhere\n"))}
        self.refused("git config core.hooksPath", "hook", "install", env=home)
        self.assertFalse((self.folder / "everywhere").exists())
        self.git("config", "core.hooksPath", ".git/hooks")
        self.lint("hook", "install", env=home)

    def test_a_discovered_file_may_start_with_a_dash(self):
        self.write("-draft.txt", BAD)
        self.assertEqual(self.found("--discover", "--level", "error", "-draft.txt"), [("-draft.txt", FAULT)])

    def test_lines_added_to_our_hook_survive(self):
        self.stage("a.txt", GOOD)
        self.lint("hook", "install")
        self.write(".git/hooks/pre-commit", self.read(".git/hooks/pre-commit") + "echo mine\n")
        self.lint("hook", "install")
        self.lint("hook", "uninstall")
        self.assertEqual(self.read(".git/hooks/pre-commit"), "#!/bin/sh\necho mine\n")

    def test_the_hook_fails_loudly_once_the_program_is_gone(self):
        self.stage("a.txt", GOOD)
        program = shutil.copy(COMMAND[0], self.folder / "it's $here")
        self.call([program, "hook", "install"])
        self.try_commit(0)
        os.unlink(program)
        self.stage("b.txt", GOOD)
        (self.folder / "bare").mkdir()
        (self.folder / "bare/git").symlink_to(shutil.which("git"))
        self.assertIn("the program is gone", self.try_commit(1, env={"PATH": str(self.folder / "bare")}).err)


@needs_git
class Revision(Repository):
    def test_the_hook_names_the_program_with_forward_slashes(self):
        self.stage("a.txt", GOOD)
        self.lint("hook", "install")
        self.assertRegex(self.read(".git/hooks/pre-commit"), r"^#!/bin/sh\n[^\r\\]*levellint='(\w:)?/[^\\\n]*levellint(\.exe)?'\n")

    def test_diff_against_a_revision(self):
        big = level(section("jelly", "120", "021", "110"))
        for name, text in {"changed.txt": GOOD, "respelt.txt": WARNED, "gone.txt": BAD.lower() + "#" * 999, "old name.txt": big}.items():
            self.write(name, text)
        self.commit()
        self.write("changed.txt", GOOD.replace("step=20", "step=25"))
        self.write("respelt.txt", WARNED.replace("=", ": "))
        self.git("rm", "-q", "gone.txt")
        self.git("mv", "old name.txt", "new name.txt")
        self.write("fresh.txt", GOOD)
        out = self.lint("diff", "HEAD").out
        for part in ["changed.txt\n  - steps 20 -> 25\n", "fresh.txt\n  - new level", "gone.txt\n  - level removed", "renamed from `old name.txt`"]:
            self.assertIn(part, out)
        self.assertNotIn("respelt", out)
        self.assertNotIn("fresh", self.lint("diff", "HEAD", "changed.txt").out)
