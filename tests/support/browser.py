"""Headless browsers, through Selenium."""

import os
import shutil

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.firefox.service import Service as FirefoxService

IS_FIREFOX = os.environ.get("BROWSER") == "firefox"


def start_firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    for flag in ["--headless", "--width=1280", "--height=1000"]:
        options.add_argument(flag)
    return webdriver.Firefox(service=FirefoxService(os.environ["CONDA"] + "/bin/geckodriver", log_path=os.devnull), options=options)


def start_chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
                 "--disable-component-update", "--disable-sync", "--disable-dev-shm-usage", "--window-size=1280,1000"]:
        options.add_argument(flag)
    if os.geteuid() == 0:  # Chromium will not start as root with its sandbox.
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    return webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)


def start_browser():
    return start_firefox() if IS_FIREFOX else start_chromium()
