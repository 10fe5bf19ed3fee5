"""Chromium, driven as a person would. KONSIL_BROWSER may name its program."""

import os
import shutil
from contextlib import contextmanager

import pytest
from konsil.expert import consult
from konsil.expert.cases.verifying import verify
from konsil.expert.examples import examples as shipped
from playwright.sync_api import expect, sync_playwright

NAMES = (os.environ.get("KONSIL_BROWSER"), "chromium", "chromium-browser", "google-chrome", "chrome", "msedge")
# Playwright's own list of features gives way to this one. The last five take over half of Chromium's time.
FEATURES_OFF = (
    "MediaRouter,DialMediaRouteProvider,OptimizationHints,Translate,HttpsUpgrades,PaintHolding,"
    "RenderDocument,SpareRendererForSitePerProcess,PreloadTopChromeWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup"
)
MARKUP = "<img src=x onerror=alert(1)>"
SHAPES = """root => [...root.querySelectorAll('svg, svg *, td, p:not(.to-reasons)')].filter(e => !e.closest('#reasons'))
    .map(e => [e.tagName, ...[...e.attributes].filter(a => !['style', 'version'].includes(a.name))
    .map(a => a.name + '=' + a.value).sort(), e.children.length ? '' : e.textContent].join(' '))"""


@pytest.fixture(scope="module")
def browser():
    if (program := next(filter(None, map(shutil.which, filter(None, NAMES))), None)) is None:
        end = pytest.fail if os.environ.get("KONSIL_REQUIRE_BROWSER") else pytest.skip
        end("These tests need Chromium. Install it, or set KONSIL_BROWSER to its program.")
    with sync_playwright() as playwright:
        flags = ["--disable-gpu", "--disable-software-rasterizer", f"--disable-features={FEATURES_OFF}"]
        yield playwright.chromium.launch(executable_path=program, args=flags)


@pytest.fixture
def page(browser):
    """It fails the test if a page has an error, opens a dialog, or asks for anything outside this computer."""
    faults = []
    with browser.new_context(viewport={"width": 375, "height": 700}, reduced_motion="reduce") as context:
        page = context.new_page()
        page.set_default_timeout(120_000)
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("pageerror", faults.append)
        page.on("dialog", faults.append)
        page.on("request", lambda r: r.url.startswith(("http://127.0.0.1:", "file:", "data:")) or faults.append(r.url))
        yield page
    assert faults == []


@contextmanager
def leading_on(page):
    """Waits for the next page that is not one of progress, and sees that it fits a phone."""
    with page.expect_navigation():
        yield
    page.wait_for_selector("main:not(:has([data-job]))")
    page.wait_for_load_state()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.title()


def press(page, name, role="button"):
    with leading_on(page):
        page.get_by_role(role, name=name).first.click()


def follow_recommendations(page):
    while page.locator("[data-answer]").count():
        assert page.evaluate("[...document.images].every(picture => picture.naturalWidth)")
        press(page, "Continue")
        assert not page.locator(".problem").count()


def close_and_compare(page, cases, example):
    press(page, "Close the case")
    (case,) = cases()
    assert verify(case).intact
    expected = consult(example.plan, example.data, answers=example.answers, defaults=True)
    expect(page.locator(".headline")).to_have_text(expected.headline)
    assert page.locator("#reasons .ask").count() == len(expected.conclusions)
    shown = page.locator(".report").evaluate(SHAPES)
    page.goto((case / "report.html").as_uri())
    assert shown == page.locator("main").evaluate(SHAPES)


@pytest.mark.parametrize("name", ["cement", "soil", "oxford", "coronary"])
def test_each_plan_is_completed(page, address, cases, name):
    """The next test completes the plan for types."""
    example = shipped()[name]
    page.goto(address)
    press(page, example.title)
    press(page, "Start the consultation")
    follow_recommendations(page)
    close_and_compare(page, cases, example)


def test_a_dropped_file_finds_its_plan_and_shows_its_evidence(page, address, examples, cases):
    page.goto(address)
    make = "text => { const d = new DataTransfer(); d.items.add(new File([text], 'towns.csv')); return d }"
    dropped = page.evaluate_handle(make, (examples / "townships.csv").read_text())
    with leading_on(page):
        page.dispatch_event("h1", "drop", {"dataTransfer": dropped})
    press(page, "Start the consultation")
    expect(page.get_by_label("Sort objects into types")).to_be_checked()
    press(page, "Let Konsil decide the rest")
    press(page, "All answers", "link")
    with leading_on(page):
        page.locator("a[href$='key=result_check']").click()
    assert page.locator("#evidence img").first.evaluate("picture => picture.naturalWidth")
    press(page, "Keep it, and go on", "link")
    close_and_compare(page, cases, shipped()["townships"])
    assert cases()[0].name.endswith("typology-towns")


def test_by_keyboard_alone_with_back_and_reload_and_markup_as_text(page, address, own_plan, tmp_path):
    def enter_on(selector):
        while not page.evaluate("selector => document.activeElement.matches(selector)", selector):
            page.keyboard.press("Tab")
        with leading_on(page):
            page.keyboard.press("Enter")

    (data := tmp_path / "marked.csv").write_text(f"Hive,Honey,Mites per 100 bees,{MARKUP}\n{MARKUP},10,1,1\nB,9,1,2\n")
    page.goto(address)
    enter_on(".tile")
    with leading_on(page):
        page.set_input_files("#file", data)
    expect(page.get_by_label(f"Kind of {MARKUP}")).to_be_visible()
    enter_on("[value=use]")
    second_click = (
        "button => button.dispatchEvent(new MouseEvent('click', {detail: 2, bubbles: true, cancelable: true}))"
    )
    assert not page.locator("[value=answer]").evaluate(second_click)
    enter_on("[value=answer]")
    expect(page.locator(".headline")).to_have_text("You need 32.5 kg of syrup.")
    page.go_back()
    page.reload()
    expect(page.locator(".question .message")).to_contain_text("You answered: hard")
    page.get_by_label("Mild").press("Space")
    page.get_by_text("Add a reason").press("Enter")
    page.keyboard.press("Tab")
    page.keyboard.type(MARKUP)
    enter_on("[value=answer]")
    enter_on("[value=close]")
    expect(page.locator(".headline")).to_have_text("You need 14.3 kg of syrup.")
    expect(page.locator(".decisions q")).to_have_text(MARKUP)
    total = page.locator("#reasons > .why").last
    for fold in ("> summary", "> div > .why > summary"):
        total.locator(fold).press("Enter")
    expect(total.get_by_text("Kilograms of syrup that make one kilogram of stores")).to_be_visible()
    assert page.locator("main img").count() == 0
    with page.expect_download() as download:
        page.get_by_role("button", name="for Excel").press("Enter")
    assert download.value.suggested_filename.endswith("hives-marked.xlsx")
