"""A round in the engines of Safari and Firefox, which Selenium drives."""

import asyncio
import os
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.bot import PATIENCE, simplest_move
from tests.support.chromium import HOST
from tests.support.pages import AT_REST, EAVESDROP, taps_for
from tests.support.party import Party
from tests.support.programs import require

NOTE_ERRORS = """
  window.errors = [];
  addEventListener('error', (event) => errors.push(event.message));
  addEventListener('unhandledrejection', (event) => errors.push(String(event.reason)));
  console.error = (...parts) => errors.push(parts.join(' '));
"""
FIND_BUTTON = """
  return [...document.querySelectorAll('button')].find((button) => button.offsetWidth
    && (button.getAttribute('aria-label') || button.innerText).trim().startsWith(arguments[0]));
"""
NOT_YET = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = require("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("network.dns.forceResolve", "127.0.0.1")
    options.set_preference("network.proxy.type", 0)
    with webdriver.Firefox(options, webdriver.FirefoxService(require("geckodriver"))) as driver:
        yield driver, HOST


@contextmanager
def webkit():
    """It has no way to make up a host's name, so its origin is the loopback address."""
    program = require("WebKitWebDriver")
    command = [require("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            env = {
                **os.environ,
                "DISPLAY": f":{screen.stdout.readline().strip()}",
                "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            }
            service = webdriver.WebKitGTKService(program, env=env)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver, "127.0.0.1"
        finally:
            screen.terminate()


class Page:
    def __init__(self, driver, url, width, height):
        self.driver = driver
        driver.set_window_size(width, height)
        driver.get(url)
        driver.execute_script(f"{NOTE_ERRORS}; {EAVESDROP}")

    def wait(self, condition):
        return WebDriverWait(self.driver, PATIENCE, 0.02, NOT_YET).until(lambda _: condition())

    def until(self, expression):
        return self.wait(lambda: self.driver.execute_script(f"return {expression}"))

    def tap(self, start):
        def tapped():
            found = self.driver.execute_script(FIND_BUTTON, start)
            return found and not found.click()

        self.until(AT_REST)
        self.wait(tapped)

    def expect_result(self):
        self.until("/Scores:/.test(document.querySelector('[role=log]')?.textContent)")
        assert self.driver.execute_script("return errors") == []


def play_a_round(open_browser, party):
    with open_browser() as (driver, host):
        url = f"http://{host}:{party.server.port}/r/{party.code}"
        phone = Page(driver, url, 500, 900)
        phone.wait(lambda: not driver.find_element(By.TAG_NAME, "input").send_keys("Ada"))
        phone.tap("Join")
        phone.tap("Start")
        step = 1
        while True:
            snapshot = phone.until(
                f"(({{ room, you }}) => room.step >= {step}"
                " && (room.result || room.turn === you.id) && lastSnapshot)(lastSnapshot)"
            )
            if not (move := simplest_move(snapshot)):
                break
            for name in taps_for(move, snapshot):
                phone.tap(name)
            step = move["step"] + 1
        phone.expect_result()

        display = Page(driver, f"{url}/table", 1280, 800)
        display.expect_result()
        display.until(
            "[...document.querySelectorAll('svg')].filter((s) => s.clientWidth).length > 5"
        )


@pytest.mark.parametrize("open_browser", [webkit, firefox])
async def test_a_round_is_played_by_taps_and_shown_on_the_display(server, open_browser):
    party = await Party(server, devices=None).open()
    try:
        await party.bot("Bo")
        await asyncio.to_thread(play_a_round, open_browser, party)
        assert party.host.room["result"]
    finally:
        await party.close()
