"""The unpacked zip against the Linux program, which NATIVE_LEVELLINT names."""

import os
import re
import shutil
from pathlib import Path

from harness import BAD, COMMAND, PROGRAM, ROOT, Case

UNPACKED = Path(PROGRAM).parent


class Zip(Case):
    def test_every_report_equals_linuxs_byte_for_byte(self):
        shutil.copytree(ROOT / "corpus", self.folder / "关卡")
        for lang in ["en", "zh"]:
            written = []
            for program in [[os.environ["NATIVE_LEVELLINT"]], COMMAND]:
                formats = [f"--output={name}=out/all.{name}" for name in "text concise csv json sarif github gitlab junit".split()]
                printed = [self.call([*program, *arguments, "--lang", lang], status=None).stdout for arguments in [
                    ["audit", "关卡", "--out", "out", *formats], ["--write-baseline", "out/known.csv"], ["--diff"], ["init", "--print"],
                    ["show", "关卡/valid/level_034.txt"], ["diff", "关卡/valid/level_032.txt", "关卡/valid/level_033.txt"]]]
                written.append({"printed": printed, **{path.name: path.read_bytes() for path in (self.folder / "out").iterdir()}})
                shutil.rmtree(self.folder / "out")
            self.assertEqual(len(written[0]), 15)
            self.assertEqual([name for name in written[0] if written[0][name] != written[1].get(name)], [])

    def test_it_needs_no_dll_that_windows_lacks(self):
        dump = self.call(["x86_64-w64-mingw32-objdump", "-p", *UNPACKED.glob("*.dll"), PROGRAM]).out
        self.assertEqual(set(re.findall(r"DLL Name: (\S+)", dump.replace(".DLL", ".dll"))), {"KERNEL32.dll", "SHELL32.dll", "msvcrt.dll", "libcsv.dll"})
        self.assertEqual([name for name in (UNPACKED / "sdk/liblevellint.def").read_text().split()[1::2] if not name.startswith("levellint_")], [])

    def test_the_cpp_example(self):
        sdk = UNPACKED / "sdk"
        self.call(["x86_64-w64-mingw32-g++-posix", sdk / "example.cpp", f"-I{sdk}", sdk / "liblevellint.dll.a", "-static", "-o", "example.exe"])
        for library in UNPACKED.glob("*.dll"):
            shutil.copy(library, self.folder)
        self.write("a.txt", BAD)
        self.assertIn("17:1 bar-not-adjacent", self.call(["wine", "example.exe", "a.txt"], status=1).out)

    def test_a_long_path(self):
        name = "/".join(["很长的文件夹名" * 6] * 8) + "/a.txt"
        self.write(name, BAD)
        self.assertEqual(self.found(), [(name, "bar-not-adjacent")])

    def test_chinese_reaches_the_console(self):
        self.write("关卡.txt", BAD)
        shown = self.call(["script", "-qec", f"wine '{PROGRAM}' --lang zh --format concise", "/dev/null"], status=1).out
        self.assertIn("挡板", re.sub(r"\x1b\[[\d;?]*\w|\s", "", shown))
