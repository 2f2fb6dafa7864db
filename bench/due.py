"""`serve` starts with many games due, and ends them while two others go on playing."""

import asyncio
import time
from dataclasses import dataclass
from random import Random

from bench.stage import history
from bench.stage.friends import Friends
from bench.stage.servers import serving

SIZES = (1_000, 10_000)
GAMES_EACH = 10
PAUSE_SECONDS = 0.5


@dataclass(frozen=True)
class Due:
    seconds: float
    megabytes: float
    slowest_move_ms: float


async def measure(line, database_url, size):
    players = 2 * size // GAMES_EACH
    pairs = [(number, number + 1) for number in range(1, players, 2)]
    games = [(pair, 46) for _ in range(GAMES_EACH) for pair in pairs]
    await asyncio.to_thread(history.fill, database_url, players, games)

    async with serving(line, database_url) as server:
        sweeping = asyncio.create_task(_until_all_are_told(line, players))
        friends, turns, moves, megabytes = Friends(line, server, Random(5)), [], [], 0
        while not sweeping.done():
            turns = turns or await friends.start_game("dots")
            began = time.perf_counter()
            await friends.play(turns.pop(0))
            moves.append((time.perf_counter() - began) * 1000)
            megabytes = max(megabytes, server.megabytes())
            await asyncio.sleep(PAUSE_SECONDS)
    return Due(sweeping.result(), megabytes, max(moves))


async def _until_all_are_told(line, players):
    began = time.perf_counter()
    for number in range(1, players + 1):
        told = await line.sent_to(history.user(number), patience=600)
        assert str(told).count("勝敗なし") >= GAMES_EACH
    return time.perf_counter() - began
