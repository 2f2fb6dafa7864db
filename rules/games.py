"""The games by name."""

from collections.abc import Iterable, Mapping
from itertools import accumulate

from rules.dots import Dots
from rules.morris import Morris
from rules.protocol import Position

GAMES: Mapping[str, type[Position]] = {Morris.name: Morris, Dots.name: Dots}


def replay(game: str, moves: Iterable[str] = (), **options: bool) -> Position:
    """The position after `moves` from the empty board: `replay("morris", ["d6"], flying=False)`."""
    return walk(GAMES[game].start(options), moves)[-1]


def walk(start: Position, moves: Iterable[str]) -> tuple[Position, ...]:
    """The start, and the position after each move."""
    return tuple(accumulate(moves, lambda position, move: position.play(move), initial=start))
