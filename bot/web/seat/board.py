"""A board's picture, and the places on it that can be chosen."""

from dataclasses import dataclass

from bot.games import WORDINGS
from bot.texts import Texts
from render import Scene
from render.games import spots
from render.layout import Spot
from rules import Draft


@dataclass(frozen=True)
class Choice:
    spot: Spot
    label: str
    is_step: bool
    """It only begins a move, so it needs no second tap."""
    keeps_turn: bool
    """The player will move again, so the page may take their next tap at once."""


@dataclass(frozen=True)
class Board:
    scene: Scene
    description: str
    choices: list[Choice]


def board_of(say: Texts, scene: Scene) -> Board:
    description = WORDINGS[scene.position.name].describe_board(say, scene.position)
    return Board(scene, description, [_choice(say, scene, spot) for spot in spots(scene)])


def _choice(say: Texts, scene: Scene, spot: Spot) -> Choice:
    position = scene.position
    label = WORDINGS[position.name].label(say, position, spot.text)
    reading = position.read(spot.text)
    if isinstance(reading, Draft):
        return Choice(spot, label, is_step=True, keeps_turn=False)
    keeps_turn = position.play(reading[0]).mover == position.mover
    return Choice(spot, label, is_step=False, keeps_turn=keeps_turn)
