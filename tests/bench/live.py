"""Times the commands that keep running: the language server and watch mode. Linux only, since it reads /proc."""

import os
import statistics
import subprocess
import time
from pathlib import Path

from lspclient import Client


def time_edits(command: list[str], path: Path, text: str, edits: int) -> tuple[float, int, int]:
    """Returns the median milliseconds from a change to its diagnostics, and the kilobytes in use early and at the end."""
    client = Client(command, path.parent, patient=False)
    client.start(rootUri=path.parent.as_uri())
    client.open(path.as_uri(), text, "python" if path.suffix == ".py" else "plaintext")
    times, early = [], 0
    for edit in range(edits):
        start = time.perf_counter()
        client.change(path.as_uri(), {"text": text + "\n" * (edit % 2)})
        times.append(time.perf_counter() - start)
        early = resident_kilobytes(client.process.pid) if edit == 100 else early
    late = resident_kilobytes(client.process.pid)
    client.process.kill()
    client.close()
    return statistics.median(times) * 1000, early, late


def resident_kilobytes(pid: int) -> int:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") // 1024


def processor_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def time_watch(program: Path, folder: Path) -> tuple[float, float]:
    """Returns the percentage of one core used while idle, and the milliseconds of the slowest of five answers."""
    with subprocess.Popen([program, "check", "--watch", folder], stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as watch:
        assert watch.stdout
        time.sleep(2)
        before = processor_seconds(watch.pid)
        time.sleep(10)
        idle = (processor_seconds(watch.pid) - before) * 10
        answers = []
        for number in range(1, 6):
            path = folder / f"level_{number}.txt"
            time.sleep(0.13 * number)
            start = time.perf_counter()
            path.write_bytes(path.read_bytes() + b"\n")
            while path.name.encode() not in watch.stdout.readline():
                pass
            answers.append(time.perf_counter() - start)
        watch.kill()
    return idle, max(answers) * 1000
