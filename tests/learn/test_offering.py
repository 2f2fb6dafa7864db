"""How lessons are offered in the chat."""

import pytest

from bot.learn import lessons


def texts_sent_by(screen):
    return {action.get("text") for action in screen.lasting_buttons + screen.quick_replies}


@pytest.fixture
def only_morris_is_taught(monkeypatch, tmp_path):
    lessons.lessons("morris")  # The course is read once, and other tests need the real one.
    folder = tmp_path / "lessons"
    (folder / "morris").mkdir(parents=True)
    monkeypatch.setattr(lessons, "FOLDER", folder)


@pytest.mark.usefixtures("only_morris_is_taught")
def test_a_game_without_lessons_offers_none(ben):
    for opening in ("", "rules"):
        assert "learn morris" in texts_sent_by(ben.say(f"{opening} morris"))
        assert "learn dots" not in texts_sent_by(ben.say(f"{opening} dots"))
    for text in ("learn", "learn dots"):
        assert texts_sent_by(ben.say(text)) == {"learn morris"}


def test_help_has_room_for_both_a_lesson_and_a_game(morris, aki, haru):
    haru.say("レッスン first-mill")
    aki.say("d6")
    assert {"つづける", f"盤面 #{morris.code}", "設定"} <= texts_sent_by(haru.say("ヘルプ"))
