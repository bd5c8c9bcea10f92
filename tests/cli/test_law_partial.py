"""Law 1: if the last commit passes, --staged and --since pass exactly when a fresh checkout would."""

import os
import random
import shutil
import unittest

from harness import BAD, GOOD, WARNED, Case, level, needs_git, posix_only, section

OTHER_BAD = level(section("bar", "0,0,2,2"), rows="011\n111\n111")
CONTENTS = [GOOD, GOOD, level(goals="score=7"), BAD, BAD, OTHER_BAD, WARNED, "", "[conf"]
SETTINGS = ["fail-on: warning", "exclude: '_3'", "exclude: '_*'", "include: 'a/*.txt'", "include: '_1'", "baseline: known.csv",
            "rules: {bars: off}", "rulez: {}", "overrides: [{paths: '^b/', rules: {few-colors: error}}]"]


@posix_only
class RandomHistories(Case):
    def files(self):
        return sorted(path for path in (self.folder / "game").rglob("*") if ".git" not in path.parts and not path.is_dir())

    def change(self, rng):
        game, files = self.folder / "game", self.files()
        name = game / rng.choice("ab") / f"level_{rng.randint(1, 4)}.txt"
        name.parent.mkdir(exist_ok=True)
        kind = rng.choice(["write", "write", "delete", "rename", "copy", "settings", "baseline", "row", "link", "target", "notes"])
        if kind in ("write", "rename", "copy", "link") and not (files and name == files[0]):
            levels = [path for path in files if path.name.startswith("level_") and path != name and not path.is_symlink()]
            name.unlink(missing_ok=True)
            if kind == "link":
                name.symlink_to("../target.dat")
            elif kind == "write" or not levels:
                name.write_text(rng.choice(CONTENTS))
            else:
                (shutil.copy if kind == "copy" else os.rename)(rng.choice(levels), name)
        elif kind == "delete" and files:
            rng.choice(files).unlink()
        elif kind == "settings":
            self.write(rng.choice(["game", "game", "game/a"]) + "/levellint.yaml", rng.choice(SETTINGS))
        elif kind == "baseline":
            self.write("game/levellint.yaml", "baseline: known.csv")
            self.lint("--write-baseline", "known.csv", cwd="game", status=None)
        elif kind == "row" and (game / "known.csv").exists():
            self.write("game/known.csv", "".join(self.read("game/known.csv").splitlines(True)[:-1]))
        elif kind == "target":
            self.write("game/target.dat", rng.choice([GOOD, BAD]))
        elif kind == "notes":
            self.write(f"game/{rng.choice('abc')}/notes.txt", rng.choice(["", "to do"]))

    def passes(self, *arguments, cwd="game"):
        return self.lint("check", *arguments, cwd=cwd, status=None).returncode == 0

    def fresh_checkout_passes(self):
        shutil.rmtree(self.folder / "fresh", ignore_errors=True)
        self.git("checkout-index", "--all", f"--prefix={self.folder}/fresh/", cwd="game")
        (self.folder / "fresh").mkdir(exist_ok=True)
        return self.passes(cwd="fresh")

    def only_history_convicts(self):
        """The one exception to the law: the partial check also knows that a file was a level."""
        rules = {rule for _, rule in self.found("--staged", cwd="game")}
        return rules <= {"empty-file"}

    def test_partial_checks_agree_with_a_fresh_checkout(self):
        rng = random.Random(int(os.environ.get("SEED", 1)))
        self.write("game/a/level_1.txt", GOOD)
        self.write("game/target.dat", GOOD)
        self.git("init", "-q", cwd="game")
        self.commit("game")
        verdicts = []
        for step in range(int(os.environ.get("HISTORY_STEPS", 120))):
            for _ in range(rng.randint(1, 3)):
                self.change(rng)
            self.git("add", "-A", cwd="game")
            expected, since = self.fresh_checkout_passes(), self.passes("--since", "HEAD")
            for path in self.files()[::2]:
                if not path.is_symlink():
                    path.write_text(BAD if expected else GOOD)
            staged = self.passes("--staged")
            self.assertEqual(staged, since, step)
            if staged != expected and not (expected and self.only_history_convicts()):
                self.fail(f"step {step}: a fresh checkout says {expected}\n" + self.git("diff", "--cached", "--stat", cwd="game").out)
            verdicts.append(staged)
            if staged:
                self.git("commit", "-qm", "step", "--allow-empty", cwd="game")
            self.git("reset", "-q", "--hard", cwd="game")
        self.assertGreater(min(verdicts.count(True), verdicts.count(False)), len(verdicts) // 5)


@needs_git
class Situations(Case):
    def setUp(self):
        super().setUp()
        self.git("init", "-q")
        self.write("levels/level_1.txt", GOOD)
        self.commit()

    @posix_only
    def test_content_goes_through_filters(self):
        self.git("config", "filter.turn.clean", "rev")
        self.git("config", "filter.turn.smudge", "rev")
        self.write(".gitattributes", "turned*.txt filter=turn\n")
        self.write("levels/turned 1.txt", BAD)
        self.git("add", ".")
        self.write("levels/turned 1.txt", GOOD)
        self.assertEqual(self.found("--staged"), [("levels/turned 1.txt", "bar-not-adjacent")])
        self.git("config", "filter.turn.smudge", "false")
        self.git("config", "filter.turn.required", "true")
        self.refused("a filter such as Git LFS", "--staged")

    @unittest.skipUnless(shutil.which("git-lfs"), "needs git-lfs")
    @posix_only
    def test_lfs(self):
        self.git("lfs", "install", "--local")
        self.git("lfs", "track", "*.txt")
        self.write("levels/level_2.txt", BAD)
        self.git("add", ".")
        self.assertEqual(self.found("--staged"), [("levels/level_2.txt", "bar-not-adjacent")])

    def test_many_files_are_read_from_the_disk_only_where_it_equals_the_index(self):
        for i in range(250):
            self.write(f"levels/level_{i}.txt", BAD if i in (7, 8, 9) else level(goals=f"score={i + 1}"))
        self.git("add", ".")
        self.git("update-index", "--assume-unchanged", "levels/level_8.txt")
        for i, text in [(7, GOOD), (8, GOOD), (10, BAD)]:
            self.write(f"levels/level_{i}.txt", text)
        self.assertEqual([path for path, _ in self.found("--staged")], [f"levels/level_{i}.txt" for i in (7, 8, 9)])

    def test_an_intended_file_is_not_staged_and_an_empty_one_is(self):
        self.write("levels/level_2.txt", BAD)
        self.git("add", "-N", ".")
        self.write("levellint.yaml", "fail-on: error")
        self.git("add", "levellint.yaml")
        self.assertEqual(self.found("--staged"), [])
        self.write("levels/level_3.txt", "")
        self.git("add", "levels/level_3.txt")
        self.assertEqual(self.found("--staged"), [("levels/level_3.txt", "empty-file")])

    def test_files_outside_a_sparse_checkout_are_checked(self):
        self.write("far/level_2.txt", BAD)
        self.commit()
        self.git("sparse-checkout", "set", "levels")
        self.assertEqual(self.found("--since", "HEAD~1"), [("far/level_2.txt", "bar-not-adjacent")])
        self.assertIn("far/level_2.txt\n  - new level", self.lint("diff", "HEAD~1").out)

    def test_settings_and_baselines_count_only_once_they_are_staged(self):
        self.write("levels/level_2.txt", BAD)
        self.git("add", ".")
        self.write("levellint.yaml", "baseline: known.csv")
        self.lint("--write-baseline", "known.csv")
        self.lint("--staged", status=1)
        self.lint("--staged", "--baseline", "known.csv")
        self.git("add", "levellint.yaml")
        self.refused("known.csv is not in Git", "--staged")

    def test_an_edit_checks_only_that_level(self):
        self.write("levels/level_2.txt", BAD)
        self.write("levellint.yaml", "baseline: known.csv")
        self.lint("--write-baseline", "known.csv")
        self.commit()
        self.write("levels/level_1.txt", level(rows="110\n111\n111"))
        self.write("README.md", "words")
        self.git("add", ".")
        self.assertEqual(self.report("--staged")["summary"]["files"], 1)

    def test_submodules(self):
        self.write("source/level_1.txt", GOOD)
        self.git("init", "-q", cwd="source")
        self.commit("source")
        self.git("-c", "protocol.file.allow=always", "submodule", "-q", "add", "./source", "pack")
        shutil.rmtree(self.folder / "source")
        self.commit()
        self.write("pack/level_1.txt", BAD)
        self.commit("pack")
        self.git("add", "pack")
        self.assertIn('"pack/level_1.txt"', self.lint("--format", "gitlab", status=1).out)
        self.git("checkout", "-q", "HEAD~1", cwd="pack")
        hook = {"GIT_INDEX_FILE": ".git/index", "GIT_DIR": ".git"}
        self.assertEqual(self.found("--staged", env=hook), [("pack/level_1.txt", "bar-not-adjacent")])
        self.git("submodule", "-q", "deinit", "-f", "pack")
        self.refused("git submodule update", "--staged")
        self.assertIn("pack is not checked out", self.lint().err)

    @posix_only
    def test_a_checkout_reached_through_a_link(self):
        link = self.folder.with_name(self.folder.name + "-link")
        link.symlink_to(self.folder)
        self.addCleanup(link.unlink)
        self.write("levels/level_1.txt", BAD)
        self.git("add", ".")
        self.assertEqual(self.found("--staged", link / "levels"), [("levels/level_1.txt", "bar-not-adjacent")])
        self.refused("outside the repository", "--staged", self.folder.with_name("elsewhere"))
