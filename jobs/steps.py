"""The sweep's steps. Each is safe to repeat, and to run in several processes at once."""

import logging
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial

from sqlalchemy import delete, exists, or_, select
from sqlalchemy.orm import Session

from bot.delivery.context import Context
from bot.delivery.intake import EVENT_MEMORY
from bot.delivery.lookups import Lookups
from bot.line.client import LineError
from bot.play import allowance, endings, reminders
from bot.store.kinds import Friendship
from bot.store.models import Game, Notice, Player, Push, Seat, SeenEvent

log = logging.getLogger(__name__)

BATCH = 20  # Small transactions, so that moves get their turn during a long sweep.
PUSH_MEMORY = timedelta(days=32)  # A player's share is counted over a calendar month.


def expire(context: Context) -> None:
    batch = select(Game).limit(BATCH)
    _in_batches(
        context, "expired", lambda session, now: endings.expire_overdue(session, batch, now)
    )


def remind(context: Context) -> None:
    _in_batches(context, "reminded", partial(reminders.remind_due, most=BATCH))


def ask_line(context: Context) -> None:
    """Reading the allowance is how pings resume by themselves in a new month."""
    try:
        limit, used = context.line.allowance()
    except LineError as error:
        log.warning("LINE did not answer about the account: %s", error)
        return
    with context.database.write() as session:
        allowance.record_reading(session, limit, used)
    Lookups(context).bot_id()


def clean_up(context: Context) -> None:
    """What is left grows with the games alone."""
    now = context.clock()
    long_ago = now - PUSH_MEMORY
    passers_by = delete(Player).where(
        Player.friendship != Friendship.FRIEND,
        Player.active_at < long_ago,
        ~exists().where(Seat.player_id == Player.id),
        ~exists().where(or_(Notice.player_id == Player.id, Notice.cause_id == Player.id)),
        ~exists().where(or_(Push.player_id == Player.id, Push.cause_id == Player.id)),
    )
    with context.database.write() as session:
        session.execute(delete(SeenEvent).where(SeenEvent.seen_at < now - EVENT_MEMORY))
        session.execute(delete(Push).where(Push.created_at < long_ago, ~Push.notices.any()))
        session.execute(passers_by)


def _in_batches(context: Context, done: str, batch: Callable[[Session, datetime], int]) -> None:
    """`batch` says how many games it dealt with."""
    while True:
        with context.database.write() as session:
            count = batch(session, context.clock())
        if not count:
            return
        log.info("%s=%d", done, count)
