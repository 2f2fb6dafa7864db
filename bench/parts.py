"""Each measurement, set against its target."""

import asyncio
from statistics import mean, median

from bench import boards, due, footprint, latency, pushes, scale, throughput
from bench.report import Row


async def under_load(line, databases):
    for database, empty in databases.items():
        moves = await throughput.measure(line, empty())
        ratio, spread = median(moves.ratios), f"{min(moves.ratios):.2f}–{max(moves.ratios):.2f}"
        yield Row(
            f"Moves a second, {database}",
            f"{moves.ours:.0f}, against {moves.baseline:.0f}: {ratio:.2f} × ({spread})",
            "0.7 × the baseline",
            ratio >= 0.7,
        )
        answers = await latency.measure(line, empty(), moves.ours / 2)
        yield Row(
            f"Webhook answer at {moves.ours / 2:.0f} moves a second, {database}",
            f"99th percentile {answers.p99_ms:.0f} ms, median {answers.median_ms:.0f} ms",
            "Under 100 ms",
            answers.p99_ms < 100,
        )


async def drawing(line, databases):
    for it in boards.measure().games:
        yield Row(
            f"A new board, {it.game.capitalize()}",
            f"{it.drawn.median:.1f} ms, against {it.plain.median:.0f} ms: {it.ratio:.2f} ×."
            f" At most {it.largest_bytes:,} bytes",
            "0.3 × the plain way; under 40 KB",
            it.ratio <= 0.3 and it.largest_bytes < 40_000,
        )


async def with_many_games(line, databases):
    for database, empty in databases.items():
        for what, (few, many) in (await scale.measure(line, empty)).items():
            yield Row(
                f"{what} with 100,000 games, {database}",
                f"{many:.1f} ms, against {few:.1f} ms with 1,000: {many / few:.2f} ×",
                "At most 1.3 ×",
                many / few <= 1.3,
            )


async def falling_due(line, databases):
    for database, empty in databases.items():
        few, many = [await due.measure(line, empty(), size) for size in due.SIZES]
        slowest = max(few.slowest_move_ms, many.slowest_move_ms)
        yield Row(
            f"10,000 games due in one sweep, {database}",
            f"{many.seconds:.0f} s and {many.megabytes:.0f} MB, against {few.seconds:.1f} s and"
            f" {few.megabytes:.0f} MB for 1,000. Slowest move meanwhile {slowest:.0f} ms",
            "Linear (12 ×), flat (1.1 ×), moves go on (2 s)",
            many.seconds <= 12 * few.seconds
            and many.megabytes <= 1.1 * few.megabytes
            and slowest < 2000,
        )


async def starting(line, databases):
    seconds = await footprint.seconds_to_start(line, databases["SQLite"])
    yield Row("Start of `serve` to first answer", f"{seconds:.1f} s", "Under 4 s", seconds < 4)


async def memory(line, databases):
    peak = await footprint.peak_megabytes(line, databases["SQLite"]())
    yield Row("All of `serve`, over 1,000 games", f"{peak:.0f} MB", "Under 400 MB", peak < 400)


async def counting_pushes(line, databases):
    for (game, chat), counts in (await asyncio.to_thread(pushes.measure)).items():
        must_be_free = chat in pushes.FREE_CHATS
        spread = f" ({min(counts)}–{max(counts)})" if len(set(counts)) > 1 else ""
        yield Row(
            f"Pushes for a game of {game.capitalize()}, {chat}",
            f"{mean(counts):.0f}{spread}",
            "None" if must_be_free else "Counted",
            not any(counts) if must_be_free else None,
        )


PARTS = {
    "load": under_load,
    "boards": drawing,
    "scale": with_many_games,
    "due": falling_due,
    "start": starting,
    "memory": memory,
    "pushes": counting_pushes,
}
