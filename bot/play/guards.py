"""Limits on one player. The counts are in the database, so they hold across processes."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from bot.play import finding
from bot.play.refusals import Refusal, Refused
from bot.store.models import Game, Player

WRONG_CODES_PER_MINUTE = 10
OPEN_GAMES = 60


@dataclass(frozen=True)
class Policy:
    """The limits that the operator sets."""

    events_per_minute: int
    push_share: int | None


def count_event(player: Player, now: datetime) -> int:
    """How many events the player has sent in this minute, the new one included."""
    if player.minute_began_at is None or now - player.minute_began_at >= timedelta(minutes=1):
        player.minute_began_at, player.events_this_minute, player.misses_this_minute = now, 0, 0
    player.events_this_minute += 1
    player.active_at = now
    return player.events_this_minute


def game_named(session: Session, player: Player, code: str, group_id: str | None) -> Game:
    """The game, if it belongs in this chat. A player's own games also belong in their own chat.

    Someone who is guessing learns nothing more this minute, but their own games go on.
    """
    game = finding.game_by_code(session, code)
    if game and finding.seat_in(game, player) and group_id in (None, game.group_id):
        return game
    if player.misses_this_minute >= WRONG_CODES_PER_MINUTE:
        raise Refused(Refusal.TOO_MANY_CODES)
    if game is None:
        player.misses_this_minute += 1
        raise Refused(Refusal.UNKNOWN_CODE)
    if game.group_id != group_id:
        if game.group_id is None:
            raise Refused(Refusal.ONE_TO_ONE_GAME)
        raise Refused(Refusal.IN_ANOTHER_GROUP if group_id else Refusal.IN_A_GROUP)
    return game


def require_room_for_a_game(
    session: Session, player: Player, why: Refusal = Refusal.TOO_MANY_GAMES
) -> None:
    unfinished = finding.open_games_of(player)
    if (session.scalar(select(func.count()).select_from(unfinished.subquery())) or 0) >= OPEN_GAMES:
        raise Refused(why, limit=OPEN_GAMES)
