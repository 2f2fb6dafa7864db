"""Whether a notice may be pushed. Pushes are the bot's scarcest resource."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import Enum, auto

from sqlalchemy import ColumnElement, func, select
from sqlalchemy.orm import Session

from bot.play import allowance, seat_links
from bot.store.kinds import Friendship, Rank
from bot.store.models import Notice, Player, Push

NON_FRIEND_REACH = timedelta(days=7)
EXTRAS_PER_DAY = 5
_DECIDED = "obstacles"


class Obstacle(Enum):
    UNREACHABLE = auto()
    """Nothing will change until the player writes."""
    JUST_PINGED = auto()
    """The same friend has caused an extra push since they last wrote, so another would only nag."""
    OVER_BUDGET = auto()
    """It passes with time."""
    WATCHING = auto()
    """Their page is about to show the news. If it closes first, the push goes after all."""


@dataclass(frozen=True)
class Pings:
    session: Session
    now: datetime
    push_share: int | None

    def obstacle(self, notice: Notice) -> Obstacle | None:
        """The answer is kept, so that the mover's reply and the ping agree."""
        decided: dict[Notice, Obstacle | None] = self.session.info.setdefault(_DECIDED, {})
        if notice not in decided:
            decided[notice] = self._find_obstacle(notice)
        return decided[notice]

    def decide_afresh(self) -> None:
        """A push has been stored, which leaves less for the next."""
        self.session.info.pop(_DECIDED, None)

    def may_miss(self, notice: Notice) -> bool:
        """Whether whoever caused the news should pass it on themselves."""
        if notice.rank is None:
            return False
        if not surely_receives(notice.player, self.now):
            return not self.is_watched(notice)
        if notice.push:
            return allowance.is_spent(self.session)
        return self.obstacle(notice) not in (None, Obstacle.WATCHING)

    def is_watched(self, notice: Notice) -> bool:
        return seat_links.is_watching(self.session, notice.player, notice.game, self.now)

    def _find_obstacle(self, notice: Notice) -> Obstacle | None:
        player = notice.player
        is_shut_out = player.friendship is Friendship.BLOCKED or not player.wants_pings
        if notice.rank is None or player.is_guest or (is_shut_out and not notice.to_group):
            return Obstacle.UNREACHABLE
        if self.is_watched(notice):
            return Obstacle.WATCHING
        if notice.rank is Rank.EXTRA:
            extras = Push.player_id == player.id, Push.rank == Rank.EXTRA
            from_them = Push.cause_id == (notice.cause.id if notice.cause else None)
            if self._count(*extras, from_them, Push.created_at > player.active_at):
                return Obstacle.JUST_PINGED
            today = Push.created_at > self.now - timedelta(days=1)
            if self._count(*extras, today) >= EXTRAS_PER_DAY:
                return Obstacle.OVER_BUDGET
        if self._has_used_share(notice.cause):
            return Obstacle.OVER_BUDGET
        return None if allowance.can_afford(self.session, notice.rank) else Obstacle.OVER_BUDGET

    def _has_used_share(self, cause: Player | None) -> bool:
        if cause is None or self.push_share is None:
            return False
        this_month = Push.created_at >= allowance.month_start(self.now)
        return self._count(Push.cause_id == cause.id, this_month) >= self.push_share

    def _count(self, *conditions: ColumnElement[bool]) -> int:
        return self.session.scalar(select(func.count(Push.id)).where(*conditions)) or 0


def surely_receives(player: Player, now: datetime) -> bool:
    """LINE answers 200 to a push that it drops, so the bot has to work this out itself.

    A player who is not known as a friend is still pushed to: they may have added the bot before
    it was running, and LINE bills no push that it drops.
    """
    if player.friendship is Friendship.UNKNOWN:
        return player.wrote_at is not None and now - player.wrote_at < NON_FRIEND_REACH
    return player.friendship is Friendship.FRIEND
