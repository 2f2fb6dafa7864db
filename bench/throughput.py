"""Moves a second, from webhook to reply and ping delivered, beside the baseline."""

import asyncio
import json
import time
from dataclasses import dataclass
from itertools import cycle, islice
from random import Random
from statistics import median
from tempfile import NamedTemporaryFile

from bench.stage.friends import Friends
from bench.stage.servers import serving
from rules.games import GAMES

CLIENTS = 8
WARM_UP_TURNS = 15
TURNS_EACH = 100


@dataclass(frozen=True)
class Throughput:
    ours: float
    baseline: float
    ratios: list[float]
    """Of each round."""


async def measure(line, database_url, rounds=3):
    """The two take turns, so that a change in the machine's speed touches both."""
    dice, pairs = Random(1), []
    async with serving(line, database_url) as server:
        for _ in range(rounds):
            clients = {}
            for kind in islice(cycle(GAMES), CLIENTS):
                friends = Friends(line, server, dice)
                clients[friends] = await friends.start_games(kind, WARM_UP_TURNS + TURNS_EACH)
            script = {}
            ours = await _moves_a_second(clients, server, script)
            pairs.append((ours, await _baseline(line, clients, script)))
    ours, baseline = (median(rates) for rates in zip(*pairs, strict=True))
    return Throughput(ours, baseline, [a / b for a, b in pairs])


async def _baseline(line, clients, script):
    with NamedTemporaryFile("w") as file:
        json.dump(script, file)
        file.flush()
        async with serving(line, program=("-m", "bench.baseline", file.name)) as baseline:
            return await _moves_a_second(clients, baseline, {})


async def _moves_a_second(clients, server, script):
    async def play(friends, turns):
        for turn in turns:
            script[turn.text] = turn.waiter, *await friends.play(turn, server)

    await asyncio.gather(*(play(it, turns[:WARM_UP_TURNS]) for it, turns in clients.items()))
    began = time.perf_counter()
    await asyncio.gather(*(play(it, turns[WARM_UP_TURNS:]) for it, turns in clients.items()))
    return CLIENTS * TURNS_EACH / (time.perf_counter() - began)
