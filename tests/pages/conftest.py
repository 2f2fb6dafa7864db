import pytest

from tests.harness.tab import Tab


@pytest.fixture
def code(aki):
    """Aki's open invitation to Morris."""
    return aki.say("new morris").code


@pytest.fixture
def mika(world, aki, code):
    """A guest in Aki's game, which has started. Aki is to move, and Mika has seen that."""
    tab = Tab.as_guest(world, code)
    aki.say("はじめる")
    tab.look()
    tab.look()
    return tab
