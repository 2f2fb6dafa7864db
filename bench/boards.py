"""Times `render.draw` on boards that it has never seen, beside the plain way to draw them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from io import BytesIO
from random import Random
from statistics import median, quantiles
from time import process_time

from PIL import Image, ImageDraw, ImageFont

from render import HEIGHT, Scene, draw
from render.dots.taps import GRID as DOTS_GRID
from render.layout import HEADER_HEIGHT, WIDTH
from render.morris.taps import GRID as MORRIS_GRID
from render.palette import Ink
from rules.dots.board import DOTS
from rules.games import GAMES
from rules.morris.board import MILLS, POINTS
from tests.render.scenes import game_scenes, scenes_by_tapping

WARM_UP_SEEDS, TIMED_SEEDS = range(2), range(2, 6)
PREVIEW_WIDTH = 700

LETTERS, NUMBERS = ImageFont.load_default(50), ImageFont.load_default(92)
SIDES = {"white": Ink.WHITE, "black": Ink.COAL, "blue": Ink.BLUE, "red": Ink.RED}


@dataclass(frozen=True)
class Timing:
    """Milliseconds of CPU time."""

    median: float
    p90: float

    def __str__(self) -> str:
        return f"{self.median:.1f} ({self.p90:.1f})"


@dataclass(frozen=True)
class Boards:
    game: str
    scenes: int
    drawn: Timing
    plain: Timing
    preview: Timing
    largest_bytes: int

    @property
    def ratio(self) -> float:
        return self.drawn.median / self.plain.median


@dataclass(frozen=True)
class Measurement:
    games: tuple[Boards, ...]


def measure(scenes_each: int = 50) -> Measurement:
    return Measurement(tuple(_measure_game(game, scenes_each) for game in GAMES))


def _measure_game(game: str, count: int) -> Boards:
    ways = [draw, draw_plainly, lambda scene: draw(scene, PREVIEW_WIDTH)]
    seen = _scenes(game, WARM_UP_SEEDS)
    for scene in seen:
        draw(scene)
        draw(scene, PREVIEW_WIDTH)
    draw_plainly(seen[0])
    unseen = [scene for scene in _scenes(game, TIMED_SEEDS) if scene not in seen]
    scenes = Random(0).sample(unseen, count)
    # The ways take turns, so that a busy machine slows them alike.
    rounds = [[_time(way, scene) for way in ways] for scene in scenes]
    drawn, plain, preview = (_timing(times) for times in zip(*rounds, strict=True))
    largest = max(len(draw(scene, width)) for scene in scenes for width in (WIDTH, PREVIEW_WIDTH))
    return Boards(game, len(scenes), drawn, plain, preview, largest)


def _scenes(game: str, seeds: range) -> list[Scene]:
    """Each position of some random games once: as its mover sees it, a draft, or not live."""
    dice, scenes = Random(seeds.start), []
    for seed in seeds:
        for scene in game_scenes(game, seed):
            view = dice.choice(("live", "draft", "not live"))
            if view == "draft":
                scenes.append(dice.choice(scenes_by_tapping(scene)))
            else:
                scenes.append(replace(scene, live=view == "live"))
    return list(dict.fromkeys(scenes))


def _time(way: Callable[[Scene], bytes], scene: Scene) -> float:
    scene = replace(scene)  # A scene remembers its position and choices, and a request's is new.
    start = process_time()
    way(scene)
    return (process_time() - start) * 1000


def _timing(times: tuple[float, ...]) -> Timing:
    return Timing(median(times), quantiles(times, n=10)[-1])


def draw_plainly(scene: Scene) -> bytes:
    """Straight into RGB, jagged, and without marks for the last move or the choices."""
    image = Image.new("RGB", (WIDTH, HEIGHT), Ink.NIGHT.value)
    pen, position = ImageDraw.Draw(image), scene.position
    grid, surface, paint = PLAIN[position.name]
    pen.rounded_rectangle((16, HEADER_HEIGHT, WIDTH - 16, HEIGHT - 16), 32, surface.value)
    for row, column in enumerate(grid.columns, start=1):
        x, y = grid.at(f"{column}{row}")
        pen.text((x, HEIGHT - 62), column, Ink.WALNUT.value, LETTERS, anchor="mm")
        pen.text((46, y), str(row), Ink.WALNUT.value, LETTERS, anchor="mm")
    counts = paint(pen, position)
    for colour, count, left in zip(position.colours, counts, (16, 592), strict=True):
        card = Ink.PAPER if colour == position.mover else Ink.SLATE
        pen.rounded_rectangle((left, 16, left + 432, 148), 32, card.value)
        pen.circle((left + 144, 82), 48, SIDES[colour].value)
        pen.text((left + 288, 82), str(count), Ink.NIGHT.value, NUMBERS, anchor="mm")
    png = BytesIO()
    image.save(png, "PNG")
    return png.getvalue()


def _plain_morris(pen, position):
    for mill in MILLS:
        pen.line([MORRIS_GRID.at(point) for point in mill], Ink.WALNUT.value, 8)
    for point in POINTS:
        pen.circle(MORRIS_GRID.at(point), 14, Ink.WALNUT.value)
    for colour in position.colours:
        for point in position.stones(colour):
            pen.circle(MORRIS_GRID.at(point), 48, SIDES[colour].value, Ink.BLACK.value, 3)
    return [position.hand(colour) or len(position.stones(colour)) for colour in position.colours]


def _plain_dots(pen, position):
    for colour in position.colours:
        for x, y in map(DOTS_GRID.at, position.boxes(colour)):
            pen.rounded_rectangle((x + 22, y - 138, x + 138, y - 22), 14, SIDES[colour].value)
    for edge in position.drawn:
        pen.line([DOTS_GRID.at(dot) for dot in edge.split("-")], Ink.NIGHT.value, 14)
    for dot in DOTS:
        pen.circle(DOTS_GRID.at(dot), 15, Ink.NIGHT.value)
    return [len(position.boxes(colour)) for colour in position.colours]


# Each function paints its game's board, and returns the numbers for the header.
PLAIN = {
    "morris": (MORRIS_GRID, Ink.MAPLE, _plain_morris),
    "dots": (DOTS_GRID, Ink.PAPER, _plain_dots),
}


def main() -> None:
    print("CPU time in ms: median (90th percentile)\n")
    print(f"| Game | Scenes | {WIDTH} px | Plain way | Ratio | {PREVIEW_WIDTH} px | Largest PNG |")
    print("| --- | --- | --- | --- | --- | --- | --- |")
    for row in measure().games:
        times = f"{row.drawn} | {row.plain} | {row.ratio:.2f} | {row.preview}"
        print(f"| {row.game} | {row.scenes} | {times} | {row.largest_bytes:,} bytes |")


if __name__ == "__main__":
    main()
