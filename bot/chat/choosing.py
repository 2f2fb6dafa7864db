"""Which game a command is for. The bot asks rather than guesses."""

from datetime import datetime, timedelta

from bot.chat.commands import ANSWERS, ONLY_LOOK, Command, Verb
from bot.chat.reader import tagged
from bot.chat.views.lists import MOST_ROWS, game_row
from bot.chat.visit import Answer, Visit
from bot.line.messages import Button, Listing, Row
from bot.play import finding, guards, questions
from bot.play.refusals import Refusal, Refused
from bot.store.kinds import Topic
from bot.store.models import Question, Seat

MOST_QUICK_CHOICES = 10
JUST_ASKED = timedelta(minutes=10)
LOOK_BACK = (Verb.REPLAY, Verb.REVIEW, Verb.RETRY)
_ABOUT_STARTING = (Topic.START, Topic.CHALLENGE)


def seats_meant(visit: Visit, command: Command) -> list[Seat]:
    """One seat if it is clear. Otherwise those to choose from, or none."""
    is_watching = visit.group_id is not None and command.verb in ONLY_LOOK
    if command.code:
        return [seat_named(visit, command.code, may_watch=is_watching)]

    session, player, group_id = visit.session, visit.player, visit.group_id
    in_view = visit.in_view.seats()
    if waiting := [seat for seat in in_view if _waits_for(visit, seat, command)]:
        return waiting
    # A running game can be replayed too, but a review or a second try needs a finished one.
    looks_back = command.verb in LOOK_BACK and not (command.verb is Verb.REPLAY and in_view)
    if looks_back and (latest := finding.last_finished(session, player, group_id)):
        return [latest]
    if in_view and command.verb not in (Verb.START, Verb.DECLINE):
        return in_view[:1]

    everywhere = finding.open_seats(session, player, group_id)
    if group_id and is_watching and not everywhere:
        return [game.host for game in finding.by_deadline(session, finding.open_games_in(group_id))]
    waiting = [seat for seat in everywhere if _waits_for(visit, seat, command)]
    return waiting or in_view[:1] or everywhere


def seat_named(visit: Visit, code: str, *, may_watch: bool = False) -> Seat:
    """An onlooker watches from the host's seat."""
    game = guards.game_named(visit.session, visit.player, code, visit.group_id)
    seat = finding.seat_in(game, visit.player)
    if seat is None and not may_watch:
        raise Refused(Refusal.NOT_SEATED)
    return seat or game.host


def question_meant(
    seat: Seat, command: Command, now: datetime, group_id: str | None
) -> Question | None:
    """The open question that an answer is for: the one that it names, or else the latest asked."""
    for question in reversed(questions.open_to(seat)):
        if command.verb not in (Verb.YES, Verb.NO) and question.topic not in _ABOUT_STARTING:
            continue
        if command.number == question.number:
            return question
        if command.number is None and _takes_a_bare(command, question, now, bool(group_id)):
            return question
    return None


def ask_which(visit: Visit, command: Command, seats: list[Seat], *others: Row) -> Answer:
    texts = {seat: _for_seat(visit, command, seat) for seat in seats[:MOST_ROWS]}
    rows = tuple(game_row(visit, seat, text) for seat, text in texts.items())
    quick_replies = tuple(
        Button(tagged(visit.say(f"{seat.game.kind}.short_name"), seat.game), texts[seat])
        for seat in seats[:MOST_QUICK_CHOICES]
    )
    quick_replies += tuple(Button(row.title, row.text) for row in others)
    return Answer([Listing(visit.say("list.which"), (*others, *rows), quick_replies)])


def _takes_a_bare(command: Command, question: Question, now: datetime, in_group: bool) -> bool:
    """A yes that could be mere talk, or a reply to a later ping, must not end a game."""
    is_fresh = now - question.asked_at <= JUST_ASKED
    if question.topic is Topic.RESIGN:
        return is_fresh and question.asked_at >= question.game.changed_at
    return is_fresh or not in_group or command.verb not in (Verb.YES, Verb.NO)


def _waits_for(visit: Visit, seat: Seat, command: Command) -> bool:
    if command.verb in ANSWERS:
        return question_meant(seat, command, visit.now, visit.group_id) is not None
    if command.verb in (Verb.REMATCH, Verb.REVIEW, Verb.RETRY):
        return seat.game.outcome is not None
    if command.verb in (Verb.UNDO, Verb.NUDGE, Verb.REPLAY):
        return False  # These are about the game just played, not one that waits.
    return seat.is_awaited


def _for_seat(visit: Visit, command: Command, seat: Seat) -> str:
    """The same command, as a button that can only mean this game as it stands now."""
    if command.verb is Verb.MOVE:
        return tagged(command.text, seat.game, seat.game.version)
    question = (
        question_meant(seat, command, visit.now, visit.group_id)
        if command.verb in ANSWERS
        else None
    )
    text = f"{visit.command(command.verb)} {command.text[:20]}".strip()
    return tagged(text, seat.game, question.number if question else None)
