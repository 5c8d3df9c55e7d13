"""The demo as a newcomer meets it: its own process, and a browser at a phone's width."""

import os
import re
import shutil
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow
ROOT = Path(__file__).parents[3]
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
]
every_seat = pytest.mark.parametrize("demo", [["--every-seat"]], indirect=True, ids=["every seat"])


@pytest.fixture
def demo(tmp_path, request):
    """The demo's process, with the greeting and the address that it printed."""
    environment = os.environ | {"TMPDIR": str(tmp_path), "PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-m", "bot", "demo", "--no-browser", *getattr(request, "param", [])]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=environment, cwd=tmp_path
    ) as process:
        try:
            process.greeting = process.stdout.readline()
            process.address = process.stdout.readline().split()[1]
            yield process
        finally:
            process.terminate()


@pytest.fixture
def page():
    """A page in Chromium. Without it or Playwright the test is skipped, and .ci/run installs both."""
    playwright = pytest.importorskip("playwright.sync_api")
    chromium = shutil.which("chromium") or pytest.skip("There is no chromium on the PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium, args=OFFLINE).new_page(
            viewport={"width": 390, "height": 844}
        )


def test_the_demo_serves_a_page_on_loopback_says_it_is_a_simulation_and_leaves_nothing(demo, tmp_path):
    assert "simulation" in demo.greeting
    assert demo.address.startswith("http://127.0.0.1:")
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(demo.address) as page:
        assert b"Viewing as" in page.read()
    assert list(tmp_path.glob("*/demo.db"))
    demo.terminate()
    assert (demo.wait(), list(tmp_path.iterdir())) == (0, [])


@every_seat
def test_a_feat_played_in_the_browser_comes_to_what_its_panel_said(demo, page):
    def choose(menu, option):
        page.get_by_role("combobox", name=menu).click()
        page.get_by_role("option", name=option).first.click()

    page.goto(demo.address)
    page.get_by_role("button", name="My moves").last.click()
    feat, moves = page.get_by_role("button", name="Feat…"), page.get_by_role("combobox", name="Make a move")
    feat.or_(moves).wait_for()
    if feat.count():  # A hand with few face cards has few enough moves for buttons.
        feat.click()
    else:
        choose("Make a move", "Feat")
    choose("Attribute and card", re.compile(r"\d \+ \w+[♣♦♥♠]"))
    panel = page.get_by_role("paragraph").filter(has_text=re.compile(r"You hold.* \+ .* = \d", re.DOTALL))
    (total,) = re.findall(r" = (\d+)", panel.inner_text())
    page.get_by_role("button", name="Feat", exact=True).click()

    result = page.get_by_role("paragraph").filter(has_text=re.compile(r"Kiln · \w+ Feat"))
    assert f" = {total}, " in result.inner_text()
    picture = page.get_by_role("img", name="Cards: ").last.element_handle()
    page.wait_for_function("picture => picture.naturalWidth > 0", arg=picture)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


@every_seat
def test_the_page_opens_on_the_welcome_and_shows_the_first_answer_without_scrolling(demo, page):
    from playwright.sync_api import expect

    page.goto(demo.address)
    said = page.get_by_role("paragraph")
    expect(said.filter(has_text="This is a simulation.")).to_be_in_viewport(ratio=0.9)
    page.get_by_role("button", name="My moves").last.click()
    expect(said.filter(has_text="you may act now")).to_be_in_viewport(ratio=0.9)


def test_the_demo_is_a_practice_game_in_which_the_stand_ins_move_by_themselves(demo, page):
    from playwright.sync_api import expect

    page.goto(demo.address)
    page.get_by_role("button", name="Vesper").click()
    expect(page.get_by_role("paragraph").filter(has_text="Vesper is called on").first).to_be_in_viewport(
        timeout=60_000
    )
