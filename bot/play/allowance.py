"""The month's pushes: what LINE last said, and what has been sent since."""

from datetime import datetime, timedelta, timezone

from sqlalchemy import bindparam, func, select, update
from sqlalchemy.orm import Session

from bot.store import queries
from bot.store.database import installation
from bot.store.kinds import Rank
from bot.store.models import Installation, Push

# The part of the allowance that a push of each rank must leave for those above it.
RESERVE = {Rank.EXTRA: 0.25, Rank.REMINDER: 0.25, Rank.TURN: 0.02, Rank.WARNING: 0.0}

_LINE_TIME = timezone(timedelta(hours=9))
_MORE_USED = update(Installation).values(
    allowance_used=Installation.allowance_used + bindparam("count")
)
_UNUSED = Installation.allowance - Installation.allowance_used
_ON_THEIR_WAY = select(func.count()).where(Push.next_attempt_at.is_not(None)).scalar_subquery()
_LEFT = select(_UNUSED)
_LIMIT_AND_FREE = select(Installation.allowance, _UNUSED - _ON_THEIR_WAY)


def record_reading(session: Session, limit: int | None, used: int) -> None:
    facts = installation(session)
    facts.allowance, facts.allowance_used = limit, used


def record_pushes(session: Session, count: int) -> None:
    session.connection().execute(_MORE_USED, {"count": count})


def record_spent(session: Session) -> None:
    """LINE has refused a push for the month. That stands until the next reading."""
    facts = installation(session)
    facts.allowance = facts.allowance_used


def is_spent(session: Session) -> bool:
    [left] = queries.values(session, _LEFT)
    return left is not None and left <= 0


def can_afford(session: Session, rank: Rank) -> bool:
    session.flush()
    limit, free = session.connection().execute(_LIMIT_AND_FREE).one()
    return limit is None or (free or 0) > int(limit * RESERVE[rank])


def month_start(now: datetime) -> datetime:
    return now.astimezone(_LINE_TIME).replace(day=1, hour=0, minute=0, second=0, microsecond=0)
