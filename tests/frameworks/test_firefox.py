"""The page in Firefox, whose clipboard, focus and history differ from Chromium's. It must be on PATH."""

import shutil

import pytest
from marionette_driver import By
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette
from page_scenarios import *  # noqa: F403
from page_scenarios import Reader
from report_runs import story_fixture  # noqa: F401

KEYS = {"Escape": Keys.ESCAPE, "Enter": Keys.ENTER, "Backspace": Keys.BACK_SPACE, "Control": Keys.CONTROL}
# Only a script of the page's own sees the constants that the page defines.
IN_THE_PAGE = """
window.answer = Promise.reject("the script did not run");
document.head.append(Object.assign(document.createElement("script"), { text: arguments[0] }));
return window.answer;
"""


class Firefox(Reader):
    def __init__(self, browser):
        self.browser = browser

    def go_to(self, address):
        self.browser.navigate(address)

    def run(self, script):
        text = f"window.answer = (async () => {{ {script} }})()"
        return self.browser.execute_script(IN_THE_PAGE, [text], sandbox=None)

    def click(self, selector):
        self.browser.find_element(By.CSS_SELECTOR, selector).click()

    def press(self, *keys):
        actions = self.browser.actions.sequence("key", "keyboard")
        for chord in ([KEYS.get(part, part) for part in key.split("+")] for key in keys):
            for key in chord:
                actions.key_down(key)
            for key in reversed(chord):
                actions.key_up(key)
        actions.perform()


@pytest.fixture(scope="module")
def reader(tmp_path_factory):
    program, folder = shutil.which("firefox-esr") or shutil.which("firefox"), tmp_path_factory.mktemp("firefox")
    assert program, "put firefox on PATH"
    browser = Marionette(bin=program, port=0, headless=True, workspace=str(folder), gecko_log=str(folder / "log"))
    browser.start_session()
    browser.timeout.script = 120
    browser.set_window_rect(width=1366, height=740)
    yield Firefox(browser)
    browser.quit()
    browser.cleanup()
