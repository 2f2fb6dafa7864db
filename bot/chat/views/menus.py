"""Buttons that lead to the games."""

from bot.chat.commands import Verb
from bot.chat.reader import Reader
from bot.line.messages import Button
from bot.play.finding import awaiting
from bot.store.models import Game
from rules.games import GAMES


def game_buttons(reader: Reader, *words: str) -> tuple[Button, ...]:
    """One for each game, which sends `words` and the game's name. With no words, its menu."""
    return tuple(Button(reader.say(f"{kind}.name"), reader.command(*words, kind)) for kind in GAMES)


def next_button(reader: Reader, besides: Game | None = None) -> list[Button]:
    """One button if some other game waits for the reader, or else none."""
    waiting = awaiting(reader.session, reader.player, reader.group_id)
    others = [game_id for game_id in waiting if besides is None or game_id != besides.id]
    label = reader.say("button.next", count=len(others))
    return [Button(label, reader.command(Verb.NEXT))] if others else []
