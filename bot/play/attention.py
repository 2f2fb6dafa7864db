"""Which games a player has in front of them: the last one opened, and those that came since."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session

from bot.play.finding import seat_in
from bot.store import queries
from bot.store.kinds import Attention
from bot.store.models import Game, Player, Seat

_THEIRS = select(Seat.game_id).where(Seat.player_id == bindparam("player_id"))
_MARKED = _THEIRS.where(Seat.attention.is_not(None))
_MARKED_IN_GROUP = _THEIRS.join(Game).where(
    Seat.group_attention.is_not(None), Game.group_id == bindparam("group_id")
)


@dataclass(frozen=True)
class InView:
    """One player's view of one chat: a group, or with no id their own chat with the bot."""

    session: Session
    player: Player
    group_id: str | None
    now: datetime

    def seats(self) -> list[Seat]:
        """The one last opened comes first."""
        marked = sorted(self._marked(), key=lambda seat: self._mark_of(seat) != Attention.OPENED)
        games = dict.fromkeys(seat.game for seat in marked)
        return [seat for game in games if (seat := seat_in(game, self.player))]

    def opened(self) -> Seat | None:
        return next((it for it in self._marked() if self._mark_of(it) is Attention.OPENED), None)

    def mark_opened(self, seat: Seat) -> None:
        """An onlooker has no seat to mark."""
        if seat.player is self.player:
            if self._mark_of(seat) is not Attention.OPENED:
                self.player.switched_at = self.now
            self._mark_only(seat)

    def mark_lesson_opened(self) -> None:
        self._mark_only(None)
        self.player.is_studying = True

    def mark_arrived(self, seat: Seat) -> None:
        self._mark(seat, self._mark_of(seat) or Attention.ARRIVED)

    def _mark_only(self, opened: Seat | None) -> None:
        for seat in self._marked():
            if seat is not opened:
                self._mark(seat, None)
        if opened:
            self._mark(opened, Attention.OPENED)
        if self.group_id is None and self.player.is_studying:
            self.player.is_studying = False

    def _mark(self, seat: Seat, mark: Attention | None) -> None:
        if mark is not self._mark_of(seat):
            setattr(seat, "group_attention" if self.group_id else "attention", mark)

    def _mark_of(self, seat: Seat) -> Attention | None:
        return seat.group_attention if self.group_id else seat.attention

    def _marked(self) -> list[Seat]:
        marked = _MARKED_IN_GROUP if self.group_id else _MARKED
        games = queries.games(
            self.session, marked, player_id=self.player.id, group_id=self.group_id
        )
        seats = (seat for game in games for seat in game.seats)
        return [seat for seat in seats if seat.player is self.player and self._mark_of(seat)]
