"""Answers that need a search: the CPU's turn, and a hint."""

from bot.chat import vocabulary
from bot.chat.commands import Command
from bot.chat.views.game import game_view
from bot.chat.views.story import advice
from bot.chat.visit import Answer, Later, Visit, show
from bot.play import cpu, searches
from bot.store.models import Game, Seat
from rules.cpu import Hint


def cpu_turn(game: Game) -> Later[tuple[str, ...]] | None:
    search = searches.for_turn(game)
    return Later(search, _show_turn, is_asked_for=False) if search else None


def hint(visit: Visit, seat: Seat, command: Command) -> Later[Hint]:
    search = cpu.ask_for_hint(seat)
    visit.in_view.mark_opened(seat)
    return Later(search, _show_hint)


def aids(visit: Visit, seat: Seat, command: Command) -> Answer:
    game = seat.game
    cpu.switch_aids(game, vocabulary.switch(command.text))
    return show(visit, seat, visit.say(f"{game.kind}.aids" if game.shows_aids else "cpu.aids_off"))


def _show_turn(visit: Visit, seat: Seat, turn: tuple[str, ...]) -> Answer:
    cpu.play_turn(seat.game, turn, visit.now)
    return show(visit, seat)


def _show_hint(visit: Visit, seat: Seat, hint: Hint) -> Answer:
    return Answer(game_view(visit, seat, advice(visit.say, hint), hint=hint.move), seat)
