"""Transactions. Writers take turns, so a use case never sees a game change under it.

One lock for the whole database, on PostgreSQL too, is what makes every race have one winner. It
is held for milliseconds, as no call to LINE and no search runs inside a transaction.
"""

import fcntl
import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from sqlalchemy import URL, Engine, create_engine, event, exc, make_url
from sqlalchemy.orm import Session

from bot.store.models import Installation

WAIT_SECONDS = 5

_BEGIN_READING = {
    "sqlite": "BEGIN",
    "postgresql": "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ",
}
_BEGIN_WRITING = {
    "sqlite": "BEGIN IMMEDIATE",
    # The second time limit frees the lock if its holder's machine freezes or vanishes.
    "postgresql": (
        f"SELECT set_config('lock_timeout', '{WAIT_SECONDS}s', true),"
        " set_config('idle_in_transaction_session_timeout', '30s', true),"
        " pg_advisory_xact_lock(hashtext('jikkuri'))"
    ),
}


class Database:
    def __init__(self, url: str) -> None:
        self.engine = _engine(make_url(url))
        # Threads queue here, so that those who wait hold no connection.
        self._writer = threading.Lock()

    @contextmanager
    def write(self) -> Iterator[Session]:
        """The only writer, in any process, until the block ends. It commits unless it raises."""
        if not self._writer.acquire(timeout=WAIT_SECONDS):
            raise exc.TimeoutError("the database is busy")
        try:
            with Session(self.engine, expire_on_commit=False) as session:
                connection, url = session.connection(), self.engine.url
                is_sqlite = self.engine.name == "sqlite"
                with _queue_at(f"{url.database}-queue") if is_sqlite else nullcontext():
                    connection.exec_driver_sql(_BEGIN_WRITING[self.engine.name])
                    yield session
                    session.commit()
        finally:
            self._writer.release()

    @contextmanager
    def read(self) -> Iterator[Session]:
        """One consistent view, which holds up no writer."""
        with Session(self.engine) as session:
            session.connection().exec_driver_sql(_BEGIN_READING[self.engine.name])
            yield session

    def close(self) -> None:
        self.engine.dispose()


def installation(session: Session) -> Installation:
    return session.get_one(Installation, 1)


@contextmanager
def _queue_at(path: str) -> Iterator[None]:
    """Wakes the next process at once. SQLite's own wait polls, and loses to a busy process."""
    file = os.open(path, os.O_RDONLY | os.O_CREAT, 0o644)
    try:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield
    finally:
        os.close(file)


def _engine(url: URL) -> Engine:
    # Parameters are hidden so that an error in the log names no player.
    if url.get_backend_name() == "sqlite":
        engine = create_engine(url, hide_parameters=True, connect_args={"timeout": WAIT_SECONDS})
        event.listen(engine, "connect", _configure_sqlite)
        return engine
    if url.get_backend_name() in ("postgres", "postgresql"):
        return create_engine(
            url.set(drivername="postgresql+psycopg"),
            hide_parameters=True,
            pool_pre_ping=True,
            pool_size=4,  # The smallest hosted plans allow about 20 connections in all.
            max_overflow=0,
            pool_timeout=WAIT_SECONDS,
            connect_args={"connect_timeout": WAIT_SECONDS, "tcp_user_timeout": WAIT_SECONDS * 1000},
        )
    raise exc.ArgumentError("only SQLite and PostgreSQL are supported")


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # The driver must leave BEGIN to `write` and `read`.
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")  # What a player has had deleted is overwritten.
