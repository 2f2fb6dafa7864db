"""The stored side of a push. Each function is one step inside a transaction."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from uuid import uuid4

from sqlalchemy import bindparam, delete, or_, select, union, update
from sqlalchemy.orm import Session

from bot.chat.news import tell_news
from bot.chat.reader import Reader
from bot.delivery.context import LEASE
from bot.line import limits
from bot.line.wire import to_json
from bot.play import allowance, daytime, endings
from bot.play.notices import free_from, untold
from bot.play.pings import Obstacle, surely_receives
from bot.store.kinds import Rank
from bot.store.models import Notice, Push

FIRST_BACK_OFF = timedelta(seconds=5)
LONGEST_BACK_OFF = timedelta(minutes=10)
GIVE_UP_AFTER = limits.RETRY_KEY_LIFE - timedelta(hours=1)

_IDS = bindparam("ids", expanding=True, type_=Push.id.type)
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
    if push := _retry(reader):
        return _lease(reader, push)
    return claim_for(reader, [it for it in untold(session, player, now) if is_due(it, now)])


def claim_for(reader: Reader, notices: Sequence[Notice]) -> Parcel | None:
    push = _compose(reader, notices)
    return _lease(reader, push) if push else None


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


def _retry(reader: Reader) -> Push | None:
    session, player, now = reader.session, reader.player, reader.now
    due = select(Push).where(Push.player_id == player.id, Push.next_attempt_at <= now)
    for push in session.scalars(due.order_by(Push.id)).all():
        if push.notices and now - push.created_at < GIVE_UP_AFTER:
            is_held = allowance.is_spent(session) or all(map(reader.pings.is_watched, push.notices))
            return None if is_held else push
        # It was overtaken, or its key is too old. Whatever news is still true starts afresh.
        free_from(push)
        session.delete(push)
    return None


def _lease(reader: Reader, push: Push) -> Parcel:
    push.attempts += 1
    push.next_attempt_at = reader.now + LEASE
    for notice in push.notices:
        notice.leased_until = reader.now + LEASE
    reader.session.flush()
    is_sure = any(it.to_group for it in push.notices) or surely_receives(reader.player, reader.now)
    return Parcel(push.id, push.player_id, push.attempts, push.retry_key, push.body, is_sure)


def _compose(reader: Reader, notices: Sequence[Notice]) -> Push | None:
    session, player, now = reader.session, reader.player, reader.now
    payer = _payer(reader, notices)
    if payer is None or payer.rank is None:
        return None
    if payer.to_group:
        reader, notices = replace(reader, group_id=payer.game.group_id), [payer]
    else:
        notices = [notice for notice in notices if not notice.to_group]
    if player.forget_asked_at:
        player.forget_asked_at = None  # A bare yes would now be meant for this push.
    telling = tell_news(reader, notices, limits.MESSAGES_PER_REQUEST)
    body = {
        "to": reader.group_id or player.line_id,
        "messages": to_json(telling.messages),
        "notificationDisabled": daytime.is_quiet(player, now),
    }
    push = Push(
        player_id=player.id,
        cause_id=payer.cause_id,
        rank=payer.rank,
        retry_key=str(uuid4()),
        body=json.dumps(body),
        created_at=now,
        attempts=0,
    )
    session.add(push)
    push.notices = telling.notices
    return push


def _payer(reader: Reader, notices: Sequence[Notice]) -> Notice | None:
    """The weightiest notice that may be pushed. The others ride along for free."""
    morning = daytime.next_daytime(reader.player, reader.now)
    for notice in (it for rank in reversed(Rank) for it in notices if it.rank is rank):
        if notice.rank in (Rank.REMINDER, Rank.WARNING) and morning > reader.now:
            notice.due_at = morning
            continue
        obstacle = reader.pings.obstacle(notice)
        if obstacle is None:
            return notice
        if obstacle in (Obstacle.UNREACHABLE, Obstacle.JUST_PINGED):
            notice.due_at = None
    return None


def _release(push: Push) -> None:
    for notice in push.notices:
        notice.leased_until = None


def _keep_for_next_message(push: Push) -> None:
    for notice in push.notices:
        notice.due_at = None
    free_from(push)
