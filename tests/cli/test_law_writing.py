"""Law 4: levellint never overwrites its own inputs, or a user's file that nobody named."""

import itertools
import os
import signal
import subprocess
import time

from harness import BAD, COMMAND, ENVIRONMENT, GOOD, WINDOWS, Case, posix_only

SLOPPY = GOOD.replace("[map]", "[MAP]")


class Guard(Case):
    def contents(self):
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}

    def test_no_way_of_writing_replaces_an_input_by_any_path(self):
        inputs = {"levels/level_1.txt": BAD, "levels/level_2.txt": "", "levels/level_3.txt": "[conf", "levels/merged.txt": "<<<<<<< a\n" + BAD,
                  "far/wide.txt": BAD.encode("utf-16"), "far/boss.lvl": " ", "levellint.yaml": "baseline: known.csv"}
        for name, content in inputs.items():
            self.write(name, content)
        self.lint("--write-baseline", "known.csv")
        (self.folder / "out").mkdir()
        before = self.contents()
        links = [] if WINDOWS else [os.symlink]
        for name, link in itertools.product([*inputs, "known.csv"], [None, *links]):
            target = self.folder / "out/findings.csv" if link else f"far/../{name}"
            if link:
                link(self.folder / name, target)
                self.lint("audit", ".", "--out", "out", status=2)
            self.lint("--output", f"csv={target}", status=2)
            if name != "known.csv":
                self.lint("--write-baseline", target, status=2)
            if link:
                target.unlink()
            self.assertEqual(self.contents(), before, name)

    def test_two_outputs_never_share_a_file(self):
        self.write("a.txt", BAD)
        self.refused("two reports", "--output", "csv=r", "--output", f"json={self.folder}/r")
        self.refused("baseline", "--write-baseline", "r", "--output", "csv=r")
        self.refused("two reports", "audit", ".", "--out", "out", "--output", "json=out/rules.csv")
        self.assertEqual(os.listdir(self.folder), ["a.txt"])

    def test_an_audit_replaces_only_what_an_audit_wrote(self):
        self.write("a.txt", BAD)
        for options in [[], ["--previous", "out"], ["--previous", "out"]]:
            self.lint("audit", ".", "--out", "out", *options)
        for name in os.listdir(self.folder / "out"):
            mine = self.write(f"{name}.folder/{name}", "mine")
            self.refused("not written by an audit", "audit", ".", "--out", mine.parent, "--previous", "out")
            self.assertEqual((os.listdir(mine.parent), mine.read_text()), ([name], "mine"))
        self.lint("audit", ".", "--out", "changes.csv.folder")
        self.assertEqual(self.read("changes.csv.folder/changes.csv"), "mine")
        self.refused("baseline", "audit", ".", "--out", "new", "--previous", "out", "--output", "csv=out/snapshot.csv")


@posix_only
class Interruptions(Case):
    def start_blocked(self, *arguments, on_hangup=signal.SIG_DFL):
        """The run stalls once its drafts are open, since nobody reads its long report yet.

        What a hangup does is set here, because a child would otherwise inherit it from whatever started the tests.
        """
        for i in range(3000):
            self.write(f"levels/{i}.txt", BAD.replace("[map]", "[MAP]"))
        process = subprocess.Popen([*COMMAND, *arguments], cwd=self.folder, env=ENVIRONMENT, stdout=subprocess.PIPE, stderr=subprocess.PIPE,
                                   preexec_fn=lambda: signal.signal(signal.SIGHUP, on_hangup))
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        process.stdout.read(1)
        return process

    def test_a_signal_leaves_no_temporary_file(self):
        for number in [signal.SIGTERM, signal.SIGHUP]:
            process = self.start_blocked("--fix", "--output", "csv=report.csv")
            self.assertTrue(list(self.folder.glob(".levellint*")))
            process.send_signal(number)
            self.assertEqual((process.wait(60), list(self.folder.rglob(".levellint*"))), (-number, []))

    def test_a_run_under_nohup_outlives_a_hangup(self):
        process = self.start_blocked("--output", "csv=report.csv", on_hangup=signal.SIG_IGN)
        process.send_signal(signal.SIGHUP)
        process.stdout.read()
        self.assertEqual(process.wait(60), 1)
        self.assertIn("levels/2999.txt", self.read("report.csv"))

    def while_locked(self, arguments, meanwhile):
        """Holds the lock under which a file is compared and replaced, once the run has read it."""
        import fcntl
        lock = os.open(self.folder, os.O_RDONLY)
        fcntl.flock(lock, fcntl.LOCK_EX)
        process = subprocess.Popen([*COMMAND, *arguments], cwd=self.folder, env=ENVIRONMENT, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        while process.poll() is None and not list(self.folder.glob(".levellint*")):
            time.sleep(0.002)
        meanwhile()
        os.close(lock)
        self.assertIn(b"was changed after levellint read it", process.communicate()[1])
        self.assertEqual(process.returncode, 2)

    def test_a_save_during_a_fix_is_kept(self):
        self.write("a.txt", SLOPPY)
        self.while_locked(["--fix"], lambda: self.write("a.txt", BAD))
        self.assertEqual(self.read("a.txt"), BAD)

    def test_a_second_writer_of_a_baseline_loses_nothing(self):
        self.write("a.txt", BAD)
        self.while_locked(["--write-baseline", "known.csv"], lambda: self.write("known.csv", "theirs"))
        self.assertEqual(self.read("known.csv"), "theirs")

    def test_a_level_and_a_link_to_it_are_fixed_once(self):
        for i in range(100):
            (self.folder / f"link_{i}.txt").symlink_to(self.write(f"level_{i}.txt", SLOPPY))
        self.lint("--fix", "--fail-on", "warning")

    def test_a_closed_standard_output_fails_and_spoils_no_report(self):
        self.write("a.txt", BAD)
        self.refused("standard output", "--output", "csv=report.csv", preexec_fn=lambda: os.close(1))
        self.assertEqual(os.listdir(self.folder), ["a.txt"])
