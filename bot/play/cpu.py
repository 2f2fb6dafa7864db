"""The CPU's seat, and its help in practice games."""

from dataclasses import asdict
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from bot.play import moves, searches
from bot.play.progress import CPU_PATIENCE, require_playing
from bot.play.refusals import Refusal, Refused
from bot.play.searches import Search
from bot.store.models import Game, Seat
from rules.cpu import Hint


def ask_for_hint(seat: Seat) -> Search[Hint]:
    _require_practice(seat.game)
    if not seat.is_awaited:
        raise Refused(Refusal.NOT_YOUR_TURN)
    moves.drop_half_made_move(seat)
    return searches.for_hint(seat.game)


def keep_hint(game: Game, hint: Hint) -> None:
    game.hint = asdict(hint)


def stored_hint(game: Game) -> Hint | None:
    return Hint(**game.hint) if game.hint else None


def switch_aids(game: Game, is_on: bool | None) -> None:
    """With no value, to the other state."""
    _require_practice(game)
    game.shows_aids = not game.shows_aids if is_on is None else is_on


def play_turn(game: Game, turn: tuple[str, ...], now: datetime) -> None:
    if game.awaited:
        moves.play(game.awaited, turn, now)


def claim_forgotten_turn(session: Session, now: datetime) -> Search[tuple[str, ...]] | None:
    """One whose search was lost in a crash. If this search is lost too, it falls due again."""
    game = session.scalar(select(Game).where(Game.cpu_due_at <= now).limit(1))
    if game is None:
        return None
    game.cpu_due_at = now + CPU_PATIENCE
    return searches.for_turn(game)


def _require_practice(game: Game) -> None:
    if not game.is_practice:
        raise Refused(Refusal.PRACTICE_ONLY)
    require_playing(game)
