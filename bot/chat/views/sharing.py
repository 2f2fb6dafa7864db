"""Where no ping can reach the opponent, the player can share the news, which is free."""

from bot.chat.commands import Verb
from bot.chat.reader import Reader, lines, tagged
from bot.store.models import Seat


def news_to_pass_on(reader: Reader, seat: Seat) -> str:
    """The text to share, or nothing if the opponent will hear anyway."""
    say, game, other = reader.say, seat.game, seat.opposite
    theirs = (notice for notice in game.notices if notice.player is other.player)
    if other.player is None or not any(map(reader.pings.may_miss, theirs)):
        return ""
    name = say(f"{game.kind}.name")
    news = say("share.your_turn" if other.is_awaited else "share.news", game=name)
    if other.player.is_guest:
        link = reader.addresses.saved_games()  # Their own link is not the sharer's to see.
    else:
        link = reader.link_to_type(tagged(reader.command(Verb.BOARD), game))
    return lines(tagged(news, game), link)
