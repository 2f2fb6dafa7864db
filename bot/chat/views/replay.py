"""A game's move list, and its board after any move."""

from bot.chat.commands import Verb
from bot.chat.reader import Reader, lines, tagged, written
from bot.chat.views.pictures import picture
from bot.chat.views.story import move_told, scene_after
from bot.line.messages import Button, Message, Text
from bot.play.history import turns
from bot.store.models import Game, Seat

LEAP = 10
MOST_TURNS_LISTED = 200  # More would pass LINE's limit on a text.


def replay_view(reader: Reader, seat: Seat, number: int | None) -> list[Message]:
    """The board after move `number`. With none, the last board and the list of moves."""
    say, game = reader.say, seat.game
    last = len(game.moves)
    shown = last if number is None else min(number, last)
    scene = scene_after(game, shown)
    story = _move_list(reader, game) if number is None else move_told(reader, game, scene)
    text = lines(reader.heading(seat), say("replay.place", number=shown, last=last), *story)

    buttons = _steps(reader, game, shown)
    if game.outcome and not scene.position.outcome and not reader.group_id:
        buttons.append(try_again_button(reader, game, shown))
    buttons.append(reader.button(Verb.REVIEW if game.outcome else Verb.BOARD, game))
    return [picture(reader, scene), Text(text, tuple(buttons))]


def replay_button(reader: Reader, label: str, game: Game, number: int) -> Button:
    return Button(label, tagged(f"{reader.command(Verb.REPLAY)} {number}", game))


def try_again_button(reader: Reader, game: Game, moves_kept: int) -> Button:
    text = tagged(f"{reader.command(Verb.RETRY)} {moves_kept}", game)
    return Button(reader.say("button.retry"), text)


def _steps(reader: Reader, game: Game, shown: int) -> list[Button]:
    last = len(game.moves)
    targets = {
        "back": shown - 1,
        "on": shown + 1,
        "far_back": shown - LEAP,
        "far_on": shown + LEAP,
        "first": 0,
        "last": last,
    }
    return [
        replay_button(reader, reader.say(f"replay.to_{name}"), game, target)
        for name, target in targets.items()
        if 0 <= target <= last and target != shown
    ]


def _move_list(reader: Reader, game: Game) -> list[str]:
    """A line for each turn, under the number of its first move."""
    every_turn = turns(game, with_inherited=True)
    listed = [
        f"{turn.moves_before + 1}. {reader.say.word(turn.before.mover)} "
        + written(" ".join(turn.moves))
        for turn in every_turn[-MOST_TURNS_LISTED:]
    ]
    return ["…", *listed] if len(listed) < len(every_turn) else listed
