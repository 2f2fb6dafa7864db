"""Text, as people type it, becomes a command."""

import re
from dataclasses import replace

from bot.chat import vocabulary
from bot.chat.commands import ANSWERS, SPOKEN_VERBS, Command, Verb
from bot.play.codes import CODE
from rules import NotAMove
from rules.spelling import DOUBT, spell

LONGEST_TEXT = 1000
LONGEST_MOVE = 280  # With its tag, it still fits in a button.
UNREADABLE = Command(Verb.UNREADABLE)

_CODE_SHAPE = re.compile("[a-z0-9]{6}")
_TAG = re.compile(rf"[#♯]({_CODE_SHAPE.pattern})(?:[.。]([0-9]{{1,9}}))?[^\w{DOUBT}]*$")
_CODE_IN_INVITATION = re.compile(f"(?:#|%20|/join/)({CODE.pattern})", re.IGNORECASE)
_MARKS_OF_AN_INVITATION = ("招待", "invit", "https://")
_TAKE_WORDS = (Verb.NEW, Verb.OPTIONS, Verb.RULES, Verb.HELP, Verb.LEARN)
_TAKE_AN_ARGUMENT = (Verb.SETTINGS, Verb.AIDS, Verb.LEARN, Verb.REPLAY, Verb.RETRY)
_LONGEST_OPENING = 16


def parse(typed: str) -> Command:
    if comment := _comment(typed):
        return Command(Verb.FEEDBACK, text=comment)
    if len(typed) > LONGEST_TEXT:
        return UNREADABLE
    text = vocabulary.tidy(typed)
    codes = set(_CODE_IN_INVITATION.findall(text))
    if len(codes) == 1 and any(mark in text for mark in _MARKS_OF_AN_INVITATION):
        return Command(Verb.CODE, code=codes.pop().upper())

    tag = _TAG.search(text)
    if tag is None:
        return _untagged(text)
    before = text[: tag.start()]
    command = _untagged(before) if _letters(before) else Command(Verb.CODE)
    number = int(tag[2]) if tag[2] else None
    return replace(command, code=tag[1].upper(), is_tagged=True, number=number)


def _untagged(text: str) -> Command:
    text = text.removeprefix("/")
    letters = _letters(text)
    if text and not text.strip("?"):
        return Command(Verb.HELP)
    if CODE.fullmatch(letters):
        return Command(Verb.CODE, code=letters.upper())
    if re.fullmatch("[0-9]番?", letters):
        return Command(Verb.NUMBER, text=letters[0])
    if _is_move(text):
        return Command(Verb.MOVE, text=text)
    command = _code_among_words(letters) or _with_argument(text) or _from_words(text)
    is_code_with_a_slip = _CODE_SHAPE.fullmatch(letters) and not letters.isalpha()
    if command is UNREADABLE and is_code_with_a_slip:
        return Command(Verb.CODE, code=letters.upper())
    return command


def _code_among_words(letters: str) -> Command | None:
    """The code is cut out by its shape, as part of it may happen to spell a word."""
    for code, words in ((letters[-6:], letters[:-6]), (letters[:6], letters[6:])):
        if _CODE_SHAPE.fullmatch(code) and vocabulary.split(words) == ([Verb.JOIN], ""):
            return Command(Verb.JOIN, code=code.upper())
    if code_match := CODE.search(letters):
        names, rest = vocabulary.split(letters.replace(code_match[0], " "))
        if not rest and set(names) <= {Verb.JOIN, Verb.NEW}:  # 「招待」 is a word for `new`.
            verb = Verb.JOIN if Verb.JOIN in names else Verb.CODE
            return Command(verb, code=code_match[0].upper())
    return None


def _comment(typed: str) -> str:
    """What follows the word for feedback, exactly as it was typed."""
    for length in range(1, _LONGEST_OPENING):
        opening = vocabulary.tidy(typed[:length]).removeprefix("/")
        if vocabulary.take(opening, [Verb.FEEDBACK]) == (Verb.FEEDBACK, ""):
            # 感想戦 and 感想を送りたい start the same way, yet are one command word and no more.
            names, rest = vocabulary.split(_TAG.sub("", vocabulary.tidy(typed[:LONGEST_TEXT])))
            return typed[length:].strip().lstrip(":：、,").strip() if rest or names[1:] else ""
    return ""


def _with_argument(text: str) -> Command | None:
    """An argument such as `America/New_York` is free text, so it is not split into words."""
    verb, rest = vocabulary.take(text, _TAKE_AN_ARGUMENT)
    topic, value = vocabulary.take(rest, vocabulary.SETTINGS)
    if verb == Verb.SETTINGS or (verb is None and topic and vocabulary.switch(value) is not None):
        return Command(Verb.SETTINGS, (topic,), text=value) if topic else Command(Verb.SETTINGS)
    if verb in (Verb.REPLAY, Verb.RETRY):
        number = re.fullmatch(r"([0-9]{1,4})(手目?)?\W*", rest)
        return Command(Verb(verb), text=number[1]) if number else None
    if verb == Verb.AIDS and vocabulary.switch(rest) is None:
        return None
    return Command(Verb(verb), text=rest) if verb else None


def _from_words(text: str) -> Command:
    names, rest = vocabulary.split(text)
    verbs = {Verb(name) for name in names if name in SPOKEN_VERBS}
    words = tuple(dict.fromkeys(name for name in names if name not in SPOKEN_VERBS))
    names_a_game = bool(vocabulary.games_among(words))

    if Verb.JOIN in verbs:
        return Command(Verb.JOIN)
    if verbs - {Verb.START} == {Verb.NEW} or (verbs == {Verb.START} and names_a_game):
        return Command(Verb.NEW, words, text=rest)
    asks_to_practise = "hotseat" in words or "cpu" in words
    if rest or len(verbs) > 1 or not (verbs or names_a_game or asks_to_practise):
        return UNREADABLE
    if not verbs:
        return Command(Verb.MENU if names_a_game and len(words) == 1 else Verb.NEW, words)
    verb = verbs.pop()
    is_doubtful = any(sign in text for sign in DOUBT)
    if (is_doubtful and verb in ANSWERS) or (words and verb not in _TAKE_WORDS):
        return UNREADABLE
    return Command(verb, words, is_doubtful=is_doubtful)


def _letters(text: str) -> str:
    """Letters and digits alone. `ー` is what a Japanese keyboard makes of a dash."""
    return re.sub(r"[\W_]|(?<=[a-z0-9])ー", "", text)


def _is_move(text: str) -> bool:
    try:
        spell(text)
    except NotAMove:
        return False
    return len(text) <= LONGEST_MOVE
