"""Endings off the board: resignation and expiry."""

from datetime import datetime

from sqlalchemy import Select, bindparam
from sqlalchemy.orm import Session

from bot.play import finding, questions
from bot.play.progress import finish, require_playing
from bot.store.kinds import Topic
from bot.store.models import Game, Player, Question, Seat
from rules import Outcome, Reason

_OVERDUE_OF_PLAYER = finding.OPEN_GAMES_OF_PLAYER.where(Game.deadline <= bindparam("now"))


def ask_to_resign(seat: Seat, now: datetime) -> Question:
    require_playing(seat.game)
    return questions.ask(seat, Topic.RESIGN, now)


def resign(seat: Seat, now: datetime) -> None:
    finish(seat.game, Outcome(seat.opposite.colour, Reason.RESIGNED), now, by=seat)


def expire_if_overdue(game: Game, now: datetime) -> None:
    if is_overdue(game, now):
        finish(game, Outcome(None, Reason.EXPIRED), now, by=None)


def is_overdue(game: Game, now: datetime) -> bool:
    return game.deadline is not None and game.deadline <= now


def expire_overdue(session: Session, games: Select[Game], now: datetime) -> int:
    """End those of `games` that are past their deadline, and say how many there were."""
    overdue = session.scalars(games.where(Game.deadline <= now)).all()
    for game in overdue:
        expire_if_overdue(game, now)
    return len(overdue)


def expire_overdue_of(session: Session, player: Player, now: datetime) -> None:
    # What is still unwritten has no bearing on this, and is best written with the move.
    parameters = {"player_id": player.id, "now": now}
    for game_id in session.connection().scalars(_OVERDUE_OF_PLAYER, parameters).all():
        expire_if_overdue(session.get_one(Game, game_id), now)
