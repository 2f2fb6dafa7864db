"""Measures everything, prints a table and records it. Given names, only prints those parts."""

import asyncio
import sys

from bench import report
from bench.parts import PARTS
from bench.stage.line import running_line
from bench.stage.servers import databases


async def main(names):
    rows = []
    print(report.HEADER, flush=True)
    with databases() as empty_databases:
        for name in names or PARTS:
            async with running_line() as line:
                async for row in PARTS[name](line, empty_databases):
                    print(row, flush=True)
                    rows.append(row)
    if not names:
        report.record(rows)


if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - PARTS.keys():
        sys.exit(f"There is no part {unknown.pop()}. The parts are: {', '.join(PARTS)}.")
    asyncio.run(main(sys.argv[1:]))
