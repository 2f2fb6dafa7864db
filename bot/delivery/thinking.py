"""Waits for searches. A chat's reply token is held meanwhile; a page finds the result stored."""

import logging
import time
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from random import Random
from typing import Any, TypeVar

from bot.chat.responding import resume
from bot.chat.visit import Later, Visit
from bot.delivery import replies
from bot.delivery.context import Context
from bot.delivery.replies import Reply
from bot.delivery.searcher import Searcher
from bot.line.client import LineError
from bot.play import cpu
from bot.play.searches import Search
from bot.store.models import Game, Player
from rules.thinking import Level

log = logging.getLogger(__name__)

T = TypeVar("T")
Keep = Callable[[Game, T, datetime], object]
"""Stores a result, in a transaction of its own."""

SEARCH_WITHIN_SECONDS = 12  # This leaves time to reply within 15 s.


@dataclass(frozen=True)
class HeldReply:
    token: str | None
    visit: Visit
    later: Later[Any]
    deadline: float


def deadline_from_now() -> float:
    return time.monotonic() + SEARCH_WITHIN_SECONDS


def hold(token: str | None, visit: Visit, later: Later[Any]) -> HeldReply:
    return HeldReply(token, visit, later, deadline_from_now())


class Thinker:
    def __init__(self, context: Context, dice: Random) -> None:
        self._context = context
        self._dice = dice
        # Two processes, so that the easy and normal CPU never wait behind a long search.
        self._quick, self._deep = Searcher(), Searcher()
        self._under_way: dict[Hashable, Future[Any]] = {}

    def finish(self, held: HeldReply) -> Reply | None:
        context, player = self._context, held.visit.player
        later = held.later
        if player.line_id and not held.visit.group_id:  # LINE has no animation for groups.
            with suppress(LineError):
                context.line.show_loading(player.line_id)
        result = self._shared(later.search, held.deadline)

        with context.database.write() as session:
            still_here = session.get(Player, player.id)
            if still_here is None:  # They had their data deleted meanwhile.
                return None
            visit = replace(held.visit, session=session, player=still_here, now=context.clock())
            return replies.lease(visit, held.token, resume(visit, later, result))

    def think(self, search: Search[T], keep: Keep[T], deadline: float) -> bool:
        """Whether the search worked."""
        result = self._shared(search, deadline)
        if result is None:
            return False
        with self._context.database.write() as session:
            game = session.get_one(Game, search.game_id)
            if search.still_fits(game):
                keep(game, result, self._context.clock())
        return True

    def take_forgotten_turns(self) -> None:
        """The player sees the move at their next message."""
        while True:
            with self._context.database.write() as session:
                search = cpu.claim_forgotten_turn(session, self._context.clock())
            if search is None or not self.think(search, cpu.play_turn, deadline_from_now()):
                return
            log.info("game=%d cpu turn taken late", search.game_id)

    def close(self) -> None:
        self._quick.close()
        self._deep.close()

    def _shared(self, search: Search[T], deadline: float) -> T | None:
        mine: Future[T | None] = Future()
        shared: Future[T | None] = self._under_way.setdefault(search.key, mine)
        if shared is mine:
            result = None
            try:
                searcher = self._deep if search.level is Level.HARD else self._quick
                result = searcher.run(search, self._dice.getrandbits(64), deadline)
            finally:
                del self._under_way[search.key]
                mine.set_result(result)
        return shared.result()
