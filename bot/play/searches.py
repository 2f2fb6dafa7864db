"""Work for the CPU. It runs between two transactions, so the game may move on meanwhile."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Generic, TypeVar

from bot.play.history import position_after, position_of
from bot.store.models import Game
from rules import cpu, review
from rules.thinking import Level

T = TypeVar("T")

REVIEW_SECONDS = 9.0


@dataclass(frozen=True)
class Search(Generic[T]):
    """It holds nothing of the session."""

    purpose: str
    kind: str
    game_id: int
    version: int
    task: Callable[[float, Random], T]
    """Runs in another process, given seconds and dice."""
    level: Level = Level.HARD
    seconds: float = cpu.LONGEST_THINK

    @property
    def key(self) -> tuple[str, int, int]:
        """Two that ask for the same search at once share it."""
        return self.purpose, self.game_id, self.version

    def still_fits(self, game: Game) -> bool:
        return game.version == self.version


def for_turn(game: Game) -> Search[tuple[str, ...]] | None:
    """None unless the CPU is to move."""
    level = game.awaited.cpu_level if game.awaited else None
    if level is None:
        return None
    task = partial(cpu.take_turn, position_of(game), level)
    return Search("turn", game.kind, game.id, game.version, task, level)


def for_hint(game: Game) -> Search[cpu.Hint]:
    return Search("hint", game.kind, game.id, game.version, partial(cpu.hint, position_of(game)))


def for_review(game: Game) -> Search[review.Review]:
    task = partial(review.review, position_after(game, 0), game.moves)
    return Search("review", game.kind, game.id, game.version, task, seconds=REVIEW_SECONDS)
