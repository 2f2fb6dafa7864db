from dataclasses import astuple, replace
from itertools import islice

import pytest

from rules import Dots, Morris
from rules.dots.board import BOXES, EDGES, SIDES
from rules.dots.coaching import hand_over, landmarks, third_edges
from rules.games import walk
from rules.morris.board import MILLS, NEIGHBOURS, POINTS
from rules.morris.coaching import threats
from tests.rules.positions import CHAIN, morris, random_game

# The free edges of separate parts of a board, each in order from one end.
THREE = "a1-a2 b1-b2 c1-c2 c1-d1"
FIVE = "a5-a6 b5-b6 c5-c6 d5-d6 e5-e6 f5-f6"
TWO = "e1-f1 e2-f2 f2-f3"
LOOP = "b3-b4 c3-c4 c4-d4 c4-c5 b4-b5 a4-b4"


def only(*parts):
    return Dots(drawn=frozenset(EDGES) - set(" ".join(parts).split()))


def boxes_with(position, sides):
    return {box for box in BOXES if len(SIDES[box] & position.drawn) == sides}


def test_third_edges_are_those_that_offer_a_box_and_take_none():
    for position in random_game(Dots(), seed=1):
        assert third_edges(position) == tuple(
            edge
            for edge in position.legal_moves()
            if not position.completes(edge)
            and boxes_with(position.play(edge), 3) - boxes_with(position, 3)
        )


def handed_over(position):
    """The boxes on offer if there is a pair or two, one edge each, and more to play for."""
    harvest = position.harvest()
    pairs = all(len(position.completes(edge)) == 2 for edge in harvest)
    more = len(harvest) < len(position.legal_moves())
    return 2 * len(harvest) if pairs and more and len(harvest) <= 2 else 0


def cheapest_double_deal(position):
    """By trying every order of captures, then every edge that offers nothing new."""
    harvest = position.harvest()
    seen, waiting, gifts = {position}, [position], set()
    while waiting:
        at = waiting.pop()
        for after in {at.play(edge) for edge in harvest if edge not in at.drawn} - seen:
            seen.add(after)
            if after.mover == position.mover:
                waiting.append(after)
            else:
                gifts.add(handed_over(after))
    return min(gifts - {0}, default=0)


def test_a_hand_over_is_the_cheapest_that_brute_force_finds():
    gifts = set()
    for seed in range(12):
        for position in islice(random_game(Dots(), seed), 25, None):
            if len(position.harvest()) <= 6:
                edges = hand_over(position)
                *during, after = walk(position, edges)
                gift = handed_over(after) if edges else 0
                assert gift == cheapest_double_deal(position)
                assert {at.mover for at in during} <= {position.mover}
                assert bool(edges) == (after.mover != position.mover) == bool(gift)
                gifts.add(gift)
    assert gifts >= {0, 2}


def test_a_chain_is_handed_over_by_its_far_edge():
    assert hand_over(CHAIN) == ("b1-b2", "d1-d2")


@pytest.mark.parametrize(
    ("parts", "opened", "taken", "given"),
    [
        pytest.param((FIVE, TWO), "c5-c6", 3, 2, id="a chain opened in the middle"),
        pytest.param((FIVE, THREE, TWO), "a5-a6 a1-a2", 6, 2, id="two chains"),
        pytest.param((LOOP, TWO), "b3-b4", 2, 4, id="a loop"),
        pytest.param((LOOP, THREE, TWO), "b3-b4 a1-a2", 7, 2, id="a loop and a chain"),
        pytest.param((FIVE, TWO), "a5-a6 f5-f6", 1, 4, id="a chain open at both ends"),
    ],
)
def test_what_a_hand_over_takes_and_gives(parts, opened, taken, given):
    position = walk(only(*parts), opened.split())[-1]
    after = walk(position, hand_over(position))[-1]
    assert (len(after.boxes(position.mover)), handed_over(after)) == (taken, given)


@pytest.mark.parametrize(
    ("parts", "opened"),
    [
        pytest.param((FIVE, TWO), "", id="nothing on offer"),
        pytest.param((FIVE,), "a5-a6", id="the last chain"),
        pytest.param((FIVE, TWO), "e2-f2", id="two boxes opened in the middle"),
        pytest.param((THREE, TWO), "a1-a2 c1-d1", id="three boxes open at both ends"),
    ],
)
def test_where_there_is_no_hand_over(parts, opened):
    assert hand_over(walk(only(*parts), opened.split())[-1]) == ()


def marks(position, moves):
    return [astuple(landmark) for landmark in landmarks(walk(position, moves.split()))]


def test_control_is_kept_by_handing_over_and_lost_by_taking_all():
    kept = "a1-a2 b1-b2 c1-d1 c1-c2"
    assert marks(only(THREE, LOOP, FIVE), f"{kept} {LOOP} {FIVE}") == [
        (0, "opened_chain", "blue", 3),
        (0, "took_control", "red", 3),
        (4, "opened_loop", "blue", 6),
        (10, "opened_chain", "red", 5),
        (10, "took_control", "blue", 5),
    ]


def test_a_short_chain_is_no_landmark():
    assert marks(only(TWO, FIVE), TWO) == []


def test_a_chain_opened_while_edges_are_safe_says_nothing_of_control():
    assert marks(Dots(drawn=CHAIN.drawn - {"a1-a2"}), "a1-a2") == [(0, "opened_chain", "blue", 3)]


def mill_points(position, colour):
    own = position.stones(colour)
    placing, flying = position.hand(colour), position.flying and len(own) == 3
    return tuple(
        point
        for point in POINTS
        if point not in position.white | position.black
        and any(
            placing or any(flying or stone in NEIGHBOURS[point] for stone in own - set(mill))
            for mill in MILLS
            if set(mill) - own == {point}
        )
    )


@pytest.mark.parametrize("seed", range(4))
def test_threats_are_the_gaps_in_rows_that_a_stone_can_reach(seed):
    *playing, finished = random_game(Morris(flying=seed > 0), seed)
    for colour in Morris.colours:
        assert [threats(p, colour) for p in playing] == [mill_points(p, colour) for p in playing]
        assert threats(finished, colour) == ()


def test_a_far_stone_threatens_only_if_it_can_fly():
    position = morris("a1 a4 e3", "g1 d2 f4 d6", mover="black")
    assert threats(position, "white") == ("a7",)
    assert threats(replace(position, flying=False), "white") == ()
