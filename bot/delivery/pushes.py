"""Sends a player's pushes: claim in one transaction, call LINE, settle in another."""

import json
import logging
import threading
from collections import deque
from datetime import datetime, timedelta

from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.orm import Session

from bot.chat.reader import Reader
from bot.delivery import outbox
from bot.delivery.context import Context
from bot.delivery.outbox import Parcel
from bot.line.client import LineError, Trouble
from bot.play import allowance, notices
from bot.store.models import Player, Push

log = logging.getLogger(__name__)

BAD_TOKEN_PAUSE = timedelta(minutes=1)


class Pusher:
    def __init__(self, context: Context) -> None:
        self._context = context
        # The token is this process's own, so a restart with a new one ends the pause.
        self._paused_until: datetime | None = None
        self._accepted: deque[Parcel] = deque()
        self._settling = threading.Lock()

    def claim_fresh(self, session: Session) -> list[Parcel]:
        """For the news that this transaction has written, while its game is still in memory."""
        if self._is_paused():
            return []
        now, parcels = self._context.clock(), []
        fresh = (it for it in notices.just_told(session) if outbox.is_due(it, now))
        for player in dict.fromkeys(notice.player for notice in fresh):
            try:
                parcels.append(outbox.claim_new(self._reader(session, player)))
            except SQLAlchemyError:
                raise
            except Exception:
                log.exception("ping not worded; the move stands, and the sweep tries again")
        return list(filter(None, parcels))

    def push_to(self, player_id: int) -> None:
        """All that they are owed."""
        while not self._is_paused():
            with self._context.database.write() as session:
                player = session.get(Player, player_id)
                parcel = outbox.claim(self._reader(session, player)) if player else None
            if parcel is None or self.send(parcel) not in (None, Trouble.REJECTED):
                return

    def send(self, parcel: Parcel) -> Trouble | None:
        try:
            self._context.line.push(json.loads(parcel.body), parcel.retry_key)
        except LineError as error:
            log.warning("push=%d attempt=%d failed: %s", parcel.push_id, parcel.attempt, error)
            with self._context.database.write() as session:
                self._failed(session, parcel.push_id, error.trouble)
            return error.trouble
        log.info("push=%d player=%d accepted", parcel.push_id, parcel.player_id)
        self._settle_accepted(parcel)
        return None

    def _settle_accepted(self, parcel: Parcel) -> None:
        """Whoever gets to write settles all that have been accepted while it waited."""
        self._accepted.append(parcel)
        with self._settling:
            if self._accepted:
                with self._context.database.write() as session:
                    waiting = [self._accepted.popleft() for _ in range(len(self._accepted))]
                    outbox.accepted(session, waiting)

    def _is_paused(self) -> bool:
        return self._paused_until is not None and self._context.clock() < self._paused_until

    def _reader(self, session: Session, player: Player) -> Reader:
        context = self._context
        return Reader(session, player, None, context.addresses, context.policy, context.clock())

    def _failed(self, session: Session, push_id: int, trouble: Trouble) -> None:
        now, push = self._context.clock(), session.get(Push, push_id)
        if push is None or push.next_attempt_at is None:
            return  # The lease ran out, and another sender has settled it.
        match trouble:
            case Trouble.PASSING:
                outbox.try_later(push, now)
            case Trouble.REJECTED:
                outbox.rejected(session, push)
            case Trouble.MONTHLY_LIMIT:
                allowance.record_spent(session)
                outbox.try_when_allowed(push, now)
            case Trouble.BAD_TOKEN:
                log.error("LINE refuses LINE_CHANNEL_ACCESS_TOKEN; pushes are paused")
                self._paused_until = now + BAD_TOKEN_PAUSE
                outbox.try_when_allowed(push, now)
