"""A player at a game's page: what it shows, and what it has told them."""

from dataclasses import dataclass
from functools import cached_property
from zlib import crc32

from bot.chat.reader import Reader
from bot.play import challenges, finding
from bot.play.seat_links import PRESENCE
from bot.store.models import Game, Notice, Seat, SeatLink


@dataclass(frozen=True)
class Sitting:
    reader: Reader
    link: SeatLink

    @property
    def game(self) -> Game:
        return self.link.game

    @property
    def seat(self) -> Seat | None:
        """None once they have been declined, or have left."""
        return finding.seat_in(self.game, self.link.player)

    @cached_property
    def rematch(self) -> Game | None:
        return challenges.rematch_of(self.reader.session, self.game) if self.seat else None

    @property
    def stamp(self) -> str:
        """Changes whenever the page would. A post that brings another one is stale."""
        game = self.game
        if self.seat is None:
            return "none"
        asked = game.questions_asked, [question.number for question in game.questions]
        rematch = self.rematch and (self.rematch.code, self.rematch.status)
        state = game.status, asked, game.shows_aids, bool(game.hint), rematch
        return f"{game.version}.{crc32(repr(state).encode())}"

    @property
    def notices(self) -> list[Notice]:
        """The news that this page tells. It shows a rematch being offered, but not played."""
        games = [self.game]
        if self.rematch and not self.rematch.started_at:
            games.append(self.rematch)
        return [it for game in games for it in game.notices if it.player is self.link.player]

    def needs_no_note(self, told: int) -> bool:
        """Whether a look has nothing worth a write to say. Most have not."""
        now, until = self.reader.now, self.link.open_until
        is_overdue = self.game.deadline is not None and self.game.deadline <= now
        is_known = until is not None and until - now > PRESENCE / 2
        return is_known and not is_overdue and all(it.id > told for it in self.notices)

    def note(self, told: int, *, is_visible: bool) -> None:
        """News is done only when the page says that it has shown it, up to the notice `told`."""
        self.link.open_until = self.reader.now + PRESENCE if is_visible else None
        for notice in self.notices:
            if notice.id <= told:
                notice.game.notices.remove(notice)
