"""Ten people play the hard CPU at once, through the webhook."""

import tempfile
import time
from concurrent.futures import ThreadPoolExecutor

from rules import replay
from tests.endings import ENDINGS
from tests.harness.games import Match
from tests.harness.world import World

PLAYERS = 10
ROUNDS = 4


def timed(phone, text):
    """Seconds until the webhook answers, and until the reply arrives."""
    phone.unread()
    began = time.monotonic()
    assert phone.user.say(text) == 200
    answered = time.monotonic()
    while not phone.unread():
        time.sleep(0.01)
    return answered - began, time.monotonic() - began


def main():
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(PLAYERS) as crowd:
        world = World(f"sqlite:///{folder}/bench.db")
        phones = [world.phone(f"p{number}") for number in range(PLAYERS)]
        codes = [phone.say("new morris hard").code for phone in phones]
        times = []
        for _ in range(ROUNDS):
            moves = [replay("morris", world.moves(code)).legal_moves()[0] for code in codes]
            times += crowd.map(timed, phones, moves)
        print(f"slowest webhook answer  {max(answer for answer, _ in times):.2f} s")
        print(f"slowest reply           {max(reply for _, reply in times):.1f} s")

        for name in ("dots_red_wins_13_12", "dots_blue_wins", "morris_stones"):
            ending = ENDINGS[name]
            Match(*phones[:2], ending.game).play(ending.moves)
            print(f"review of {ending.game:<14}{timed(phones[0], 'review')[1]:.1f} s")
        world.close()


if __name__ == "__main__":
    main()
