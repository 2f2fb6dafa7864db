"""The picture of Dots and Boxes."""

from render.dots.painting import paint
from render.dots.taps import spots, tap_areas

__all__ = ["paint", "spots", "tap_areas"]
