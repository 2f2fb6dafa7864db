"""The picture of Twelve Men's Morris."""

from render.morris.painting import paint
from render.morris.taps import spots, tap_areas

__all__ = ["paint", "spots", "tap_areas"]
