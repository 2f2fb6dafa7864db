"""Where a finished game was won."""

from typing import NamedTuple

from bot.chat.commands import Verb
from bot.chat.reader import Reader, lines, written
from bot.chat.views.pictures import picture
from bot.chat.views.replay import replay_button, try_again_button
from bot.line.messages import Card, Carousel, Message, Text
from bot.play.history import position_after
from bot.store.models import Game, Seat
from render import Scene
from rules.review import Landmark, Review, TurningPoint


class Explanation(NamedTuple):
    title: str
    body: str
    scene: Scene


def review_view(reader: Reader, seat: Seat, review: Review) -> list[Message]:
    game = seat.game
    text = lines(reader.heading(seat), *summary(reader, game, review))
    buttons = [reader.button(Verb.REPLAY, game)]
    if not reader.group_id:
        buttons += [reader.button(Verb.LEARN), reader.button(Verb.FEEDBACK)]
    if not review.points:
        return [Text(text, tuple(buttons))]
    cards = tuple(_card(reader, game, point) for point in review.points)
    return [Text(text), Carousel(cards, tuple(buttons))]


def summary(reader: Reader, game: Game, review: Review) -> list[str]:
    say = reader.say
    found = say("review.found", count=len(review.points)) if review.points else say("review.none")
    return [*(_landmark(reader, game, landmark) for landmark in review.landmarks), found]


def explain(reader: Reader, game: Game, point: TurningPoint) -> Explanation:
    say, before = reader.say, position_after(game, point.index)
    who = reader.name(game.seat(before.mover))
    return Explanation(
        title=say("review.played", number=point.index + 1, who=who, move=written(point.played)),
        body=lines(
            say(f"cost.{point.cost}", amount=say(f"{game.kind}.amount", count=point.loss)),
            say("review.better", move=written(point.better), why=say(f"why.{point.why}")),
            say("review.proven" if point.proven else "review.opinion"),
        ),
        scene=Scene(before, (point.played,), hint=point.better),
    )


def _landmark(reader: Reader, game: Game, landmark: Landmark) -> str:
    who = reader.name(game.seat(landmark.colour))
    return reader.say(
        f"landmark.{landmark.kind}", number=landmark.index + 1, who=who, size=landmark.size
    )


def _card(reader: Reader, game: Game, point: TurningPoint) -> Card:
    title, body, scene = explain(reader, game, point)
    buttons = [] if reader.group_id else [try_again_button(reader, game, point.index)]
    buttons.append(replay_button(reader, reader.say("button.replay"), game, point.index))
    return Card(title, body, tuple(buttons), board_url=picture(reader, scene).preview_url)
