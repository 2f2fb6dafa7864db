"""Positions and turns, worked out from a game's move list."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, groupby

from bot.store.models import Game
from rules import Position
from rules.games import GAMES


@dataclass(frozen=True)
class Turn:
    """A run of moves by one colour."""

    before: Position
    moves: tuple[str, ...]
    moves_before: int


def position_of(game: Game) -> Position:
    return _positions(game)[-1]


def position_after(game: Game, move_count: int) -> Position:
    return _positions(game)[min(move_count, len(game.moves))]


def turns(game: Game, *, with_inherited: bool = False) -> list[Turn]:
    positions, found = _positions(game), []
    indexes = range(0 if with_inherited else game.moves_inherited, len(game.moves))
    for _, run in groupby(indexes, lambda index: positions[index].mover):
        first, *others = run
        found.append(Turn(positions[first], game.moves[first : first + 1 + len(others)], first))
    return found


def last_turn(game: Game) -> Turn:
    """Before the first move, an empty one."""
    played = turns(game)
    return played[-1] if played else Turn(position_of(game), (), len(game.moves))


def as_record(game: Game) -> dict[str, object]:
    """The public format of a game, which holds no names."""
    return {
        "game": game.kind,
        "code": game.code,
        **game.options,
        "moves": game.moves,
        "status": game.status,
        "winner": game.winner,
        "reason": game.reason,
    }


def _positions(game: Game) -> tuple[Position, ...]:
    return _replayed(GAMES[game.kind].start(game.options), game.moves)


@lru_cache(maxsize=16)  # One move's reply and ping ask for the same game several times.
def _replayed(start: Position, moves: tuple[str, ...]) -> tuple[Position, ...]:
    return tuple(accumulate(moves, lambda position, move: position.play(move), initial=start))
