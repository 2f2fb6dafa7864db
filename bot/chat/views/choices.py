"""The quick replies under a board."""

from itertools import groupby

from bot.chat.commands import Verb
from bot.chat.reader import Reader, tagged
from bot.chat.views.menus import next_button
from bot.games import WORDINGS
from bot.line import limits
from bot.line.messages import Button
from bot.play import courtesies
from bot.store.models import Seat
from bot.texts import Texts
from render import Scene


def quick_replies(reader: Reader, seat: Seat, scene: Scene) -> list[Button]:
    say, game = reader.say, seat.game
    undo = [reader.button(Verb.UNDO, game, game.version)] if _offers_undo(seat, scene) else []
    if scene.offer:
        shortcuts = WORDINGS[game.kind].shortcuts(say, scene.position, game.is_practice)
        if game.is_practice:
            others = _practice_buttons(reader, seat, scene) + undo
        else:
            # In a group, the player who has just moved reads these too.
            others = next_button(reader, game) if seat.player is not reader.player else []
        return move_buttons(reader, scene, tagged("", game, game.version), shortcuts, others)

    buttons = next_button(reader, game) + undo
    if courtesies.why_not_nudge(seat, reader.now) is None:
        buttons.append(reader.button(Verb.NUDGE, game))
    if game.outcome and game.moves:
        buttons.append(reader.button(Verb.REPLAY, game))
    if not reader.group_id:
        buttons.append(reader.button(Verb.BROWSER, game))
    last = Verb.STATS if game.outcome and not reader.group_id else Verb.HELP
    return [*buttons, reader.button(Verb.GAMES), reader.button(last)]


def move_buttons(
    reader: Reader, scene: Scene, tag: str, shortcuts: dict[str, str], others: list[Button]
) -> list[Button]:
    """Every choice is within reach: if they do not all fit, the first tap picks a column."""
    if scene.draft:
        texts, others = {}, [Button(reader.say("button.back"), reader.command(Verb.CANCEL) + tag)]
    else:
        texts = hint_shortcut(reader.say, scene) | shortcuts
    choices = scene.offer.choices if scene.offer else ()
    fits = len(texts) + len(choices) + len(others) <= limits.QUICK_REPLIES
    for text in choices if fits else _by_column(choices):
        if text in choices:
            texts[WORDINGS[scene.position.name].label(reader.say, scene.position, text)] = text
        else:
            texts[reader.say("button.column", column=text[-1])] = text
    return [Button(label, text + tag) for label, text in texts.items()] + others


def hint_shortcut(say: Texts, scene: Scene) -> dict[str, str]:
    return {say("button.play_hint"): scene.hint} if scene.hint else {}


def _practice_buttons(reader: Reader, seat: Seat, scene: Scene) -> list[Button]:
    game = seat.game
    switch = "off" if game.shows_aids else "on"
    aids = Button(
        reader.say(f"button.aids_{switch}"), tagged(reader.command(Verb.AIDS, switch), game)
    )
    return [aids] if scene.hint else [reader.button(Verb.HINT, game, game.version), aids]


def _offers_undo(seat: Seat, scene: Scene) -> bool:
    game = seat.game
    if game.is_practice:
        return courtesies.has_turn_to_undo(seat)
    return bool(scene.turn) and not (scene.live or game.outcome or game.questions)


def _by_column(choices: tuple[str, ...]) -> list[str]:
    """Stand in for each column's choices by the text up to its letter."""
    length = 1
    while len({choice[:length] for choice in choices}) == 1:
        length += 1
    columns = {start: list(group) for start, group in groupby(choices, lambda it: it[:length])}
    return [start if len(group) > 1 else group[0] for start, group in columns.items()]
