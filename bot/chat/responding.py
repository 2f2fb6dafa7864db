"""The whole response to a message: its answer, and the news that the player has missed."""

from typing import Any, TypeVar

from bot.chat import router
from bot.chat.commands import Command, Verb
from bot.chat.handlers import guide, practice, privacy
from bot.chat.news import Telling, tell_news
from bot.chat.views.game import news_for
from bot.chat.visit import Answer, Later, Visit, remark, show
from bot.line import limits
from bot.line.messages import Text
from bot.play import endings, finding, notices, questions
from bot.play.courtesies import OFFERS
from bot.store.models import Game, Notice

T = TypeVar("T")


def respond(visit: Visit, command: Command) -> Telling | Later[Any]:
    if visit.player.line_id is None:
        nameless = remark(visit.say("tip.nameless"))
        said = guide.welcome(visit, command) if command.verb is Verb.WELCOME else nameless
        return Telling(said.messages, [])
    excess = visit.player.events_this_minute - visit.policy.events_per_minute
    if excess > 0:
        # Said once: LINE forbids floods of messages to one person.
        return Telling([Text(visit.say("tip.too_fast"))] if excess == 1 else [], [])

    if visit.group_id:
        endings.expire_overdue(visit.session, finding.open_games_in(visit.group_id), visit.now)
    else:
        endings.expire_overdue_of(visit.session, visit.player, visit.now)
    answer = privacy.answer_if_asked(visit, command) or router.answer(visit, command)
    if isinstance(answer, Later):
        return answer
    if answer.shown:
        visit.in_view.mark_opened(answer.shown)
        if answer.can_wait and (later := practice.cpu_turn(answer.shown.game)):
            return later
    return _with_news(visit, answer)


def resume(visit: Visit, later: Later[T], result: T | None) -> Telling:
    """The player may have opened something else meanwhile, so this board only arrives."""
    game = visit.session.get_one(Game, later.search.game_id)
    seat = finding.seat_in(game, visit.player) or game.host
    if result is None:
        answer = show(visit, seat, visit.say("cpu.failed"))
    elif later.search.still_fits(game):
        answer = later.finish(visit, seat, result)
    else:
        answer = show(visit, seat, visit.say("refused.stale") if later.is_asked_for else "")
    if answer.shown:
        visit.in_view.mark_arrived(answer.shown)
    return _with_news(visit, answer)


def _with_news(visit: Visit, answer: Answer) -> Telling:
    told = _take_as_seen(visit, answer.shown.game) if answer.shown else []
    if visit.group_id:
        return Telling(answer.messages, told)

    untold = notices.untold(visit.session, visit.player, visit.now)
    room = limits.MESSAGES_PER_REQUEST - len(answer.messages)
    missed = tell_news(visit, [notice for notice in untold if notice not in told], room)
    # The answer goes last, as LINE shows only the last message's quick replies.
    return Telling(missed.messages + answer.messages, missed.notices + told)


def _take_as_seen(visit: Visit, game: Game) -> list[Notice]:
    """The reply shows this game. Gives the news that it thereby tells."""
    own = finding.seat_in(game, visit.player)
    for question in questions.about(game, *OFFERS):
        if visit.group_id or question.asked is own:
            question.asked_at = visit.now  # It is what a bare yes now answers.
    for seat in game.seats if visit.group_id else ():
        if seat.is_awaited or questions.open_to(seat):
            visit.in_view.mark_arrived(seat)
    return news_for(visit, game)
