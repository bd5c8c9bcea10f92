"""The packed extension in VS Code, as code-server on the loopback address, driven in Chromium."""

import json
import os
import re
import signal
import subprocess
from contextlib import contextmanager

from browser import start_chromium
from harness import COMMAND, ROOT, Case
from selenium.common.exceptions import WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

LEVEL = (ROOT / "corpus/valid/level_034.txt").read_text(encoding="utf-8")


class VsCode(Case):
    def start(self, program):
        conda = os.environ["CONDA"]
        environment = {**os.environ, "PATH": f"{conda}/bin:{os.environ['PATH']}", "HOME": str(self.folder)}
        command = [f"{conda}/bin/code-server", "--user-data-dir", self.folder / "data", "--extensions-dir", self.folder / "extensions"]
        self.write("data/User/settings.json", json.dumps({
            "levellint.path": program, "workbench.startupEditor": "none", "files.autoSave": "off", "chat.disableAIFeatures": True,
            "workbench.secondarySideBar.defaultVisibility": "hidden",
            "editor.minimap.enabled": False, "editor.quickSuggestions": {"other": "off"}, "extensions.autoCheckUpdates": False}))
        subprocess.run([*command, "--install-extension", os.environ["VSIX"]], env=environment, check=True, stdout=subprocess.DEVNULL)
        server = subprocess.Popen([*command, "--auth", "none", "--bind-addr", "127.0.0.1:0", "--disable-telemetry", "--disable-update-check",
                                   "--disable-workspace-trust"], env=environment, stdout=subprocess.PIPE, text=True, start_new_session=True)
        self.addCleanup(server.communicate)
        self.addCleanup(os.killpg, server.pid, signal.SIGKILL)
        self.address = next(found[0] for line in server.stdout if (found := re.search(r"http://127.0.0.1:\d+", line)))
        self.browser = start_chromium()
        self.addCleanup(self.browser.quit)

    def open(self, name, text):
        self.write(f"game/{name}", text)
        if not self.browser.current_url.startswith(self.address):
            self.browser.get(f"{self.address}/?folder={self.folder}/game")
        self.until(lambda: [row for row in self.all(".monaco-list-row") if row.text == name][0]).click()
        self.until(lambda: text.split()[0] in self.text_of(".view-lines"))
        self.all(".view-line")[0].click()

    def all(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def until(self, condition):
        return WebDriverWait(self.browser, 60, 0.2, [WebDriverException, IndexError]).until(lambda _: condition())

    def text_of(self, selector):
        return " ".join(element.text for element in self.all(selector))

    def press(self, *keys, held=None):
        chain = ActionChains(self.browser)
        (chain.key_down(held).send_keys(*keys).key_up(held) if held else chain.send_keys(*keys)).perform()

    def go_to_line(self, number):
        self.press("g", held=Keys.CONTROL)
        self.until(lambda: self.all(".quick-input-widget")[0].is_displayed())
        self.press(str(number))
        self.until(lambda: str(number) in self.text_of(".quick-input-list"))
        self.press(Keys.ENTER)

    @contextmanager
    def board(self):
        self.browser.switch_to.frame(self.until(lambda: self.all("iframe.webview")[0]))
        self.browser.switch_to.frame(self.until(lambda: self.all("#active-frame")[0]))
        yield
        self.browser.switch_to.default_content()

    def test_type_a_fault_see_it_and_fix_it(self):
        self.start(str(COMMAND[0]))
        self.open("level_1.txt", LEVEL)
        with self.board():
            self.until(lambda: "No findings" in self.text_of("#app"))
        self.assertIn("Match-3 level", self.text_of(".statusbar"))
        line = LEVEL.splitlines().index("[bar]") + 2
        self.go_to_line(line)
        self.press("4;1,4,3", Keys.ENTER)
        self.until(lambda: self.all(".squiggly-error"))
        self.go_to_line(line)
        with self.board():
            self.until(lambda: len(self.all(".lit-cell")) == 2 and "row 4, column 1" in self.text_of(".caption"))
        if os.environ.get("PICTURE"):
            self.browser.save_screenshot(os.environ["PICTURE"])

        self.press(".", held=Keys.CONTROL)
        self.until(lambda: "Fix: " in self.text_of(".action-widget"))
        self.press(Keys.ENTER)
        self.until(lambda: "4,1,4,3" in self.text_of(".view-lines"))
        with self.board():
            self.all("[data-cell='4,3']")[0].click()
        self.until(lambda: "selected" in self.text_of(".statusbar"))
        with self.board():
            self.until(lambda: "row 4, column 3" in self.text_of(".caption"))

        self.press("s", held=Keys.CONTROL)
        self.until(lambda: "4,1,4,3" in self.read("game/level_1.txt"))
        self.open("notes.txt", "buy [milk]")
        self.until(lambda: "Plain Text" in self.text_of(".statusbar"))

    def test_it_says_how_to_get_a_missing_program(self):
        self.start("levellint-is-not-installed")
        self.open("level_1.txt", LEVEL)
        self.until(lambda: "Unpack its Windows zip" in self.text_of(".notifications-toasts"))
