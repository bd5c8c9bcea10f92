"""check --watch."""

import queue
import subprocess
import threading
import time

from harness import BAD, COMMAND, ENVIRONMENT, GOOD, Case


class Watch(Case):
    def start(self):
        process = subprocess.Popen([*map(str, COMMAND), "check", "--watch"], cwd=self.folder, env=ENVIRONMENT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        self.addCleanup(process.wait)
        self.addCleanup(process.terminate)
        self.lines = queue.Queue()
        threading.Thread(target=lambda: [self.lines.put(line.decode()) for line in process.stdout], daemon=True).start()
        return self.until("Watching")

    def until(self, text):
        seen = ""
        while text not in seen:
            seen += self.lines.get(timeout=30)
        return seen

    def test_saves_new_files_renames_and_settings(self):
        self.write("1.txt", GOOD)
        self.write("2.txt", GOOD)
        self.assertIn("Checked 2 levels", self.start())
        self.write("1.txt", BAD)
        self.assertRegex(self.until("help:"), r"(?s)^1.txt\n.*\[ ?\. ?\].*bar-not-adjacent")
        self.write("new/3.txt", GOOD)
        self.assertEqual(self.until("3.txt").strip(), "new/3.txt: no findings")
        (self.folder / "2.txt").rename(self.folder / "4.txt")
        self.assertEqual(self.until("4.txt"), "2.txt: the file is gone\n4.txt: no findings\n")
        self.write("levellint.yaml", "rules: {bar: off}")
        self.assertIn("levellint.yaml:1", self.until("did you mean"))
        self.write("levellint.yaml", "rules: {bars: off}")
        self.assertIn("Checked 3 levels: no findings", self.until("Watching"))

    def test_a_folder_that_appears_during_a_walk_is_not_missed(self):
        # The walk of these keeps the watcher busy for a moment after it has listed the top folder.
        for number in range(2000):
            self.write(f"slow/{number}/notes.md", "")
        self.write("1.txt", GOOD)
        self.start()
        for attempt in range(3):
            time.sleep(0.004 * (attempt + 1))
            self.write(f"new{attempt}/a.txt", GOOD)
            self.until(f"new{attempt}/a.txt: no findings")

    def test_a_half_written_save_is_waited_for_but_not_for_ever(self):
        path = self.write("1.txt", GOOD)
        self.start()
        with path.open("w") as file:
            file.write(GOOD[:-20])
            file.flush()
            time.sleep(1)
            file.write(GOOD[-20:])
        self.assertEqual(self.until("1.txt"), "1.txt: no findings\n")
        self.write("1.txt", GOOD[:-20])
        self.until("error[")

    def test_mistakes_end_it_at_once(self):
        self.refused("no such file", "--watch", "absent")
        self.refused("cannot be used", "--watch", "--fix")
