"""Runs the Python tests in the given files and folders, several files at a time."""

import io
import os
import sys
import unittest
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent / "support"))


def run_file(path: Path) -> tuple[int, int, int, str]:
    log = io.StringIO()
    suite = unittest.TestLoader().discover(str(path.parent), path.name)
    result = unittest.TextTestRunner(stream=log, verbosity=2).run(suite)
    failed = len(result.failures) + len(result.errors)
    skipped = len(result.skipped)
    report = log.getvalue() if failed else f"{path}: {result.testsRun} tests\n"
    reasons = "".join(f"  skipped: {reason}\n" for reason in sorted({why for _, why in result.skipped}))
    return max(result.testsRun - failed - skipped, 0), failed, skipped, report + reasons


def main() -> int:
    names = [Path(name) for name in sys.argv[1:]]
    files = [file for name in names for file in (sorted(name.glob("test_*.py")) if name.is_dir() else [name])]
    totals = [0, 0, 0]
    with ProcessPoolExecutor(os.cpu_count()) as pool:
        for *counts, report in pool.map(run_file, files):
            print(report, end="", flush=True)
            totals = [a + b for a, b in zip(totals, counts)]
    print("{} passed, {} failed, {} skipped".format(*totals))
    return 0 if totals[0] > 0 and totals[1] == 0 else 1


if __name__ == "__main__":
    sys.exit(main())
