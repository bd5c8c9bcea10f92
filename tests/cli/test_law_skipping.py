"""Law 2: nothing is skipped in silence, and other text is left alone."""

import random
import re

from harness import BAD, GOOD, Case, needs_git, needs_native_redirect, posix_only

POINTER = "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n"
UNREADABLE = [b"", b"[scr", b"words", b"\0" * 40, BAD.encode("utf-16"), POINTER.encode(), ("<<<<<<< ours\n" + BAD).encode(), BAD.ljust(2**20 + 1).encode()]


class Company(Case):
    def test_each_file_is_checked_or_listed_and_a_damaged_level_never_passes(self):
        rng = random.Random(2)
        damaged, other, everything = set(), set(), set()
        for number in range(60):
            folder, has_levels = f"f{number}", rng.random() < 0.7
            if has_levels:
                self.write(f"{folder}/Stage-01.txt", GOOD)
            name, content = rng.choice(["stage_12b.txt", "todo.txt", "boss.lvl", "art.png"]), rng.choice(UNREADABLE)
            path = f"{folder}/{name}"
            self.write(path, content)
            everything.add(path)
            if name == "boss.lvl" or (has_levels and (name == "stage_12b.txt" or (name == "todo.txt" and content != b"words"))):
                damaged.add(path)
            if name == "art.png" or (name == "todo.txt" and content in ([b"words"] if has_levels else [b"", b"words", b"\0" * 40])):
                other.add(path)
        for options in [[], ["--select", "bars"], ["--ignore", "syntax,not-text,empty-file"], ["--discover", *sorted(everything)]]:
            reported = {path for path, _ in self.found(*options)}
            listed = set(re.findall(r"^skipped (\S+):", self.lint("--show-skipped", *options, status=1).err, re.M))
            self.assertEqual((damaged - reported, other - listed, reported & listed, reported | listed), (set(), set(), set(), everything))

    def test_only_its_own_name_turns_off_the_rule_for_an_unread_file(self):
        self.write("a.txt", BAD.encode("utf-16"))
        self.write("levellint.yaml", "rules: {syntax: off}")
        self.lint(status=1)
        self.write("levellint.yaml", "rules: {not-text: warning}")
        self.lint()

    @needs_git
    def test_a_file_that_was_a_level_stays_one(self):
        self.git("init", "-q")
        self.write("forest.txt", GOOD)
        self.write("alone/boss.txt", GOOD)
        self.commit()
        self.write("alone/boss.txt", "oops")
        for options in [[], ["--discover", "alone/boss.txt"], ["--since", "HEAD"]]:
            self.assertEqual(self.found(*options), [("alone/boss.txt", "not-a-level")])

    @needs_native_redirect
    def test_our_own_output_is_no_level(self):
        self.write("level_1.txt", GOOD)
        with open(self.folder / "report.txt", "wb") as report:
            self.lint(stdout=report)
        self.assertEqual(self.found(), [("report.txt", "empty-file")])

    @posix_only
    def test_a_link_to_a_folder_is_counted(self):
        self.write("game/level_1.txt", GOOD)
        self.write("shared/level_2.txt", BAD)
        (self.folder / "game/more").symlink_to("../shared")
        self.assertIn("not followed: 1", self.lint("game").err)


class Patterns(Case):
    def setUp(self):
        super().setUp()
        self.write("levels/level_1.txt", GOOD)
        self.write("levels/_draft.txt", BAD)

    def test_a_glob_is_answered_with_a_pattern_that_works(self):
        for template, status in [("include: ['levels/level_*.txt', '_1']", 0), ("exclude: '_*'", 0), ("exclude: '*draft.txt'", 0), ("include: './levels/'", 1),
                                 ("house-rules: {short: {bounds: {steps: ..5}, paths: '**/*.txt'}}", 1), ("exclude: 'levels/_*.txt'", 0),
                                 ("overrides: [{paths: 'levels/*.txt', rules: {bars: off}}]", 0)]:
            self.write("levellint.yaml", template)
            done = self.lint(status=None)
            self.assertNotEqual(done.returncode, 0, template)
            meant = re.search(r"write '(.*)'", done.err)[1]
            self.write("levellint.yaml", re.sub(r"'[^']*'", lambda _: f"'{meant}'", template, count=1))
            self.assertNotIn("pattern", self.lint(status=status).err)

    def test_a_pattern_that_matches_nothing_is_named_in_a_full_run(self):
        self.write("levellint.yaml", "exclude: [draft, retired]")
        self.assertIn("'retired' of `exclude` (levellint.yaml:1) matches nothing", self.lint().err)
        self.assertNotIn("retired", self.lint("levels").err)
