"""The stored side of a push. Each function is one step inside a transaction."""

import json
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from uuid import uuid4

from sqlalchemy import ColumnElement, and_, select, union
from sqlalchemy.orm import Session

from bot.chat.news import tell_news
from bot.chat.reader import Reader
from bot.delivery.context import LEASE
from bot.line import limits
from bot.line.wire import to_json
from bot.play import allowance, daytime, endings, finding
from bot.play.notices import free_from, is_unleased
from bot.play.pings import Obstacle, surely_receives
from bot.store.kinds import Rank
from bot.store.models import Notice, Push

FIRST_BACK_OFF = timedelta(seconds=5)
LONGEST_BACK_OFF = timedelta(minutes=10)
GIVE_UP_AFTER = limits.RETRY_KEY_LIFE - timedelta(hours=1)


def players_owed(session: Session, now: datetime) -> list[int]:
    """Everyone with news to push, or a push to try again."""
    with_news = select(Notice.player_id).where(_is_due(now))
    with_retries = select(Push.player_id).where(Push.next_attempt_at <= now)
    return list(session.scalars(union(with_news, with_retries)))


def players_just_told(session: Session, now: datetime) -> list[int]:
    """Those whose news the transaction at `now` has written, and no reply covers."""
    fresh = select(Notice.player_id).where(Notice.due_at == now, _is_due(now))
    return list(session.scalars(fresh.distinct()))


def claim(reader: Reader) -> Push | None:
    """Lease the player's next push: one to try again, or else a new one."""
    now = reader.now
    endings.expire_overdue(reader.session, finding.games_of(reader.player), now)
    push = _retry(reader) or _compose(reader)
    if push:
        push.attempts += 1
        push.next_attempt_at = now + LEASE
        for notice in push.notices:
            notice.leased_until = now + LEASE
    return push


def accepted(session: Session, push: Push, now: datetime) -> None:
    allowance.record_push(session)
    push.body, push.next_attempt_at = "", None
    if any(notice.to_group for notice in push.notices) or surely_receives(push.player, now):
        for notice in push.notices:
            session.delete(notice)
    else:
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


def _is_due(now: datetime) -> ColumnElement[bool]:
    return and_(Notice.due_at <= now, Notice.push_id.is_(None), is_unleased(now))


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


def _compose(reader: Reader) -> Push | None:
    session, player, now = reader.session, reader.player, reader.now
    due = select(Notice).where(Notice.player_id == player.id, _is_due(now))
    notices = session.scalars(due.order_by(Notice.id)).all()
    payer = _payer(reader, notices)
    if payer is None or payer.rank is None:
        return None
    if payer.to_group:
        reader, notices = replace(reader, group_id=payer.game.group_id), [payer]
    else:
        notices = [notice for notice in notices if not notice.to_group]
    player.forget_asked_at = None  # A bare yes would now be meant for this push.
    telling = tell_news(reader, notices, limits.MESSAGES_PER_REQUEST)
    body = {
        "to": reader.group_id or player.line_id,
        "messages": to_json(telling.messages),
        "notificationDisabled": daytime.is_quiet(player, now),
    }
    push = Push(
        player=player,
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
