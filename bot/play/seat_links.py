"""Private links to a seat, and whether their page is in front of the player."""

import re
import secrets
from datetime import datetime, timedelta

from sqlalchemy import bindparam, delete, select
from sqlalchemy.orm import Session

from bot.play import finding
from bot.store import queries
from bot.store.models import Game, Player, SeatLink

KEY = re.compile("[0-9a-f]{32}")  # No other characters, so that no chat app cuts a link short.
PRESENCE = timedelta(seconds=15)
"""How long a page counts as open after it last said so."""

_OPEN_PAGES = select(SeatLink.game_id).where(
    SeatLink.player_id == bindparam("player_id"), SeatLink.open_until > bindparam("now")
)


def new_key() -> str:
    return secrets.token_hex(16)


def by_key(session: Session, key: str) -> SeatLink | None:
    if not KEY.fullmatch(key):
        return None
    return session.scalar(select(SeatLink).where(SeatLink.key == key))


def link_for(session: Session, player: Player, game: Game) -> SeatLink:
    return session.get(SeatLink, (player.id, game.id)) or add(session, player, game, new_key())


def add(session: Session, player: Player, game: Game, key: str) -> SeatLink:
    link = SeatLink(player=player, game=game, key=key)
    session.add(link)
    return link


def replace(session: Session, player: Player, game: Game, key: str) -> SeatLink:
    """All of the player's links end, since a game's page leads on to its rematch."""
    session.execute(delete(SeatLink).where(SeatLink.player_id == player.id))
    return add(session, player, game, key)


def games_told(session: Session, game: Game) -> list[Game]:
    """A game's page tells its news, and that of its rematch up to the first move."""
    rematch = finding.rematch_of(session, game)
    return [game, rematch] if rematch and not (rematch.started_at and rematch.version) else [game]


def is_watching(session: Session, player: Player, game: Game, now: datetime) -> bool:
    shown = queries.games(session, _OPEN_PAGES, player_id=player.id, now=now)
    return any(game in games_told(session, it) for it in shown)
