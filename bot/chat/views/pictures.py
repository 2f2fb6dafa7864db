"""A scene as a message."""

import render
from bot.chat.reader import Reader
from bot.games import WORDINGS
from bot.line import limits
from bot.line.messages import Imagemap, Picture
from render import Scene
from rules import replay

SMALLER_WIDTH = 700  # It also fits a card, which takes 1024 px at most.


def sample_scene(kind: str) -> Scene:
    *opening, last = WORDINGS[kind].sample_moves
    return Scene(replay(kind, opening), (last,))


def picture(reader: Reader, scene: Scene) -> Picture:
    url = reader.addresses.board(scene)
    return Picture(f"{url}/{limits.IMAGEMAP_WIDTH}", f"{url}/{SMALLER_WIDTH}")


def imagemap(reader: Reader, scene: Scene, tag: str, alt_text: str) -> Imagemap:
    return Imagemap(
        base_url=reader.addresses.board(scene),
        alt_text=alt_text,
        height=render.HEIGHT,
        areas=tuple(render.tap_areas(scene, limits.IMAGEMAP_AREAS)),
        tag=tag,
    )
