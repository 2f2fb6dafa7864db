"""Sends a player's pushes: claim in one transaction, call LINE, settle in another."""

import json
import logging
from datetime import datetime, timedelta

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

    def claim_fresh(self, session: Session) -> list[Parcel]:
        """For the news that this transaction has written, while its game is still in memory."""
        now = self._context.clock()
        told = dict.fromkeys(
            it.player for it in notices.just_told(session) if outbox.is_due(it, now)
        )
        return [parcel for player in told if (parcel := self._claim(session, player, now))]

    def push_to(self, player_id: int) -> None:
        """All that they are owed."""
        while True:
            with self._context.database.write() as session:
                player = session.get(Player, player_id)
                parcel = self._claim(session, player, self._context.clock()) if player else None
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
        with self._context.database.write() as session:
            outbox.accepted(session, parcel)
        return None

    def _claim(self, session: Session, player: Player, now: datetime) -> Parcel | None:
        if self._paused_until and now < self._paused_until:
            return None
        context = self._context
        return outbox.claim(Reader(session, player, None, context.addresses, context.policy, now))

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
