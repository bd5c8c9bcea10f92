"""Other threads start to read a large folder while it is still being listed. Nothing may show it."""

from harness import BAD, GOOD, Case, level, section

LEVELS = 2500
FIXABLE = level(section("bar", "0;0;0;1"))


class LargeFolders(Case):
    def setUp(self):
        super().setUp()
        for number in range(LEVELS):
            self.write(f"levels/{number}.txt", BAD if number % 7 == 0 else GOOD)

    def test_each_finding_belongs_to_its_file_under_the_folders_own_settings(self):
        self.write("levels/levellint.yaml", "exclude: ['^7']")
        self.write("levels/5/levellint.yaml", "rules: {bars: off}")
        self.write("levels/5/a.txt", BAD)
        self.write("levels/notes.md", BAD)
        expected = [(f"levels/{number}.txt", "bar-not-adjacent") for number in range(0, LEVELS, 7) if str(number)[0] != "7"]
        for jobs in ("1", "2", "8"):
            self.assertEqual(self.found("--jobs", jobs), expected)

    def test_a_later_mistake_in_settings_ends_the_run_before_any_finding(self):
        self.write("more/levellint.yaml", "rules: {nothing: off}")
        done = self.lint("--jobs", "4", status=2)
        self.assertEqual(done.out, "")
        self.assertIn("more/levellint.yaml:1", done.err)

    def test_a_mistake_in_the_large_folders_own_settings_is_named(self):
        self.write("levels/levellint.yaml", "rules: {nothing: off}")
        self.refused("levels/levellint.yaml:1", "--jobs", "4")

    def test_files_that_were_read_early_are_fixed(self):
        numbers = range(1, LEVELS, 35)
        for number in numbers:
            self.write(f"levels/{number}.txt", FIXABLE)
        self.lint("--fix", "--jobs", "4", status=1)
        self.assertEqual({self.read(f"levels/{number}.txt") for number in numbers}, {FIXABLE.replace(";", ",")})
