"""Our hook beside the real pre-commit and the real husky."""

import os
import unittest

from harness import BAD, GOOD, Case


class Managed(Case):
    def setUp(self):
        super().setUp()
        self.git("init", "-q")
        self.write("a.txt", GOOD)
        self.write(".pre-commit-config.yaml", "repos: []")
        self.write(".gitignore", "node_modules\nhome\nveto\n")
        self.commit()
        self.env = {"PRE_COMMIT_HOME": str(self.folder / "home")}

    def commits(self, text):
        self.write("a.txt", text)
        return self.git("commit", "-qam", "x", "--allow-empty", status=None, env=self.env).returncode == 0

    def assert_both_hooks_run(self, ours):
        self.assertEqual((self.commits(BAD), self.commits(GOOD)), (not ours, True))
        veto = self.write("veto", "")
        self.assertFalse(self.commits(GOOD))
        veto.unlink()


class PreCommit(Managed):
    def try_order(self, *steps):
        self.write(".git/hooks/pre-commit", "#!/bin/sh\ntest ! -e veto\n").chmod(0o755)
        for step in steps:
            if step == "ours":
                self.lint("hook", "install")
            else:
                self.call(["pre-commit", "install"], env=self.env)
        self.assert_both_hooks_run(ours=True)
        self.assertIn("Removed levellint", self.lint("hook", "uninstall").err.splitlines()[0])
        self.assert_both_hooks_run(ours=False)

    def test_installed_after_ours(self):
        self.try_order("ours", "theirs", "ours")

    def test_installed_before_ours_and_again(self):
        self.try_order("theirs", "ours", "theirs")


@unittest.skipUnless(os.environ.get("WITH_NPM"), "husky comes from npm; `make test-packages` runs this")
class Husky(Managed):
    def test_the_hook_outlives_husky_rewriting_its_folder(self):
        self.write("package.json", "{}")
        self.call(["npm", "install", "--no-audit", "--no-fund", "husky@9"])
        self.call(["node_modules/.bin/husky"])
        self.write(".husky/pre-commit", "test ! -e veto\nexit 0\n")
        self.lint("hook", "install")
        self.assertNotIn(os.path.dirname(os.environ["LEVELLINT"]), self.read(".husky/pre-commit"))
        self.call(["node_modules/.bin/husky"])
        self.assert_both_hooks_run(ours=True)
        self.lint("hook", "uninstall")
        self.assertEqual(self.read(".husky/pre-commit"), "test ! -e veto\nexit 0\n")
        self.assertEqual(sorted(os.listdir(self.folder / ".husky")), ["_", "pre-commit"])
