import json
import pickle
from dataclasses import asdict
from functools import cache
from itertools import pairwise
from random import Random
from types import SimpleNamespace

import pytest

from rules import Dots, Morris, replay
from rules.cpu import ENGINES, choose
from rules.games import GAMES, walk
from rules.review import Cost, Review, review
from rules.thinking import Choice, Level
from tests.rules.positions import morris, random_game

AMPLE = 600  # Seconds. These positions are solved long before.


def play_on(position, pick, most=1000):
    moves = []
    while not position.outcome and len(moves) < most:
        moves.append(pick(position))
        position = position.play(moves[-1])
    return tuple(moves)


def random_moves(position, seed, most=1000):
    chance = Random(seed)
    return play_on(position, lambda at: chance.choice(at.legal_moves()), most)


@cache
def result(position, colour):
    """By plain minimax: 1 if `colour` wins, 0 for a draw and -1 for a loss."""
    if position.outcome:
        return {colour: 1, None: 0}.get(position.outcome.winner, -1)
    results = [result(position.play(move), colour) for move in position.legal_moves()]
    return max(results) if position.mover == colour else min(results)


def blunders(start, moves):
    return [
        index
        for index, (before, after) in enumerate(pairwise(walk(start, moves)))
        if result(after, before.mover) < result(before, before.mover)
    ]


def dots_ending(seed):
    return list(random_game(Dots(), seed))[-8]


def morris_ending(seed):
    """Three stones each, none of which fly, and four moves before the draw."""
    chance = Random(seed)
    white, black = (
        "a1 a4 " + chance.choice(["d7", "b6", "d6"]),
        "g1 g4 " + chance.choice(["f6", "e5"]),
    )
    return morris(white, black, flying=False, quiet_moves=46)


@pytest.mark.parametrize("ending", [dots_ending, morris_ending])
def test_solved_endings_agree_with_minimax(ending):
    found = 0
    for seed in range(20):
        start = ending(seed)
        moves = random_moves(start, seed)
        points, wrong = review(start, moves, AMPLE, Random(0)).points, blunders(start, moves)
        assert bool(points) == bool(wrong)
        assert not wrong or wrong[-1] - points[-1].index <= 3
        for point in points:
            before = walk(start, moves)[point.index]
            better = result(before.play(point.better), before.mover)
            assert (point.index in wrong, point.played) == (True, moves[point.index])
            assert (point.proven, better) == (True, result(before, before.mover))
            assert point.cost == (Cost.THREW_AWAY_A_WIN if better else Cost.LOST_A_HOLDABLE_GAME)
            assert point.why == ENGINES[start.name].explain(before, point.better)
        found += len(points)
    assert found >= 3


def test_perfect_play_has_no_turning_point():
    start = dots_ending(1)
    moves = play_on(start, lambda at: choose(at, Level.HARD, AMPLE, Random(1)).move)
    assert review(start, moves, AMPLE, Random(0)).points == ()


@pytest.mark.parametrize("game", GAMES)
def test_a_game_without_moves_has_an_empty_review(game):
    assert review(replay(game), (), 1, Random(0)) == Review((), ())


def test_a_review_crosses_a_pipe_and_fits_in_json():
    found = review(Dots(), random_moves(Dots(), seed=2), 0, Random(0))
    assert found.landmarks
    assert pickle.loads(pickle.dumps(found)) == found
    assert json.loads(json.dumps(asdict(found)))["landmarks"][0] == asdict(found.landmarks[0])


@pytest.fixture
def scripted(monkeypatch):
    """Reviews a random game with a CPU whose verdicts are given, and which uses all its time.

    `verdict(index, seconds)` is the first colour's lead after `index` moves, and if it is proven.
    """

    def run(start, length, verdict, seconds=10):
        moves, clock = random_moves(start, seed=3, most=length), SimpleNamespace(now=0.0)
        played = dict(zip(walk(start, moves), enumerate((*moves, None)), strict=True))
        advised = {}

        def think(position, level, seconds, dice):
            clock.now += max(seconds, 0.004)
            index, move = played.get(position) or advised[position]
            others = [other for other in position.legal_moves() if other != move]
            better = Random(index).choice(others or [move])
            advised[position.play(better)] = index, None
            lead, proven = verdict(index, seconds)
            return Choice(better, proven, lead if position.mover == start.mover else -lead)

        engine = SimpleNamespace(choose=think, explain=ENGINES[start.name].explain)
        monkeypatch.setitem(ENGINES, start.name, engine)
        monkeypatch.setattr("rules.review.monotonic", lambda: clock.now)
        points = review(start, moves, seconds, Random(0)).points
        assert clock.now <= seconds
        return [(point.index, point.cost, point.loss, point.proven) for point in points]

    return run


def leads(changes):
    """An unproven lead that starts level, and changes with the moves that are named."""
    return lambda index, seconds: (sum(by for at, by in changes.items() if at < index), False)


def test_a_lost_stone_is_an_opinion(scripted):
    assert scripted(Morris(), 20, leads({6: -1})) == [(6, Cost.GAVE_UP_MATERIAL, 1, False)]


def test_noise_and_slips_in_a_decided_game_are_left_out(scripted):
    points = scripted(Morris(), 20, leads({2: -0.3, 8: -4, 14: -2}))
    assert [index for index, *_ in points] == [8]


def test_the_three_largest_are_told_in_game_order(scripted):
    points = scripted(Morris(), 20, leads({0: -1, 5: 2, 10: -3, 15: 4}))
    assert [index for index, *_ in points] == [5, 10, 15]


def test_one_episode_is_told_once(scripted):
    assert len(scripted(Morris(), 20, leads({6: -2, 7: 2, 8: -2}))) == 1


def test_a_second_look_finds_the_cause_of_a_fall(scripted):
    def verdict(index, seconds):
        return (-1 if index > (6 if seconds > 0.2 else 8) else 0), False

    assert [index for index, *_ in scripted(Morris(), 30, verdict)] == [6]


@pytest.mark.parametrize(
    ("start", "points"), [(Morris(), [(6, Cost.LOST_A_HOLDABLE_GAME, 0, False)]), (Dots(), [])]
)
def test_where_proof_begins_is_an_opinion_in_morris_and_nothing_in_dots(scripted, start, points):
    assert scripted(start, 12, lambda index, _: (-5, True) if index > 6 else (0, False)) == points


@pytest.mark.parametrize(("seconds", "found"), [(0, False), (0.1, True), (1, True)])
def test_a_hurried_review_keeps_to_its_time(scripted, seconds, found):
    points = scripted(Morris(), 60, lambda index, _: (1 if index % 2 == 0 else -1, False), seconds)
    assert bool(points) == found
