"""Runs the few queries that every move makes.

Building a statement costs several times as much as running it, so these are built once, beside
their use. They ask for plain values, and most find none, which spares the ORM's work as well.
"""

from typing import Any, TypeVar

from sqlalchemy import Select
from sqlalchemy.orm import Session

T = TypeVar("T")


def values(session: Session, query: Select[T], /, **parameters: object) -> list[T]:
    session.flush()
    return list(session.connection().scalars(query, parameters))


def objects(session: Session, model: type[T], ids: Select[Any], /, **parameters: object) -> list[T]:
    return [session.get_one(model, it) for it in values(session, ids, **parameters)]
