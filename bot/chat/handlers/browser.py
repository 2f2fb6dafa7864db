"""A player's private link to a game's page."""

from bot.chat.commands import Command, Verb
from bot.chat.reader import lines
from bot.chat.visit import Answer, Visit
from bot.line import links
from bot.line.messages import Button, Card, Link, Text
from bot.play import seat_links
from bot.store.models import Seat, SeatLink


def browser(visit: Visit, seat: Seat, command: Command) -> Answer:
    return _give(visit, seat, seat_links.link_for(visit.session, visit.player, seat.game))


def relink(visit: Visit, seat: Seat, command: Command) -> Answer:
    link = seat_links.replace(visit.session, visit.player, seat.game, seat_links.new_key())
    return _give(visit, seat, link, visit.say("link.replaced"))


def _give(visit: Visit, seat: Seat, link: SeatLink, lead: str = "") -> Answer:
    say, game = visit.say, seat.game
    visit.in_view.mark_opened(seat)
    address = visit.addresses.seat(link.key, say.language)
    buttons: list[Button | Link] = [Link(say("button.open_browser"), address)]
    if game.started_at:
        buttons.append(
            Link(say("button.share_watch"), links.share(visit.addresses.watch(game.code)))
        )
    buttons.append(visit.button(Verb.RELINK, game))
    body = lines(lead, say("link.private"), say("link.no_pings"))
    card = Card(visit.heading(seat), body, tuple(buttons), "", (visit.button(Verb.BOARD, game),))
    # The address is plain text as well, since a card cannot be copied into another browser.
    return Answer([Text(address), card])
