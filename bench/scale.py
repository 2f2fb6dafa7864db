"""Whether a move, `games` and an idle sweep slow down as games pile up."""

import asyncio
import time
from collections import defaultdict
from contextlib import AsyncExitStack
from random import Random
from statistics import median

from bench.stage import history
from bench.stage.friends import Friends
from bench.stage.servers import bot_in_this_process, serving

SIZES = (1_000, 100_000)
PLAYERS = 100
TRIES = 150


def stored_games(size):
    """One in twenty is running. The two players who are timed have had a fiftieth each."""
    dice = Random(3)
    for number in range(size):
        is_running = number % 20 == 0
        among = range(3 if is_running else 1, PLAYERS + 1)
        yield dice.sample(among, 2), 1 if is_running else None


async def measure(line, new_database):
    """For each of the three, its median milliseconds at each size. The sizes take turns."""
    times = defaultdict(lambda: defaultdict(list))
    async with AsyncExitStack() as stack:
        tasks = {size: await _prepare(stack, line, new_database(), size) for size in SIZES}
        for _ in range(TRIES):
            for size in SIZES:
                for name, task in tasks[size].items():
                    began = time.perf_counter()
                    await task()
                    times[name][size].append((time.perf_counter() - began) * 1000)
                    await asyncio.sleep(0.01)  # A ping is still being marked as done.
    return {name: [median(by_size[size]) for size in SIZES] for name, by_size in times.items()}


async def _prepare(stack, line, database_url, size):
    await asyncio.to_thread(history.fill, database_url, PLAYERS, stored_games(size))
    server = await stack.enter_async_context(serving(line, database_url))
    bot = bot_in_this_process(line.url, database_url)
    stack.callback(bot.stop)
    friends = Friends(line, server, Random(4), (history.user(1), history.user(2)))
    turns = iter(await friends.start_games("dots", TRIES))
    return {
        "A move": lambda: friends.play(next(turns)),
        "`games`": lambda: line.say(server, friends.host, "games"),
        "An idle sweep": lambda: asyncio.to_thread(bot.sweep),
    }
