import shutil

from browser import IS_FIREFOX, start_browser
from harness import BAD, GOOD, ROOT, Case, level, read_csv, section
from levelgen import typical
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import Select, WebDriverWait


class Page(Case):
    @classmethod
    def setUpClass(cls):
        cls.browser = start_browser()
        cls.addClassCleanup(cls.browser.quit)

    def tearDown(self):
        self.assertEqual([] if IS_FIREFOX else self.browser.get_log("browser"), [])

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
        self.assertEqual(len(self.all("#charts .curve")), 5)
        self.assertIn("portal", self.one("#mechanics").text)
        self.assertEqual(self.all(".board"), [])

    def test_search_sort_and_filter(self):
        self.open_corpus()
        levels = self.table("out/levels.csv")
        self.one("#search").send_keys("TIMER-TOO")
        self.assertEqual(self.paths(), ["invalid/timer-too-long.txt"])
        self.one("#failed").click()
        self.assertEqual(self.paths(), [row["path"] for row in levels if row["errors"] != "0"])
        Select(self.one("#rule")).select_by_visible_text("Overlapping cakes")
        self.assertEqual(self.paths(), ["invalid/cake-overlap.txt"])
        self.one("#passed").click()
        Select(self.one("#mechanic")).select_by_visible_text("cake")
        for _ in range(2):
            self.all("th button")[4].click()
        wanted = [row for row in levels if row["errors"] == "0" and row["cake"] != "0"]
        self.assertEqual(self.paths(), [row["path"] for row in sorted(wanted, key=lambda row: -int(row["steps"]))])

    def test_a_link_opens_a_level_and_a_finding_lights_its_cells_and_line(self):
        self.open_corpus(address="#level=invalid%2Fthree-faults.txt")
        self.all(".finding")[2].click()
        self.assertEqual([cell.get_attribute("transform") for cell in self.all(".lit-cell")], ["translate(40,280)"])
        self.assertEqual(self.one(".source .lit mark").text, "1,1,1,1")
        self.one("#close").click()
        self.one("tbody a").click()
        self.assertEqual(self.one("dialog[open] h2").text, "invalid/bar-apart.txt")

    def test_every_level_can_be_drawn_and_the_legend_names_each_thing(self):
        self.open_corpus(address="#level=valid%2Flevel_034.txt")
        for name in ["ice", "carpet", "bear", "cake", "big stone", "bar", "portal", "spawner", "exit", "firefly", "timer"]:
            self.assertIn(name, self.one(".legend").text)
        drawn = []
        for row in self.table("out/levels.csv"):
            self.browser.execute_script("location.hash = 'level=' + encodeURIComponent(arguments[0])", row["path"])
            WebDriverWait(self.browser, 10, 0.01).until(lambda _: self.browser.execute_script(
                "return document.querySelector('dialog h2').textContent") == row["path"])
            drawn.append(len(self.all(".board .cell")))
        self.assertEqual([count for count, row in zip(drawn, self.table("out/levels.csv")) if row["cells"] not in ("", str(count))], [])

    def test_the_games_have_a_chart_and_a_heat_map(self):
        rows = "\n".join(["111110", "111110", "111111", "111110", "111110"])
        self.write("level_2.txt", level("", "color0=30", "row=5\ncol=6\ncolor=4\nstep=20", rows))
        self.write("level_3.txt", level("", "color0=900", "row=5\ncol=6\ncolor=4\nstep=20", rows))
        self.write("level_4.txt", level(section("symbol", "AAAAA*", *["******"] * 3, "EEEEE*"), "stone=10", "row=5\ncol=6\ncolor=5\nstep=3", rows))
        self.open("--play", "--games", "20", address="#level=level_4.txt")
        self.assertIn("of 20 games", self.one("#games").text)
        self.assertGreaterEqual(len(self.all(".heat")), 5)
        self.assertEqual(len(self.all("#chart-needed .curve")), 1)

    def test_goals_are_listed_whether_or_not_they_were_understood(self):
        self.write("1.txt", level(goals="color0=5\ncolor1=7"))
        self.write("2.txt", level(goals="color0=5\nkey=2"))
        self.open()
        self.assertIn("colour 0 x5, colour 1 x7", self.all("tbody tr")[0].text)
        self.assertIn("colour 0 x5, key=2", self.all("tbody tr")[1].text)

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
        self.assertIn("传送门缺少一端", self.one("#rules").text)
        self.one("#fixed summary").click()
        self.one("#fixed a").click()
        self.assertEqual(self.one("dialog[open] h2").text, "a.txt")

    def until(self, condition):
        # The page may redraw an element between our finding it and reading it.
        WebDriverWait(self.browser, 10, 0.05, [StaleElementReferenceException]).until(lambda _: condition())

    def open_many(self, count=400, **options):
        for number in range(1, count + 1):
            self.write(f"第 {number} 关.txt", typical(number).text())
        self.write("第 77 关.txt", level(config="row=3 col=3 color=4 step=300"))
        self.write("=1.txt", level(config="row=3 col=3 color=4 step=0 time=60"))
        self.open(**options)

    def test_the_address_keeps_the_view(self):
        self.open_many()
        rows = [row for row in self.table("out/levels.csv") if row["jelly"] != "0"]
        Select(self.one("#mechanic")).select_by_visible_text("ice")
        self.one("#sort-steps").click()
        first_page = self.paths()
        self.one("#next-page").click()
        self.assertIn(self.browser.switch_to.active_element.get_attribute("id"), ("next-page", "previous-page"))
        second_page = self.paths()
        self.browser.refresh()
        self.assertEqual((self.paths(), self.one(".chip").text.split()[0]), (second_page, "ice"))
        self.browser.back()
        self.until(lambda: self.paths() == first_page)

        Select(self.one("#mechanic")).select_by_visible_text("portal")
        Select(self.one("#range")).select_by_value("steps")
        self.one("#low-steps").send_keys("25")
        self.assertEqual(sorted(self.paths()), sorted(row["path"] for row in rows if row["from"] != "0" and not 0 < int(row["steps"]) < 25))
        self.assertGreater(len(self.paths()), 1)
        self.browser.get(self.browser.current_url.split("#")[0] + "#sort=steps&level=gone+1.txt")
        self.assertEqual(self.one("dialog[open] h2").text, "gone+1.txt")
        self.assertIn("no such level", self.one("#absent").text)
        self.assertNotIn("=1.txt", self.paths())

    def test_search_and_saving(self):
        self.open_many(count=120)
        with_portals = sum(row["from"] != "0" for row in self.table("out/levels.csv"))
        for text, count in [("portal", with_portals), ("传送门", with_portals), ("100", 1), ("第12关", 1), ("１２", 1), ("=1.txt", 2)]:
            self.one("#search").clear()
            self.one("#search").send_keys(text)
            self.assertEqual(len(self.paths()), count, text)
        saved = self.browser.execute_async_script(
            "URL.createObjectURL = (blob) => (blob.text().then(arguments[0]), 'data:,'); HTMLAnchorElement.prototype.click = () => {};"
            "document.getElementById('save').click();")
        self.assertEqual([(row["path"], row["steps"], row["time"]) for row in read_csv(saved)[:1]], [("'=1.txt", "0", "60")])

    def test_a_spike_leads_to_its_level_and_flattens_nothing(self):
        self.open_many()
        self.assertLess(int(self.all("#chart-steps .scale")[1].text), 100)
        ActionChains(self.browser).move_to_element(self.one("#chart-steps .outlier")).move_by_offset(2, 20).perform()
        self.assertEqual(self.one(".pointed-level").text, "第 77 关.txt: 300")
        ActionChains(self.browser).click().perform()
        self.assertEqual(self.one("dialog[open] h2").text, "第 77 关.txt")

    def test_the_keyboard_and_a_narrow_window(self):
        self.open_corpus()
        ActionChains(self.browser).send_keys(Keys.TAB, Keys.ENTER).perform()
        self.assertEqual(self.browser.switch_to.active_element.text, self.paths()[0])
        ActionChains(self.browser).send_keys(Keys.ENTER).perform()
        self.one("#next-level").click()
        self.assertEqual((self.one("dialog h2").text, self.browser.switch_to.active_element.get_attribute("id")), (self.paths()[1], "next-level"))
        self.one("#close").click()
        self.browser.execute_script("document.getElementById('chart-cells').focus()")
        ActionChains(self.browser).send_keys(Keys.ARROW_RIGHT, Keys.ENTER).perform()
        self.assertEqual(self.one("dialog[open] h2").text, self.paths()[1])
        self.addCleanup(self.browser.set_window_size, 1280, 1000)
        self.browser.set_window_size(400, 800)
        self.until(lambda: 250 < self.one(".strip").rect["width"] < 500)

    def test_the_board_shows_why(self):
        tall = "[screen]\n" + section("map", *["111"] * 3) + section("new", "2,1") + section("bar", "0,0,2,2") + "[screen]\n"
        self.write("two.txt", level(section("from", "2,0,0,2") + section("jelly", "000", "000", "110") + section("bigstone", "000", "000", "100"))
                   + tall.replace(section("bar", "0,0,2,2"), "") + tall)
        self.write("copy.txt", GOOD)
        self.write("same.txt", GOOD)
        self.open(address="#rule=cell-never-refills&level=two.txt")
        chosen = self.one(".finding[aria-pressed=true]")
        self.assertRegex(chosen.text, r"Cells that stay empty.*× 2")
        self.assertEqual((len(self.all(".lit-cell")), len(self.all(".shaded"))), (2, 7))
        for element in (chosen, self.one("#close"), self.one(".lit-cell")):
            self.assertTrue(self.browser.execute_script("const box = arguments[0].getBoundingClientRect(); return box.top > 0 && box.top < innerHeight",
                                                        element))
        self.one("[data-cell='0,2']").click()
        self.assertEqual((self.one(".caption").text, len(self.all(".paired"))), ("row 0, column 2: random piece, entrance of portal 1", 2))
        self.one("[data-cell='0,1']").click()
        self.assertEqual(self.one(".caption").text, "row 0, column 1: ice ×1, big stone")
        next(button for button in self.all(".legend button") if "big stone" in button.text).click()
        self.assertEqual(len(self.all(".board > [display=none]")), 1)
        self.browser.get(self.browser.current_url.split("#")[0] + "#level=same.txt")
        self.one(".other-level a").click()
        self.until(lambda: self.one("dialog[open] h2").text == "copy.txt")
