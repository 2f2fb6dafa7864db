"""The webhook's answer under load, while the hard CPU thinks and LINE is slow."""

import asyncio
import time
from dataclasses import dataclass
from itertools import cycle, islice
from random import Random
from statistics import median, quantiles

from bench.stage.friends import Friends, play_the_cpu
from bench.stage.servers import serving
from rules.games import GAMES

SECONDS = 30
SECONDS_BETWEEN_TURNS = 3  # Long enough for a ping to arrive before it is answered.


@dataclass(frozen=True)
class Latency:
    median_ms: float
    p99_ms: float


async def measure(line, database_url, moves_a_second):
    """Moves are sent on a timetable, so a slow answer does not lighten the load."""
    dice, answers = Random(2), []
    turns_each = SECONDS // SECONDS_BETWEEN_TURNS
    async with serving(line, database_url) as server:
        tables = []
        for kind in islice(cycle(GAMES), round(moves_a_second * SECONDS_BETWEEN_TURNS)):
            tables.append(await Friends(line, server, dice).start_games(kind, turns_each))
        thinking = asyncio.create_task(_keep_the_cpu_thinking(line, server, dice))
        await asyncio.sleep(1)
        line.seconds_a_call, start = 1, time.perf_counter()

        async def play(turn, at):
            await asyncio.sleep(start + at - time.perf_counter())
            token = await line.post(server, turn.mover, turn.text)
            answers.append((time.perf_counter() - start - at) * 1000)
            await line.sent_to(token)
            await line.sent_to(turn.waiter)

        timetable = [turn for one_round in zip(*tables, strict=True) for turn in one_round]
        await asyncio.gather(*(play(it, n / moves_a_second) for n, it in enumerate(timetable)))
        line.seconds_a_call = 0
        assert thinking.cancel(), thinking.exception()
    return Latency(median(answers), quantiles(answers, n=100)[-1])


async def _keep_the_cpu_thinking(line, server, dice):
    """Two games, so that one is searched while the other waits for LINE."""

    async def play_on():
        while True:
            await play_the_cpu(line, server, "morris", "hard", dice)

    await asyncio.gather(play_on(), play_on())
