"""Whom a message is written for, and the words and buttons that depend on that."""

from dataclasses import dataclass, field
from datetime import datetime

from babel.dates import format_datetime
from sqlalchemy.orm import Session

from bot.chat.addresses import Addresses
from bot.chat.commands import Verb
from bot.line import links
from bot.line.messages import Button
from bot.play import daytime
from bot.play.attention import InView
from bot.play.guards import Policy
from bot.play.pings import Pings
from bot.store.kinds import Mode
from bot.store.models import Game, Player, Seat
from bot.texts import Texts, texts_for
from rules.games import GAMES


@dataclass(frozen=True)
class Reader:
    session: Session
    player: Player
    group_id: str | None
    """The group that reads along, if any."""
    addresses: Addresses
    policy: Policy
    now: datetime
    addressee: Player | None = field(default=None, kw_only=True)
    """In a group, the other player who is called on, and whose language is therefore used."""

    @property
    def say(self) -> Texts:
        player = self.addressee or self.player
        return texts_for(player.language or player.profile_language)

    @property
    def pings(self) -> Pings:
        return Pings(self.session, self.now, self.policy.push_share)

    @property
    def in_view(self) -> InView:
        return InView(self.session, self.player, self.group_id, self.now)

    @property
    def is_shared(self) -> bool:
        """Several people read this screen, so it calls nobody "you"."""
        return self.group_id is not None

    def is_you(self, seat: Seat) -> bool:
        is_shared = self.is_shared or seat.game.mode is Mode.ONE_PHONE
        return seat.player is self.player and not is_shared

    def name(self, seat: Seat) -> str:
        if self.is_you(seat):
            return self.say("name.you")
        if seat.cpu_level:
            return self.say("name.cpu", level=self.say.word(seat.cpu_level))
        has_no_name = seat.player is None or not (seat.player.name or seat.player.is_former)
        if seat.game.mode is Mode.ONE_PHONE or (self.is_shared and has_no_name):
            return self.say.word(seat.colour).capitalize()
        return self.name_of(seat.player)

    def name_of(self, player: Player | None) -> str:
        if player and player.is_former:
            return self.say("name.former")
        if player and player.name:
            return self.say("name.person", name=player.name)
        return self.say("name.unknown")

    def title(self, seat: Seat) -> str:
        """Which game this is: 「あきさんとのモリス（あなたは白）」."""
        say, game = self.say, seat.game
        name = say(f"{game.kind}.name")
        if game.mode is Mode.ONE_PHONE:
            return say("title.one_phone", game=name)
        if self.is_shared:
            seats = [game.seat(colour) for colour in GAMES[game.kind].colours]
            sides = (
                say("title.side", name=self.name(it), colour=say.word(it.colour))
                for it in seats
                if it.player or it.cpu_level
            )
            return say("title.group", game=name, sides=say("title.versus").join(sides))
        key = "title.with" if seat.opposite.player or game.started_at else "title.alone"
        return say(key, game=name, opponent=self.name(seat.opposite), colour=say.word(seat.colour))

    def heading(self, seat: Seat) -> str:
        return tagged(self.title(seat), seat.game)

    def time(self, moment: datetime, pattern: str) -> str:
        return format_datetime(
            daytime.local(self.player, moment), pattern, locale=self.say.language
        )

    def command(self, *words: str) -> str:
        """What the player would type, in their language. In a group, a slash tells it from talk."""
        return ("/" if self.group_id else "") + " ".join(map(self.say.word, words))

    def link_to_type(self, text: str) -> str:
        """A link that opens the bot's chat with `text` typed in, if the bot's id is known."""
        bot_id = self.addresses.bot_id
        return links.write_to_bot(bot_id, text) if bot_id else ""

    def button(self, verb: Verb, game: Game | None = None, number: int | None = None) -> Button:
        text = self.command(verb)
        return Button(self.say(f"button.{verb}"), tagged(text, game, number) if game else text)


def tagged(text: str, game: Game, number: int | None = None) -> str:
    return f"{text} #{game.code}" if number is None else f"{text} #{game.code}.{number}"


def lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))


def written(move: str) -> str:
    return move.replace("x", "×")
