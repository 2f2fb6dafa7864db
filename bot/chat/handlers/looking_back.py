"""Replaying a game, reviewing it, and trying a position again."""

from bot.chat.commands import Command
from bot.chat.views.replay import replay_view
from bot.chat.views.review import review_view
from bot.chat.visit import Answer, Later, Visit, show
from bot.play import looking_back, searches
from bot.play.refusals import Refusal, Refused
from bot.store.models import Seat
from rules.review import Review


def replay(visit: Visit, seat: Seat, command: Command) -> Answer:
    if not seat.game.moves:
        raise Refused(Refusal.NO_MOVES)
    visit.in_view.mark_opened(seat)
    return Answer(replay_view(visit, seat, int(command.text) if command.text else None))


def review(visit: Visit, seat: Seat, command: Command) -> Answer | Later[Review]:
    game = seat.game
    looking_back.require_played_out(game)
    visit.in_view.mark_opened(seat)
    if stored := looking_back.stored_review(game):
        return Answer(review_view(visit, seat, stored))
    return Later(searches.for_review(game), _show_review)


def try_again(visit: Visit, seat: Seat, command: Command) -> Answer:
    if not command.text:
        return replay(visit, seat, command)
    moves_kept = int(command.text)
    return show(
        visit, looking_back.try_again(visit.session, visit.player, seat.game, moves_kept, visit.now)
    )


def _show_review(visit: Visit, seat: Seat, found: Review) -> Answer:
    return Answer(review_view(visit, seat, looking_back.keep_review(seat.game, found)))
