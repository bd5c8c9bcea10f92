"""Bad input and a hostile machine: a message that names the cause, and never a pass."""

import os
import resource
import shutil
import subprocess

from harness import BAD, COMMAND, ENVIRONMENT, GOOD, ROOT, Case, level, linux_only, posix_only, section, unsanitized

WARNINGS = level(section("exit", *["0,0"] * 12), goals="X=1")


def limited(which, most):
    return {"preexec_fn": lambda: resource.setrlimit(which, (most, most))}


class BadFiles(Case):
    def test_each_gets_its_one_finding(self):
        cases = {"empty-file": b" \r\n", "not-text": GOOD.encode("utf-16"), "unclosed-section": GOOD[:70],
                 "too-large": level(config="color=4", rows="\n".join(["111"] * 33)),
                 "merge-conflict": "<<<<<<< ours\n" + BAD}
        for rule, content in cases.items():
            self.write("a.txt", content)
            self.assertEqual(self.found(), [("a.txt", rule)])

    def test_the_limits_are_exact(self):
        screen = GOOD[GOOD.index("[screen]"):]
        wide = level(config="row=32 col=32 color=4 step=9", rows="\n".join(["1" * 32] * 32))
        for text, rules in [(GOOD + screen * 63, []), (GOOD + screen * 64, ["too-large"]), (wide, []),
                            (GOOD.ljust(2**20), []), (GOOD.ljust(2**20 + 1), ["too-large"])]:
            self.write("a.txt", text)
            self.assertEqual([rule for _, rule in self.found()], rules)

    def test_a_gigabyte(self):
        os.truncate(self.write("a.txt", GOOD), 2**30)
        self.assertEqual(self.found(), [("a.txt", "too-large")])

    def test_a_folder_in_a_levels_place(self):
        self.write("a.txt", GOOD)
        (self.folder / "b.txt").mkdir()
        self.refused("b.txt: it is a folder", "check")

    @posix_only
    def test_pipes_and_links_do_not_stop_the_others(self):
        self.write("z.txt", BAD)
        os.mkfifo(self.folder / "pipe.txt")
        (self.folder / "loop.txt").symlink_to("loop.txt")
        (self.folder / "gone.txt").symlink_to("nothing")
        (self.folder / "here").symlink_to(".")
        done = self.lint("--format", "concise", status=2)
        for cause in ["pipe.txt: it is a pipe", "loop.txt: its symbolic links form a loop", "gone.txt: no such file"]:
            self.assertIn(cause, done.err)
        self.assertEqual(done.out.count("\n"), 1)


@posix_only
class HostileMachine(Case):
    @linux_only
    def test_a_full_disk(self):
        self.write("a.txt", GOOD)
        self.refused("no space left", "--output", "json=/dev/full")
        with open("/dev/full", "wb") as full:
            for arguments in [["--format", "csv"], ["show", "a.txt"], ["explain"], ["--version"]]:
                self.refused("no space left", *arguments, stdout=full)

    def test_a_failed_write_leaves_the_old_file(self):
        old = level(section("bar", "0;0;0;1"))
        self.write("a.txt", old)
        self.write("report.json", "old")
        for arguments in [["--fix"], ["--output", "json=report.json"], ["--write-baseline", "known.csv"]]:
            self.refused("cannot write", *arguments, **limited(resource.RLIMIT_FSIZE, 40))
        self.assertEqual({path.name: path.read_text() for path in self.folder.iterdir()}, {"a.txt": old, "report.json": "old"})

    def test_a_closed_pipe(self):
        self.write("a.txt", WARNINGS)
        reader, writer = os.pipe()
        os.close(reader)
        self.refused("the pipe was closed", "a.txt", stdout=writer)
        os.close(writer)

    def test_a_file_that_vanishes_in_mid_run(self):
        for i in range(400):
            self.write(f"level_{i}.txt", WARNINGS)
        with subprocess.Popen([*COMMAND, "--jobs", "1"], cwd=self.folder, env=ENVIRONMENT,
                              stdout=subprocess.PIPE, stderr=subprocess.PIPE) as running:
            running.stdout.read(1)  # it has listed the folder, and now waits for us to read on
            (self.folder / "level_399.txt").unlink()
            self.assertIn(b"level_399.txt: no such file", running.communicate()[1])
        self.assertEqual(running.returncode, 2)

    def test_no_permission(self):
        self.write("a.txt", GOOD).chmod(0)
        self.folder.chmod(0o755)
        program = shutil.copy(COMMAND[0], self.folder)  # root may read anything, so another user runs it
        done = self.call([program], status=2, user=65534 if os.geteuid() == 0 else None)
        self.assertIn("a.txt: permission denied", done.err)

    @unsanitized
    def test_too_many_open_files(self):
        self.write("a.txt", GOOD)
        self.refused("too many open files", "--output", "csv=a.csv", **limited(resource.RLIMIT_NOFILE, 4))

    @linux_only
    @unsanitized
    def test_memory_can_run_out_at_any_point(self):
        self.call(["cc", "-shared", "-fPIC", "-o", "failing.so", ROOT / "tests/cli/failing_malloc.c"])
        shutil.copytree(ROOT / "tests/stored", self.folder / "game")
        for arguments in [["--format", "sarif"], ["audit", "--out", "../out", "--format", "json"],
                          ["init", "--print"], ["diff", "levels/level_001.txt", "levels/level_002.txt"]]:
            whole = self.lint(*arguments, "--lang", "en", cwd="game", status=None)
            failures = 0
            for allowed in range(0, 100000):
                done = self.lint(*arguments, "--lang", "en", cwd="game", status=None,
                                 env={"LD_PRELOAD": str(self.folder / "failing.so"), "FAILING_CALL": str(allowed)})
                if "malloc failed" not in done.err:
                    break
                failures += done.returncode == 2
                if done.returncode == 2:
                    self.assertRegex(done.err, "out of memory|too much time or memory|failed to allocate")
                else:  # what failed was optional, such as compiling a pattern to machine code
                    self.assertEqual((done.returncode, done.out), (whole.returncode, whole.out), allowed)
            self.assertGreater(failures, 5)
