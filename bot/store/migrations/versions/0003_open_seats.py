"""Lets a move find what it needs without reading anyone's finished games."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("seats", sa.Column("is_open", sa.Boolean(), nullable=False, server_default="1"))
    op.execute(
        "UPDATE seats SET is_open = false"
        " WHERE game_id IN (SELECT id FROM games WHERE status = 'finished')"
    )
    op.create_index("ix_seats_player_id_is_open", "seats", ["player_id", "is_open"])
    op.create_index("ix_seats_player_id_group_attention", "seats", ["player_id", "group_attention"])
    op.create_index("ix_seat_links_player_id_open_until", "seat_links", ["player_id", "open_until"])
    op.drop_index("ix_games_group_id", "games")
    op.create_index("ix_games_group_id_status", "games", ["group_id", "status"])
