"""Looks up players, games and seats."""

from sqlalchemy import Select, func, select
from sqlalchemy.orm import Session, aliased

from bot.store.kinds import Mode, Status
from bot.store.models import Game, Player, Seat


def player_by_line_id(session: Session, line_id: str) -> Player | None:
    return session.scalar(select(Player).where(Player.line_id == line_id))


def game_by_code(session: Session, code: str) -> Game | None:
    return session.scalar(select(Game).where(Game.code == code))


def rematch_of(session: Session, game: Game) -> Game | None:
    """The one asked for last, whatever came of it."""
    return game_by_code(session, game.rematch_code) if game.rematch_code else None


def seat_in(game: Game, player: Player) -> Seat | None:
    """On one phone the player has both seats, and acts from the one to move."""
    seats = [seat for seat in game.seats if seat.player is player]
    return next((seat for seat in seats if seat.is_awaited), seats[0] if seats else None)


def games_of(player: Player, group_id: str | None = None) -> Select[Game]:
    """All of theirs, or those in one group."""
    games = games_in(group_id) if group_id else select(Game)
    return games.where(Game.id.in_(select(Seat.game_id).where(Seat.player_id == player.id)))


def games_in(group_id: str) -> Select[Game]:
    return select(Game).where(Game.group_id == group_id)


def unfinished(session: Session, games: Select[Game]) -> list[Game]:
    """The nearest deadline comes first."""
    games = games.where(Game.status != Status.FINISHED)
    return list(session.scalars(games.order_by(Game.deadline, Game.id)))


def open_seats(session: Session, player: Player, group_id: str | None = None) -> list[Seat]:
    """Their seats in unfinished games: their turn first, then the nearest deadline."""
    games = unfinished(session, games_of(player, group_id))
    seats = [seat for game in games if (seat := seat_in(game, player))]
    return sorted(seats, key=lambda seat: not seat.is_awaited)


def last_finished(session: Session, player: Player, group_id: str | None) -> Seat | None:
    played = games_of(player, group_id).where(Game.status == Status.FINISHED, Game.moves != ())
    game = session.scalar(played.order_by(Game.changed_at.desc()).limit(1))
    return seat_in(game, player) if game else None


def awaited_seats(session: Session, player: Player, group_id: str | None = None) -> list[Seat]:
    """The seats in which a friend is waiting for them, oldest game first."""
    seats = select(Seat).join(Game).where(Seat.player_id == player.id, Game.mode == Mode.FRIENDS)
    if group_id:
        seats = seats.where(Game.group_id == group_id)
    return list(session.scalars(seats.where(Game.awaited_colour == Seat.colour).order_by(Game.id)))


def recent_opponents(session: Session, player: Player, most: int) -> list[Seat]:
    """For each, their seat in the latest game that the two have played."""
    other = aliased(Seat)
    latest = (
        select(func.max(Game.id))
        .join(Seat)
        .join(other, (other.game_id == Game.id) & (other.player_id != player.id))
        .join(Player, Player.id == other.player_id)
        .where(Seat.player_id == player.id, Game.started_at.is_not(None))
        .where(Player.line_id.is_not(None))
        .group_by(other.player_id)
    )
    seats = select(Seat).where(Seat.game_id.in_(latest), Seat.player_id != player.id)
    return list(session.scalars(seats.order_by(Seat.game_id.desc()).limit(most)))
