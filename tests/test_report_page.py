"""index.html, opened from disk in headless Chromium."""

import os
import random
import re
import shutil
from pathlib import Path

import pytest
from page_scenarios import *  # noqa: F403
from page_scenarios import PATIENCE, PUBLISHED, Reader
from playwright.sync_api import expect, sync_playwright
from report_runs import AWKWARD, interrupted, runs_fixture, saved_fixture, story_fixture  # noqa: F401

from padspec.report import page as report_page
from padspec.report.write import save_runs

SHOWN = AWKWARD.replace("\x1b", "\\x1b")
WIDTHS = "pad/reflect/widths"
expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    with sync_playwright() as playwright:
        if not program and not Path(playwright.chromium.executable_path).exists():
            give_up = pytest.fail if os.environ.get("PADSPEC_REQUIRE_BROWSER") else pytest.skip
            give_up("the page's tests need a browser: put chromium on PATH, or run `playwright install chromium`")
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def visit(browser, saved):
    """Opens a report. It must ask for nothing but itself, and raise no error."""
    pages, trouble = [], []

    def open_page(view="", folder=saved / "out", width=1300, **options):
        address = (folder / "index.html").as_uri()
        page = browser.new_page(viewport={"width": width, "height": 700}, **options)
        page.set_default_timeout(PATIENCE * 1000)
        page.on("request", lambda request: request.url.startswith(address) or trouble.append(request.url))
        page.on("pageerror", lambda error: trouble.append(error))
        page.on("console", lambda message: trouble.append(message.text))
        page.goto(f"{address}#{view}")
        pages.append(page)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert not trouble


class Chromium(Reader):
    def __init__(self, page):
        self.page = page

    def go_to(self, address):
        self.page.goto(address)

    def run(self, script):
        return self.page.evaluate(f"async () => {{ {script} }}")

    def click(self, selector):
        self.page.locator(selector).first.click()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)


@pytest.fixture(scope="module")
def reader(browser):
    page, errors = browser.new_page(viewport={"width": 1366, "height": 650}), []
    page.set_default_timeout(PATIENCE * 1000)
    page.on("pageerror", lambda error: errors.append(error))
    yield Chromium(page)
    page.close()
    assert not errors


def cell(page, feature, backend):
    return page.locator(f'button[data-feature="{feature}"][data-backend="{backend}"]')


def features(page):
    return page.locator("tbody th button").evaluate_all("all => all.map(button => button.dataset.feature)")


def backends(page):
    return page.locator("thead button[data-backend]:not(.count)").evaluate_all(
        "all => all.map(button => button.dataset.backend)"
    )


def background(locator):
    return locator.evaluate("node => getComputedStyle(node.closest('td, body')).backgroundColor")


def test_cells_speak_in_words_and_open_to_their_evidence(visit):
    page = visit()
    expect(page.locator("#standings a", has_text="faulty")).to_have_attribute("title", re.compile("faulty 3: 2 faults"))
    for feature, backend, words in [
        (WIDTHS, "sound-1.10", "supportedchanged between 1.9 and 1.10"),
        (WIDTHS, "narrow", "partialup to width n-1"),
        (WIDTHS, "faulty", "wrongbehaves as symmetric"),
        ("pad/wrap/crop", "narrow", "pad-first"),
        ("pad/edge/basics", "narrow", "unsupported"),
        ("pad/edge/basics", "faulty", "crash"),
    ]:
        expect(cell(page, feature, backend)).to_contain_text(words)

    panel = page.locator("aside")
    cell(page, "pad/reflect/rows", "faulty").click()
    expect(panel.locator(".expected .differs")).to_have_text(["2"])
    expect(panel.locator(".actual .differs")).to_have_text(["1"])
    expect(panel).to_contain_text("Shrunk from pad/reflect/rows:top")
    expect(panel).to_contain_text("behaves as symmetric")
    panel.get_by_text("Script that reproduces it").click()
    expect(panel.locator("details pre")).to_contain_text("import numpy as np")

    cell(page, WIDTHS, "narrow").click()
    expect(panel).to_contain_text("ValueError: the width must be less than the axis")
    cell(page, WIDTHS, "sound-1.10").click()
    expect(panel).to_contain_text("Changed between 1.9 and 1.10: wrong")

    panel.get_by_role("link", name=WIDTHS).click()
    expect(panel).to_contain_text("mirrors the axis about its border cell")
    expect(panel.locator(".output td")).to_have_text(["1", "2", "3", "2", "1"])
    expect(panel.locator(".spelling", has_text="sound 1.10")).to_contain_text("mode='reflect'")

    page.locator('thead button[data-backend="narrow"]').first.click()
    expect(panel.locator("dt")).to_contain_text(["Version", "Platform", "Tier", "Date"])


