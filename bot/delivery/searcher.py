"""Runs searches, one at a time, in a process of their own."""

import logging
import multiprocessing
import threading
import time
from collections.abc import Callable
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from random import Random
from typing import TypeVar

from bot.delivery import search_process
from bot.play.searches import Search
from rules.thinking import Level

log = logging.getLogger(__name__)

T = TypeVar("T")

SHORTEST_THINK = 0.05
GRACE_SECONDS = 5  # For starting the process. One that takes longer than this has hung.
TRIES = 2


class Searcher:
    """The process starts on first use, so after gunicorn has forked, and is replaced if it dies."""

    def __init__(self) -> None:
        self._turn = threading.Lock()
        self._waiting: set[int] = set()
        self._child: tuple[BaseProcess, Connection] | None = None
        self._deep_in: str | None = None

    def run(self, search: Search[T], seed: int, deadline: float) -> T | None:
        """None if it failed. In a queue, searches think less so that each meets its deadline."""
        self._waiting.add(threading.get_ident())
        with self._turn:
            try:
                self._make_room_for(search)
                for _ in range(TRIES):
                    share = (deadline - time.monotonic()) / len(self._waiting)
                    try:
                        seconds = max(SHORTEST_THINK, min(search.seconds, share))
                        return self._ask(search.task, seconds, seed)
                    except (EOFError, OSError) as error:
                        log.warning("search process lost: %s", type(error).__name__)
                        self.close()
                return None
            finally:
                self._waiting.remove(threading.get_ident())

    def close(self) -> None:
        if self._child:
            (process, connection), self._child = self._child, None
            connection.close()
            process.kill()
            process.join()

    def _make_room_for(self, search: Search[T]) -> None:
        """A deep search leaves some 30 MB of its game's tables, which only a new process frees."""
        if search.level is Level.HARD and search.kind != self._deep_in:
            self.close()
            self._deep_in = search.kind

    def _ask(self, task: Callable[[float, Random], T], seconds: float, seed: int) -> T:
        self._child = self._child or _spawn()
        _, connection = self._child
        connection.send((task, seconds, seed))
        if not connection.poll(seconds + GRACE_SECONDS):
            raise TimeoutError
        result: T = connection.recv()
        return result


def _spawn() -> tuple[BaseProcess, Connection]:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=search_process.serve, args=[theirs], daemon=True)
    process.start()
    theirs.close()
    return process, ours
