"""The words that the bot understands, in every language at once."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache

from bot.chat.commands import SPOKEN_VERBS
from bot.games import WORDINGS
from bot.texts import LANGUAGES, texts_for
from rules.games import GAMES
from rules.thinking import Level

SIDES = ("first", "second")
COLOURS = tuple(dict.fromkeys(colour for game in GAMES.values() for colour in game.colours))
GAME_OPTIONS = {word: it for each in WORDINGS.values() for word, it in each.option_words.items()}
SWAPS = ("swap", "noswap")
OPPONENTS = ("friend", "cpu", "hotseat")
LEVELS = (Level.NORMAL, Level.EASY, Level.HARD)
OPTION_WORDS = (*SIDES, *COLOURS, *GAME_OPTIONS, *SWAPS, *OPPONENTS, *LEVELS)
SETTINGS = ("language", "zone", "quiet", "pings", "confirm")
RULES_PARTS = ("full", "faq")
FILLER = "filler"

_TO_HIRAGANA = {code: code - ord("ァ") + ord("ぁ") for code in range(ord("ァ"), ord("ヶ") + 1)}


def tidy(text: str) -> str:
    """Half width and lower case, with nothing blank or invisible."""
    folded = unicodedata.normalize("NFKC", text).lower()
    return "".join(c for c in folded if unicodedata.category(c)[0] not in "CZ")


def split(text: str) -> tuple[list[str], str]:
    """The names of the words that tidy text starts with, and whatever follows them."""
    hiragana = text.translate(_TO_HIRAGANA)
    names, end = [], 0
    while match := _WORD.match(hiragana, end):
        names.append(_NAMES.get(match[0], FILLER))
        end = match.end()
    return [name for name in names if name != FILLER], text[end:]


def take(text: str, names: Iterable[str]) -> tuple[str | None, str]:
    """Which of these few words tidy text starts with, and what follows it."""
    hiragana = text.translate(_TO_HIRAGANA)
    matches = [
        (it, name) for it, name in _spellings(tuple(names)).items() if hiragana.startswith(it)
    ]
    spelling, name = max(matches, key=lambda match: len(match[0]), default=("", None))
    return name, text[len(spelling) :].lstrip("のをは:、,")


def games_among(names: Iterable[str]) -> list[str]:
    return [name for name in names if name in GAMES]


def switch(text: str) -> bool | None:
    """On or off, if that is all that tidy text says."""
    word = sole_word(text, ("on", "off"))
    return word == "on" if word else None


def sole_word(text: str, names: Iterable[str]) -> str | None:
    name, rest = take(text, names)
    return name if split(rest) == ([], "") else None


def starts_plainly(text: str, name: str) -> bool:
    """Whether tidy text starts with the word as the bot's own buttons spell it."""
    return text.startswith(tuple(texts_for(language).word(name) for language in LANGUAGES))


def is_plainly(text: str, name: str) -> bool:
    return text.rstrip("。.!") in (texts_for(language).word(name) for language in LANGUAGES)


@cache
def _spellings(names: tuple[str, ...]) -> dict[str, str]:
    return {
        tidy(spelling).translate(_TO_HIRAGANA): name
        for name in names
        for language in LANGUAGES
        for spelling in texts_for(language).spellings(name)
    }


_NAMES = _spellings((*SPOKEN_VERBS, *GAMES, *OPTION_WORDS, *RULES_PARTS, FILLER))
_LONGEST_FIRST = sorted(_NAMES, key=len, reverse=True)
# Punctuation, symbols and emoji mean nothing between words.
_WORD = re.compile("|".join([*map(re.escape, _LONGEST_FIRST), r"[\W_ー]"]))
