"""Questions that may wait, with buttons that stay in the chat."""

from bot.chat.commands import Verb
from bot.chat.reader import Reader, tagged
from bot.chat.views.caption import Caption
from bot.line.messages import Button
from bot.play import questions
from bot.play.courtesies import OFFERS
from bot.store.kinds import Topic
from bot.store.models import Question, Seat


def add_offers(reader: Reader, seat: Seat, caption: Caption) -> None:
    for question in questions.about(seat.game, *OFFERS):
        if question.asked is seat or reader.group_id or seat.game.is_practice:
            caption.body.append(asking(reader, question))
            caption.buttons += yes_and_no(reader, question)
        else:
            asked = reader.name(question.asked)
            caption.body.append(reader.say(f"asked.{question.topic}", asked=asked))


def asking(reader: Reader, question: Question) -> str:
    other = question.asked.opposite
    if question.topic is Topic.DRAW and question.game.is_practice:
        return reader.say("ask.draw_in_practice")
    if question.topic is Topic.START and other.player and other.player.is_guest:
        # A nickname proves nothing, so the host is told that it is one.
        return reader.say("ask.start_with_guest", other=reader.name(other))
    return reader.say(f"ask.{question.topic}", other=reader.name(other))


def yes_and_no(reader: Reader, question: Question) -> list[Button]:
    return [
        Button(
            reader.say(f"answer.{verb}.{question.topic}"),
            tagged(reader.command(verb), question.game, question.number),
        )
        for verb in (Verb.YES, Verb.NO)
    ]
