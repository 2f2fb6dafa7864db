"""The stored side of a push. Each function is one step inside a transaction."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import cast
from uuid import uuid4

from sqlalchemy import bindparam, delete, insert, or_, select, union, update
from sqlalchemy.orm import Session

from bot.chat.reader import Reader
from bot.delivery.composing import compose
from bot.delivery.context import LEASE
from bot.line import limits
from bot.play import allowance, endings
from bot.play.notices import free_from, untold
from bot.play.pings import surely_receives
from bot.store.models import Notice, Push

FIRST_BACK_OFF = timedelta(seconds=5)
LONGEST_BACK_OFF = timedelta(minutes=10)
GIVE_UP_AFTER = limits.RETRY_KEY_LIFE - timedelta(hours=1)

_IDS = bindparam("ids", expanding=True, type_=Push.id.type)
_STORE = insert(Push)
_LEASE_NEWS = update(Notice).where(Notice.id.in_(_IDS))
_ACCEPT = (
    update(Push)
    .where(Push.id.in_(_IDS), Push.next_attempt_at.is_not(None))
    .values(body="", next_attempt_at=None)
)
_DROP_NEWS = delete(Notice).where(Notice.push_id.in_(_IDS))


@dataclass(frozen=True)
class Parcel:
    """A leased push, as its sender holds it between two transactions."""

    push_id: int
    player_id: int
    attempt: int
    retry_key: str
    body: str
    surely_arrives: bool
    """LINE also accepts a push that it drops."""


def players_owed(session: Session, now: datetime) -> list[int]:
    """Everyone with news to push, or a push to try again."""
    is_unleased = or_(Notice.leased_until.is_(None), Notice.leased_until <= now)
    with_news = select(Notice.player_id).where(
        Notice.due_at <= now, Notice.push_id.is_(None), is_unleased
    )
    with_retries = select(Push.player_id).where(Push.next_attempt_at <= now)
    return list(session.scalars(union(with_news, with_retries)))


def is_due(notice: Notice, now: datetime) -> bool:
    is_free = notice.push_id is None and (notice.leased_until or now) <= now
    return is_free and notice.due_at is not None and notice.due_at <= now


def claim(reader: Reader) -> Parcel | None:
    """Lease the player's next push: one to try again, or else a new one."""
    session, player, now = reader.session, reader.player, reader.now
    endings.expire_overdue_of(session, player, now)
    due = select(Push).where(Push.player_id == player.id, Push.next_attempt_at <= now)
    for push in session.scalars(due.order_by(Push.id)).all():
        if push.notices and now - push.created_at < GIVE_UP_AFTER:
            return _retry(reader, push)
        # It was overtaken, or its key is too old. Whatever news is still true starts afresh.
        free_from(push)
        session.delete(push)
    return claim_new(reader)


def claim_new(reader: Reader) -> Parcel | None:
    """The last thing that a transaction does with the player's news, as it writes past the ORM."""
    news = untold(reader.session, reader.player, reader.now)
    ping = compose(reader, [notice for notice in news if is_due(notice, reader.now)])
    if ping is None:
        return None
    reader.session.flush()
    connection, player_id = reader.session.connection(), reader.player.id
    key, until = str(uuid4()), reader.now + LEASE
    row = {
        "player_id": player_id,
        "cause_id": ping.payer.cause_id,
        "rank": ping.payer.rank,
        "retry_key": key,
        "body": ping.body,
        "created_at": reader.now,
        "attempts": 1,
        "next_attempt_at": until,
    }
    [push_id] = cast(tuple[int], connection.execute(_STORE, row).inserted_primary_key)
    lease = {"ids": [it.id for it in ping.notices], "push_id": push_id, "leased_until": until}
    connection.execute(_LEASE_NEWS, lease)
    reader.pings.decide_afresh()
    return Parcel(push_id, player_id, 1, key, ping.body, _surely_arrives(reader, ping.notices))


def accepted(session: Session, parcels: Sequence[Parcel]) -> None:
    """Any whose lease ran out may have been settled by another sender, and is not counted again."""
    connection = session.connection()
    count = connection.execute(_ACCEPT, {"ids": [it.push_id for it in parcels]}).rowcount
    allowance.record_pushes(session, count)
    connection.execute(_DROP_NEWS, {"ids": [it.push_id for it in parcels if it.surely_arrives]})
    for parcel in parcels:
        if not parcel.surely_arrives and (push := session.get(Push, parcel.push_id)):
            _keep_for_next_message(push)


def try_later(push: Push, now: datetime) -> None:
    doublings = min(push.attempts - 1, 10)
    push.next_attempt_at = now + min(FIRST_BACK_OFF * 2**doublings, LONGEST_BACK_OFF)
    _release(push)


def try_when_allowed(push: Push, now: datetime) -> None:
    """The fault was not this push's, and all pushes wait for it to pass."""
    push.next_attempt_at = now
    _release(push)


def rejected(session: Session, push: Push) -> None:
    _keep_for_next_message(push)
    session.delete(push)


def _retry(reader: Reader, push: Push) -> Parcel | None:
    if allowance.is_spent(reader.session) or all(map(reader.pings.is_watched, push.notices)):
        return None
    push.attempts += 1
    push.next_attempt_at = reader.now + LEASE
    for notice in push.notices:
        notice.leased_until = push.next_attempt_at
    is_sure = _surely_arrives(reader, push.notices)
    return Parcel(push.id, push.player_id, push.attempts, push.retry_key, push.body, is_sure)


def _surely_arrives(reader: Reader, notices: Sequence[Notice]) -> bool:
    return any(it.to_group for it in notices) or surely_receives(reader.player, reader.now)


def _release(push: Push) -> None:
    for notice in push.notices:
        notice.leased_until = None


def _keep_for_next_message(push: Push) -> None:
    for notice in push.notices:
        notice.due_at = None
    free_from(push)
