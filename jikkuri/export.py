"""Games as records: what `export` writes and `analyse` reads."""

from collections.abc import Iterator

from sqlalchemy import select

from bot.chat.vocabulary import tidy
from bot.play.history import as_record
from bot.store.database import Database
from bot.store.models import Game
from jikkuri.errors import OperatorError


def records(database: Database, code: str | None) -> Iterator[dict[str, object]]:
    games = select(Game).order_by(Game.id).execution_options(yield_per=500)
    with database.read() as session:
        if code is not None:
            games = games.where(Game.code == tidy(code).upper().removeprefix("#"))
            if not session.scalar(select(games.exists())):
                raise OperatorError(f"No game has the code {code!r}.")
        yield from map(as_record, session.scalars(games))
