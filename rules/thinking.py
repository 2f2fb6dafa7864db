"""What every game's CPU offers."""

from dataclasses import dataclass
from enum import StrEnum, auto
from random import Random
from typing import Protocol, TypeVar

from rules.protocol import Position

P = TypeVar("P", bound=Position, contravariant=True)


class Level(StrEnum):
    EASY = auto()
    NORMAL = auto()
    HARD = auto()


@dataclass(frozen=True)
class Choice:
    move: str
    proven: bool
    """The search reached the end of the game: no move gets a better result."""
    score: float
    """The result to expect for the mover, in boxes or stones. Above zero is ahead."""


class OutOfTime(Exception):
    """Unwinds a search. It never leaves its engine."""


class Engine(Protocol[P]):
    """A game's `cpu` package is one. It is never given a finished position."""

    def choose(self, position: P, level: Level, seconds: float, dice: Random) -> Choice:
        """One legal move, in at most about `seconds`, and sooner when the move is clear."""

    def explain(self, position: P, move: str) -> StrEnum:
        """The plainest true thing to say for a good move, such as that it blocks a mill."""
