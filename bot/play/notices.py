"""Records what a player must be told, and drops what events have overtaken.

A use case tells everyone concerned, the one who acted too. Delivery decides whether a reply or a
push carries the news, so a reply that is lost turns into a push.
"""

from datetime import datetime

from sqlalchemy import ColumnElement, or_, select
from sqlalchemy.orm import Session

from bot.store.kinds import News, Rank
from bot.store.models import Game, Notice, Player, Push, Seat


def tell(
    seat: Seat,
    kind: News,
    now: datetime,
    *,
    by: Seat | None,
    rank: Rank | None = Rank.TURN,
    to_group: bool = False,
) -> None:
    """With no rank, or in a practice game, the news is never pushed."""
    rank = None if seat.game.is_practice else rank
    if seat.player:
        notice = Notice(
            player=seat.player,
            kind=kind,
            rank=rank,
            to_group=to_group,
            cause=_answerable_for(by) if by else None,
            due_at=now if rank else None,
        )
        seat.game.notices.append(notice)


def _answerable_for(seat: Seat) -> Player | None:
    """A guest's pushes count against the share of whoever invited them."""
    return seat.opposite.player if seat.player and seat.player.is_guest else seat.player


def withdraw(game: Game) -> None:
    """Drop the seated players' untold news. A guest who was turned down still hears of it."""
    seated = [seat.player for seat in game.seats]
    game.notices = [notice for notice in game.notices if notice.player not in seated]


def free_from(push: Push) -> None:
    """The push will not tell them, so another message may."""
    for notice in push.notices:
        notice.leased_until = None
    push.notices = []


def untold(session: Session, player: Player, now: datetime) -> list[Notice]:
    """Their news that no message on its way covers, oldest first."""
    theirs = select(Notice).where(Notice.player_id == player.id, is_unleased(now))
    return list(session.scalars(theirs.order_by(Notice.id)))


def is_unleased(now: datetime) -> ColumnElement[bool]:
    return or_(Notice.leased_until.is_(None), Notice.leased_until <= now)