def test_search_columns_and_differences_make_a_link_that_restores_the_view(visit):
    page = visit()
    assert set(backends(page)) == {"sound-1.10", "narrow", "faulty", "broken"} and len(features(page)) == 5
    for words, found in [("Replicate", ["pad/edge/basics"]), ("crash", ["pad/edge/basics"]), ("no such thing", [])]:
        page.fill("#search", words)
        assert features(page) == found
    expect(page.get_by_text("No feature matches")).to_be_visible()
    page.fill("#search", "")

    page.click("#chooser summary")
    page.click("#none")
    for key in ("sound-1.9", "sound-1.10", "broken"):
        page.check(f'#choices input[value="{key}"]')
    page.keyboard.press("Escape")
    page.check("#differences")
    assert features(page) == ["pad/reflect/rows", WIDTHS]

    page.select_option("#from", "narrow")
    page.select_option("#to", "sound-1.10")
    expect(page.locator("tbody th b")).to_have_text(["widths", "basics", "crop"])
    page.fill("#search", "wrap")
    cell(page, "pad/wrap/crop", "narrow").click()

    again = visit(page.url.partition("#")[2])
    expect(again.locator("aside")).to_contain_text("The pad comes first.")
    assert (backends(again), features(again)) == (["narrow", "sound-1.10"], ["pad/wrap/crop"])
    page.go_back()
    expect(page.locator("aside")).to_be_hidden()


def test_it_works_by_keyboard_alone(visit):
    page = visit("columns=narrow,faulty")
    for key in ["/", *"reflect", *["Tab"] * 5, "ArrowDown", "ArrowDown", "End", "ArrowLeft"]:
        page.keyboard.press(key)
    expect(cell(page, WIDTHS, "narrow")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("aside")).to_be_focused()
    expect(page.locator("aside .sides p")).to_contain_text(["Works: up to width n-1.", "Does not work:"])
    assert page.locator("aside").evaluate("panel => getComputedStyle(panel).outlineStyle") == "solid"
    page.keyboard.press("Escape")
    expect(page.locator("aside")).to_be_hidden()
    expect(cell(page, WIDTHS, "narrow")).to_be_focused()


def test_on_a_phone_in_the_dark(visit):
    page = visit(width=360, color_scheme="dark", is_mobile=True, has_touch=True)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert max(map(int, background(page.locator("body"))[4:-1].split(","))) < 50
    assert len({background(cell(page, "pad/edge/basics", key)) for key in ("narrow", "faulty", "sound-1.10")}) == 3
    cell(page, WIDTHS, "faulty").tap()
    expect(page.locator("aside .actual")).to_be_visible()
    assert page.locator("aside").evaluate("panel => [panel.clientWidth, panel.scrollWidth]") == [360, 360]
    page.tap("#close")
    expect(cell(page, WIDTHS, "faulty")).to_be_visible()


def test_text_stays_text_and_an_interrupted_run_says_so(visit, runs, tmp_path):
    runs["faulty"]["backend"]["name"] = "<img src=x>"
    save_runs([interrupted(runs["sound"]), runs["narrow"], runs["faulty"]], tmp_path)
    page = visit("feature=pad/edge/basics&backend=narrow&columns=sound,narrow,img-src-x,gone", tmp_path)
    expect(page.locator("aside")).to_contain_text(SHOWN)
    page.locator('tbody th button[data-feature="pad/constant/basics"]').click()
    expect(page.locator("aside")).to_contain_text(AWKWARD)
    assert page.locator("img").count() == 0
    expect(page.locator("aside li a")).to_have_text(["https://example.org/pad"])
    expect(page.locator("thead")).to_contain_text("<img src=x>")
    page.locator('tbody th button[data-feature="pad/reflect/rows"]').click()
    expect(page.locator(".spelling", has_text="<img src=x>")).to_contain_text("behaves as symmetric")
    expect(page.locator(".spelling", has_text="<img src=x>").locator("pre")).to_have_count(0)  # no call that fails

    expect(page.locator("#caveats li")).to_contain_text(['no column "gone"', "sound: incomplete (it was interrupted)"])
    expect(cell(page, "pad/wrap/crop", "sound")).to_contain_text("not run")
    expect(cell(page, WIDTHS, "sound")).to_contain_text("*")


