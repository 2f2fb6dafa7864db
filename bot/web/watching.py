"""Watching and replay, behind a link that can change nothing in the game."""

from dataclasses import dataclass
from http import HTTPStatus

from flask import Blueprint, Response, abort, jsonify, render_template, request
from flask.typing import ResponseReturnValue
from sqlalchemy.orm import Session

from bot.chat.reader import Reader, lines, written
from bot.chat.views import review, story
from bot.delivery.context import Context
from bot.delivery.courier import Courier
from bot.games import WORDINGS
from bot.play import finding, looking_back, searches
from bot.play.history import as_record
from bot.store.models import Game
from bot.web.reading import NOTHING_NEW, page_reader
from render import Scene


@dataclass(frozen=True)
class Frame:
    """The board after one move."""

    move: str
    scene: Scene
    words: str
    description: str


def routes(context: Context, courier: Courier) -> Blueprint:
    blueprint = Blueprint("watching", __name__, url_prefix="/watch/<token>")

    def watched(session: Session, token: str) -> Game:
        code = context.addresses.watched_code(token)
        game = finding.game_by_code(session, code) if code else None
        return game or abort(HTTPStatus.NOT_FOUND)

    @blueprint.get("")
    def page(token: str) -> str:
        with context.database.read() as session:
            return _render("watch.html", page_reader(context, session), watched(session, token))

    @blueprint.get("/news")
    def news(token: str) -> ResponseReturnValue:
        with context.database.read() as session:
            game = watched(session, token)
            if request.args.get("stamp") == _stamp(game):
                return NOTHING_NEW
            return _render("replay.html", page_reader(context, session), game)

    @blueprint.post("/review")
    def start_review(token: str) -> ResponseReturnValue:
        with context.database.read() as session:
            game = watched(session, token)
            if _lacks_review(game):
                courier.think_then_keep(
                    searches.for_review(game),
                    lambda game, found, _now: looking_back.keep_review(game, found),
                )
        return NOTHING_NEW

    @blueprint.get("/record.json")
    def record(token: str) -> Response:
        with context.database.read() as session:
            game = watched(session, token)
            response = jsonify(as_record(game))
            name = f"{game.kind}-{game.code}.json"
        response.headers.set("Content-Disposition", "attachment", filename=name)
        return response

    return blueprint


def _render(template: str, reader: Reader, game: Game) -> str:
    found = looking_back.stored_review(game)
    points = found.points if found else ()
    return render_template(
        template,
        game=game,
        title=reader.title(game.host),
        stamp=_stamp(game),
        frames=[_frame(reader, game, count) for count in range(len(game.moves) + 1)],
        lacks_review=_lacks_review(game),
        summary=review.summary(reader, game, found) if found else [],
        points={it.index + 1: review.explain(reader, game, it) for it in points},
    )


def _frame(reader: Reader, game: Game, count: int) -> Frame:
    scene = story.scene_after(game, count)
    words = story.move_told(reader, game, scene)
    if count == len(game.moves) and game.outcome:
        words += story.ending(reader, game, game.outcome)
        scene = story.with_ending(scene, game)
    elif count == len(game.moves) and game.awaited:
        words.append(reader.say("turn.theirs", mover=reader.name(game.awaited)))
    description = WORDINGS[game.kind].describe_board(reader.say, scene.position)
    return Frame(written("".join(scene.turn)), scene, lines(*words), description)


def _lacks_review(game: Game) -> bool:
    return bool(game.outcome and game.moves) and game.review is None


def _stamp(game: Game) -> str:
    return f"{game.version}.{int(game.review is not None)}"
