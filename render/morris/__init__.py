"""The picture of Twelve Men's Morris."""

from render.morris.painting import empty_board, paint
from render.morris.taps import spots, tap_areas

__all__ = ["empty_board", "paint", "spots", "tap_areas"]
