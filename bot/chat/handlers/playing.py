"""Commands that act on one game."""

from bot.chat.choosing import question_meant
from bot.chat.commands import Command, Verb
from bot.chat.reader import lines
from bot.chat.views.offers import asking, yes_and_no
from bot.chat.visit import Answer, Visit, remark, show
from bot.line.messages import Card
from bot.play import answers, challenges, courtesies, endings, invitations, moves, questions
from bot.play.progress import require_playing
from bot.store.kinds import Status, Topic
from bot.store.models import Seat


def move(visit: Visit, seat: Seat, command: Command) -> Answer:
    moves.move(seat, command.text, visit.now, from_button=command.number is not None)
    return show(visit, seat)


def board(visit: Visit, seat: Seat, command: Command) -> Answer:
    return show(visit, seat)


def cancel(visit: Visit, seat: Seat, command: Command) -> Answer:
    game, say = seat.game, visit.say
    if game.status is Status.WAITING:
        heading, left = visit.heading(seat), say("invitation.left")
        invitations.withdraw(seat, visit.now)
        if seat.player:
            return show(visit, seat)
        return show(visit, game.host, left) if visit.group_id else remark(lines(heading, left))

    require_playing(game)
    is_back_button = command.number is not None
    if moves.drop_half_made_move(seat) or is_back_button:
        return show(visit, seat)
    buttons = (visit.button(Verb.RESIGN, game), visit.button(Verb.BOARD, game))
    return remark(lines(visit.heading(seat), say("tip.resign")), *buttons)


def resign(visit: Visit, seat: Seat, command: Command) -> Answer:
    question = endings.ask_to_resign(seat, visit.now)
    visit.in_view.mark_opened(seat)
    buttons = tuple(yes_and_no(visit, question))
    return Answer(
        [Card(visit.heading(seat), asking(visit, question), buttons, has_favourite=False)]
    )


def answer(visit: Visit, seat: Seat, command: Command) -> Answer:
    question = question_meant(seat, command, visit.now, visit.group_id)
    if question and command.number is None and visit.predates(question.asked_at):
        return show(visit, seat, visit.say("refused.stale"))
    if question is None:
        if any(it.number == command.number for it in seat.game.questions):
            return remark(visit.say("question.not_yours", asked=visit.name(seat.opposite)))
        was_asked = command.number is not None
        return show(visit, seat, visit.say("question.closed" if was_asked else "question.none"))
    agrees = command.verb in (Verb.YES, Verb.START)
    answers.answer(question, agrees, visit.now)
    turned_someone_down = not agrees and question.topic in (Topic.START, *courtesies.OFFERS)
    is_told_by_news = visit.group_id or seat.game.is_practice
    if turned_someone_down and not is_told_by_news:
        return show(visit, seat, visit.say(f"declined.{question.topic}"))
    return show(visit, seat)


def rematch(visit: Visit, seat: Seat, command: Command) -> Answer:
    return show(visit, challenges.rematch(visit.session, visit.player, seat, visit.now))


def nudge(visit: Visit, seat: Seat, command: Command) -> Answer:
    courtesies.nudge(seat, visit.now)
    sent = "" if visit.group_id else visit.say("tip.nudged", opponent=visit.name(seat.opposite))
    return show(visit, seat, sent)


def draw(visit: Visit, seat: Seat, command: Command) -> Answer:
    is_offered = any(question.topic is Topic.DRAW for question in questions.open_to(seat))
    if not (is_offered and command.is_doubtful):  # 「引き分け？」 is no agreement.
        courtesies.offer_draw(seat, visit.now)
    return show(visit, seat)


def undo(visit: Visit, seat: Seat, command: Command) -> Answer:
    courtesies.undo(seat, visit.now)
    return show(visit, seat)