def test_35_columns_of_100_features_keep_their_headers_and_their_size(visit, runs, tmp_path, monkeypatch):
    """One real finding, copied 300 times into each column with a script that does not compress."""
    run, noise = runs["faulty"], random.Random(0)
    ids = [f"pad/group{n // 10}/feature{n}" for n in range(100)]
    info = next(info for info in run["features"] if info["id"] == WIDTHS)
    wrong = next(finding for finding in run["findings"] if finding["verdict"] == "wrong")

    def finding(feature):
        return wrong | {"feature": feature, "shrunk": wrong["shrunk"] | {"repro": noise.randbytes(30).hex()}}

    run |= {"features": [info | {"id": id} for id in ids], "suite": run["suite"] | {"features": ids}}
    run["results"] = [{"case": f"{id}:c", "verdict": "wrong", "facts": ""} for id in ids]
    many = [
        run | {"backend": {"name": f"b{n}", "version": "1"}, "findings": [*map(finding, ids * 3)]} for n in range(35)
    ]
    monkeypatch.setattr(report_page, "BUDGET", 300_000)
    save_runs(many, tmp_path)
    assert (tmp_path / "index.html").stat().st_size < 300_000 + 450_000

    page = visit("", tmp_path)
    assert page.locator("td.wrong").count() == 3500
    cell(page, ids[-1], "b34").click()
    expect(page.locator("aside")).to_contain_text("padspec repro --shrink 'mine.py:Faulty'")
    expect(page.locator("aside .finding")).to_have_count(3)
    expect(page.locator('thead button[data-backend="b34"]')).to_be_in_viewport()
    expect(page.locator(f'tbody th button[data-feature="{ids[-1]}"]')).to_be_in_viewport()


def test_back_undoes_each_step_and_the_focus_is_never_lost(visit):
    page = visit()
    page.type("#search", "reflect")
    cell(page, WIDTHS, "faulty").click()
    expect(page.locator("aside")).to_be_focused()
    page.go_back()
    page.go_back()
    expect(page.locator("#search")).to_have_value("")
    expect(page.locator("tbody th button")).to_have_count(5)

    page = visit(f"feature={WIDTHS}&backend=faulty&q=wrap")
    expect(page.locator("aside")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator("#search")).to_be_focused()


def test_a_port_keeps_its_choices(visit):
    page = visit()
    page.select_option("#to", "narrow")
    page.fill("#search", "reflect")
    expect(page.locator("#to")).to_have_value("narrow")
    page.select_option("#from", "sound-1.10")
    page.click("#chooser summary")
    page.check('#choices input[value="faulty"]')
    expect(page.locator("thead .name")).to_have_count(3)
    assert [page.input_value(side) for side in ("#from", "#to")] == ["sound-1.10", "narrow"]


def test_a_column_opens_to_its_other_versions(visit):
    page = visit()
    page.click(".paths")
    expect(cell(page, WIDTHS, "sound-1.9")).to_contain_text("wrong")


def test_what_to_write_draws_each_backends_own_recorded_output(visit, runs, tmp_path):
    own = [runs["sound"], runs["narrow"]]
    for info in runs["narrow"]["features"]:
        info["example"]["call"] = "narrow(x)"
    save_runs(own, tmp_path)
    crops, page = [], visit("", tmp_path)
    for run in own:
        verdicts = {row["case"]: row["verdict"] for row in run["results"]}
        for info in run["features"]:
            page.evaluate(f"location.hash = 'feature={info['id']}&backend={run['backend']['name']}'")
            expect(page.locator("aside h2")).to_contain_text(f"{info['id']} on {run['backend']['name']}")
            [output] = info["example"].get("actual", info["example"]["expected"])
            cells = output["cells"] if verdicts[info["example"]["case"]] == "pass" else []
            expect(page.locator(".working .output td")).to_have_text(cells)
            crops += [cells] if "crop" in info["id"] else []
    assert crops[0] != crops[1]


def test_the_published_page_shows_real_calls_and_outputs_in_plain_words(visit):
    page = visit("from=torch&to=onnxruntime&q=replicate", PUBLISHED)
    row = page.locator("tr", has=page.locator('th button[data-feature="pad/edge/basics"]'))
    expect(row).to_contain_text(re.compile(r"the same.*F\.pad\(.*replicate.*= Pad <mode", re.DOTALL))
    page = visit("feature=implicit/same-long-stride&backend=onnxruntime", PUBLISHED)
    expect(page.locator(".working .output td")).to_have_text(["2", "6"])
    assert not re.search("absent|given_as|other_mode", page.inner_text("body"))
    sizes = page.locator("header *, thead *, aside *").evaluate_all(
        "all => all.map(node => parseFloat(getComputedStyle(node).fontSize))"
    )
    assert min(sizes) >= 11
    expect(visit("columns=pytorch,onnx", PUBLISHED).locator("#caveats")).to_contain_text("Did you mean torch?")
