"""Brings a database to the current schema."""

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from sqlalchemy import Connection

from bot.store.database import Database


def migrate(database: Database) -> None:
    """All or nothing, and safe to run from several processes at once."""
    with database.write() as session:
        command.upgrade(alembic_config(session.connection()), "head")


def revision_of(connection: Connection) -> str | None:
    """The last migration that a database has had."""
    return MigrationContext.configure(connection).get_current_revision()


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "bot.store:migrations")
    return config
