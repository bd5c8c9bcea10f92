import shutil

from browser import start_browser
from harness import BAD, GOOD, ROOT, Case, level, section
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import Select, WebDriverWait


class Page(Case):
    @classmethod
    def setUpClass(cls):
        cls.browser = start_browser()
        cls.addClassCleanup(cls.browser.quit)

    def tearDown(self):
        self.assertEqual(self.browser.get_log("browser"), [])

    def open(self, *arguments, address=""):
        self.lint("audit", ".", "--out", "out", *arguments)
        self.browser.get((self.folder / "out/index.html").as_uri() + address)

    def open_corpus(self, **options):
        shutil.copytree(ROOT / "corpus", self.folder, dirs_exist_ok=True)
        self.open(**options)

    def all(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def one(self, selector):
        return WebDriverWait(self.browser, 10).until(lambda _: self.all(selector))[0]

    def paths(self):
        return self.browser.execute_script("return [...document.querySelectorAll('tbody a')].map(a => a.textContent)")

    def test_the_overview_agrees_with_the_tables(self):
        self.open_corpus()
        levels = self.table("out/levels.csv")
        failed = sum(row["errors"] != "0" for row in levels)
        self.assertEqual([self.one(f"#{name} b").text for name in ("passed", "failed")], [str(len(levels) - failed), str(failed)])
        self.assertEqual(len(self.all(".rule-row")), len(self.table("out/rules.csv")))
        self.assertEqual(len(self.all("#charts .curve")), 3)
        self.assertIn("portal", self.one("#mechanics").text)
        self.assertEqual(self.all(".board"), [])

    def test_search_sort_and_filter(self):
        self.open_corpus()
        levels = self.table("out/levels.csv")
        self.one("#search").send_keys("TIMER-TOO")
        self.assertEqual(self.paths(), ["invalid/timer-too-long.txt"])
        self.one("#failed").click()
        self.assertEqual(self.paths(), [row["path"] for row in levels if row["errors"] != "0"])
        Select(self.one("#rule")).select_by_visible_text("cake-overlap")
        self.assertEqual(self.paths(), ["invalid/cake-overlap.txt"])
        self.one("#passed").click()
        Select(self.one("#mechanic")).select_by_visible_text("cake")
        for _ in range(2):
            self.all("th button")[4].click()
        wanted = [row for row in levels if row["errors"] == "0" and row["cake"] != "0"]
        self.assertEqual(self.paths(), [row["path"] for row in sorted(wanted, key=lambda row: -int(row["steps"]))])

    def test_a_link_opens_a_level_and_a_finding_lights_its_cells_and_line(self):
        self.open_corpus(address="#level=invalid%2Fthree-faults.txt")
        self.all(".finding")[1].click()
        self.assertEqual([cell.get_attribute("transform") for cell in self.all(".lit-cell")], ["translate(40,280)"])
        self.assertEqual(self.one(".source .lit mark").text, "1,1,1,1")
        self.one("#close").click()
        self.one("tbody a").click()
        self.assertEqual(self.one("dialog[open] h2").text, "invalid/bar-apart.txt")

    def test_every_level_can_be_drawn_and_the_legend_names_each_thing(self):
        self.open_corpus(address="#level=valid%2Flevel_034.txt")
        for name in ["ice", "carpet", "bear", "cake", "big stone", "bar", "portal", "spawner", "exit", "firefly", "timer"]:
            self.assertIn(name, self.one(".legend").text)
        drawn = self.browser.execute_script("return levels.map(l => (showLevel(document.querySelector('dialog'), l, levels),"
                                            "document.querySelectorAll('.board .cell').length))")
        self.assertEqual([count for count, row in zip(drawn, self.table("out/levels.csv")) if row["cells"] not in ("", str(count))], [])

    def test_text_from_files_stays_text(self):
        attack = "<img src=x onerror=document.title='hit'>"
        self.write("levellint.yaml", f'format: {{sections: {{constructor: {{kind: grid, title: "{attack}"}}}}}}')
        self.write(attack + " #&%+.txt", level(section("bar", "</script>" + attack) + section("constructor", "100", "000", "000"), goals=attack))
        self.open()
        self.one("tbody a").click()
        self.assertEqual(self.one("dialog[open] h2").text, attack + " #&%+.txt")
        self.assertIn("</script>" + attack, self.one(".source").text)
        self.assertEqual((self.all("img"), self.browser.title), ([], "Level audit"))

    def test_chinese_and_what_changed(self):
        self.write("a.txt", BAD)
        self.lint("audit", ".", "--out", "before")
        self.write("a.txt", GOOD)
        self.write("b.txt", level(section("from", "1,1")))
        self.open("--lang", "zh", "--previous", "before")
        self.assertEqual(self.browser.title, "关卡审查")
        self.assertIn("已修复：1", self.one("#previous").text)
        self.one("#previous button").click()
        self.assertEqual(self.paths(), ["b.txt"])
