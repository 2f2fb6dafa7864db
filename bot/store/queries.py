"""Runs the few queries that every move makes.

Building a statement costs several times as much as running it, so these are built once, beside
their use. They ask for plain values, and most find none, which spares the ORM's work as well.
"""

from typing import TypeVar

from sqlalchemy import Select, select
from sqlalchemy.orm import Session
from sqlalchemy.orm.util import identity_key

from bot.store.models import Game

T = TypeVar("T")


def values(session: Session, query: Select[T], /, **parameters: object) -> list[T]:
    session.flush()
    return list(session.connection().scalars(query, parameters))


def games(session: Session, ids: Select[int], /, **parameters: object) -> list[Game]:
    """Oldest first. Those that are not in memory yet are loaded together."""
    found = sorted(set(values(session, ids, **parameters)))
    if all(identity_key(Game, it) in session.identity_map for it in found):
        return [session.get_one(Game, it) for it in found]
    return list(session.scalars(select(Game).where(Game.id.in_(found)).order_by(Game.id)))
