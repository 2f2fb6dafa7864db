"""One sweep ends many games and tells their players, while others go on playing."""

import asyncio
import multiprocessing
import re
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from random import Random

from bench.stage import history
from bench.stage.friends import Friends
from bench.stage.servers import SERVE, bot_in_this_process, serving

SIZES = (1_000, 10_000)
GAMES_EACH = 10
PAUSE_SECONDS = 0.5


@dataclass(frozen=True)
class Due:
    seconds: float
    megabytes: float
    """The sweeping process's peak."""
    slowest_move_ms: float


async def measure(line, database_url, size):
    players = 2 * size // GAMES_EACH
    pairs = [(number, number + 1) for number in range(1, players, 2)]
    games = [(pair, 46) for _ in range(GAMES_EACH) for pair in pairs]
    await asyncio.to_thread(history.fill, database_url, players, games)

    async with serving(line, database_url, (*SERVE, "--no-jobs")) as server:
        friends, turns, moves = Friends(line, server, Random(5)), [], []
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            sweeping = process.submit(_sweep, line.url, database_url)
            while not sweeping.done():
                turns = turns or await friends.start_game("dots")
                began = time.perf_counter()
                await friends.play(turns.pop(0))
                moves.append((time.perf_counter() - began) * 1000)
                await asyncio.sleep(PAUSE_SECONDS)
        for number in range(1, players + 1):
            assert str(await line.sent_to(history.user(number))).count("勝敗なし") >= GAMES_EACH
    return Due(*sweeping.result(), max(moves))


def _sweep(line_url, database_url):
    bot = bot_in_this_process(line_url, database_url)
    began = time.perf_counter()
    assert bot.sweep()
    seconds = time.perf_counter() - began
    bot.stop()
    peak = re.search(r"VmHWM:\s+(\d+)", Path("/proc/self/status").read_text())
    return seconds, int(peak[1]) / 1000
