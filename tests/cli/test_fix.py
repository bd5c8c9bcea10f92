import os

from harness import Case, level, posix_only, section

BEFORE = "\ufeff标题，一\n" + level("[BAR] // 墙，\n　0；0；0；1\n0,1,0,0\n1 0 1 1,\n[/bar]\n" + section("jelly", "0,0,0", "0１0", "000"),
                                config="row=3\ncol：3\ncolor=4\nstep=20\nsteps=20\nname=心（一）")
AFTER = "\ufeff标题，一\n" + level("[bar] // 墙，\n 0,0,0,1\n1,0,1,1,\n[bar]\n" + section("jelly", "000", "010", "000"),
                               config="row=3\ncol:3\ncolor=4\nstep=20\nname=心（一）")


class Fix(Case):
    def test_only_the_faulty_bytes_change_and_the_patch_does_the_same(self):
        self.git("init", "-q")
        for end in ["\n", "\r\n", "\r"]:
            before, after = (text.replace("\n", end).rstrip() for text in (BEFORE, AFTER))
            self.write("关 卡/a.txt", before)
            patch = self.lint("--diff", cwd="关 卡", status=1).stdout
            self.assertEqual(self.read("关 卡/a.txt"), before)
            self.git("apply", stdin=patch)
            self.assertEqual(self.read("关 卡/a.txt"), after)
            self.write("关 卡/a.txt", before)
            self.assertEqual(self.lint("--fix").out, "")
            self.assertEqual(self.read("关 卡/a.txt"), after)
            self.assertEqual(self.lint("--diff").out, "")

    def test_what_is_no_true_repeat_stays_and_is_reported(self):
        text = level(section("new_cell_data", "2,0,1", "2,0,2"), goals="score=1\nscore=2")
        self.write("a.txt", text)
        self.assertEqual(self.found("--fix"), [("a.txt", "duplicate-entry")] * 2)
        self.assertEqual(self.read("a.txt"), text)

    def test_findings_past_the_cap_are_fixed_in_the_same_run(self):
        self.write("a.txt", level(section("bar", *["0,0,0,1"] * 2000)))
        self.lint("--fix")
        self.assertEqual(self.read("a.txt"), level(section("bar", "0,0,0,1")))

    @posix_only
    def test_the_mode_and_links_are_kept(self):
        target = self.write("real/a.dat", BEFORE)
        target.chmod(0o640)
        (self.folder / "a.txt").symlink_to("real/a.dat")
        self.lint("--fix")
        self.assertEqual((self.read("real/a.dat"), target.stat().st_mode & 0o777), (AFTER, 0o640))
        self.assertTrue((self.folder / "a.txt").is_symlink())

    def test_a_hard_link_is_never_split(self):
        os.link(self.write("a.txt", BEFORE), self.folder / "twin.dat")
        self.refused("hard links", "--fix")
        self.assertEqual(self.read("a.txt"), BEFORE)
