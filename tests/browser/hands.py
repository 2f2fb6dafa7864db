"""Taps on the picture itself, where a person would."""

from random import Random
from statistics import mean

from playwright.sync_api import expect

from render import dots, morris
from render.layout import WIDTH
from rules.spelling import points_in

GRIDS = {"morris": morris.taps.GRID, "dots": dots.taps.GRID}
_tremor = Random(1)


def tap(page, game, *points):
    """Near the point, or near the middle of the edge, but never quite on it."""
    places = [GRIDS[game].at(point) for point in points]
    x, y = (mean(axis) + _tremor.uniform(-30, 30) for axis in zip(*places, strict=True))
    board = page.locator(".board svg")
    scale = page.evaluate("document.querySelector('.board').clientWidth") / WIDTH
    press = board.tap if page.evaluate("navigator.maxTouchPoints") else board.click
    press(position={"x": x * scale, "y": y * scale})


def select(page, game, move):
    """Every tap of a move but the one that confirms it. Gives where that one goes."""
    points = points_in(move)
    steps = [points] if game == "dots" else [[point] for point in points]
    for step in steps[:-1]:
        expect(page.locator(f".choice[data-step][data-move$='{step[0]}']")).to_be_attached()
        tap(page, game, *step)
        expect(page.locator(".choice.sent")).to_have_count(0)
    expect(choice(page, move)).to_be_attached()
    tap(page, game, *steps[-1])
    expect(choice(page, move)).to_have_attribute("aria-pressed", "true")
    return steps[-1]


def play(page, game, move):
    tap(page, game, *select(page, game, move))


def choice(page, move):
    return page.locator(f".choice[data-move='{move}']")


def wait_for_version(page, version):
    expect(page.locator(f"#live > [data-stamp^='{version}.']")).to_be_attached()
