"""What the board page's script does."""

import pytest
from playwright.sync_api import expect

from tests.browser import hands
from tests.harness.tab import Tab


@pytest.fixture
def page_of(open_page):
    def page_of(phone):
        page = open_page(phone.say("browser").button("ブラウザで開く")["uri"])
        expect(page.locator(".words")).to_be_visible()
        phone.unread()
        return page

    return page_of


def hide(page):
    """Headless Chromium has no tab to switch to."""
    page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
    with page.expect_response("**/leave*"):
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_a_move_is_made_by_keyboard_alone(aki, dots, page_of, look):
    page = page_of(aki)
    for _ in ("the front page", "the language", "the board"):
        page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="a6-b6")).to_be_focused()
    reached = set()
    for _ in range(60):
        reached.add(page.evaluate("document.activeElement.ariaLabel"))
        page.keyboard.press("ArrowRight")
    assert len(reached) == 60

    for key in ("ArrowUp", "ArrowUp", "ArrowLeft", "Enter", "Escape", "Enter"):
        page.keyboard.press(key)
    look(page, "keyboard")
    chosen = page.evaluate("document.activeElement.ariaLabel")
    assert dots.moves == []
    page.keyboard.press("Space")
    expect(page.get_by_role("status")).to_contain_text("はるさんの番です")
    assert dots.moves == [chosen]
    expect(page.locator(".board img")).to_have_accessible_name(
        f"盤面 青 0 － 赤 0。引かれた線：{chosen}。"
    )
    dots.play("a1-b1")
    expect(hands.choice(page, chosen)).to_have_count(0)
    expect(page.locator(".choice:focus")).to_be_attached()


@pytest.mark.parametrize("device", ["phone"])
def test_a_whole_chain_is_tapped_without_waiting_for_the_server(haru, dots, page_of, look):
    dots.play("a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2 a1-a2")
    page, held = page_of(haru), []
    page.route("**/act*", lambda route: held.append(route), times=1)
    turn = ["b1-b2", "c1-c2", "d1-d2", "e5-f5"]
    for edge in turn:
        hands.play(page, "dots", edge)
    expect(page.locator(".choice.sent")).to_have_count(4)
    look(page, "chain")
    held[0].continue_()
    expect(page.locator(".words")).to_contain_text("箱を3個取って、e5-f5 に線を引きました")
    assert dots.moves[7:] == turn


def test_the_rest_of_a_chain_is_dropped_when_an_edge_is_refused(aki, haru, dots, page_of):
    dots.play("a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2 a1-a2")
    page, held = page_of(haru), []
    page.route("**/act*", lambda route: held.append(route), times=1)
    for edge in ("b1-b2", "c1-c2", "d1-d2"):
        hands.play(page, "dots", edge)
    aki.say("待った")
    aki.say("e5-f5")
    held[0].continue_()
    expect(page.locator(".table .lead")).to_contain_text("何も変えていません")
    hands.play(page, "dots", "e6-f6")
    expect(page.locator(".words")).to_contain_text("e6-f6")
    assert dots.moves[6:] == ["e5-f5", "e6-f6"]


def test_the_opponents_move_appears_and_is_pushed_only_once_the_page_is_hidden(
    world, aki, haru, morris, page_of
):
    page = page_of(haru)
    aki.say("d6")
    expect(page.locator(".words")).to_contain_text("あきさんが d6 に置きました")
    expect(page).to_have_title("● あきさんとのモリス（あなたは黒）")
    hands.play(page, "morris", "f4")
    hands.wait_for_version(page, 2)
    assert not haru.unread()
    hide(page)
    aki.say("b2")
    assert "b2" in haru.unread()


def test_a_move_whose_answer_is_lost_is_shown_as_it_turned_out(aki, morris, page_of):
    page = page_of(aki)
    page.route("**/act*", lambda route: (route.fetch(), route.abort()), times=1)
    hands.play(page, "morris", "d6")
    expect(page.get_by_text("送れたかどうか確認できませんでした")).to_be_attached()
    expect(page.locator(".words")).to_contain_text("はるさんの番です")
    expect(page.get_by_role("alert")).to_be_hidden()
    assert morris.moves == ["d6"]


@pytest.mark.parametrize("device", ["phone"])
def test_the_cpu_moves_hints_and_takes_back(world, aki, page_of, look):
    code = aki.say("new morris cpu easy").code
    page = page_of(aki)
    hands.play(page, "morris", "d6")
    hands.wait_for_version(page, 2)
    page.get_by_role("button", name="ヒント").click()
    expect(page.locator(".table .lead")).to_contain_text("ヒントは")
    look(page, "hint")
    page.get_by_role("button", name="待った").click()
    hands.wait_for_version(page, 3)
    assert world.moves(code) == []


def test_the_page_goes_on_to_the_rematch_that_it_offered(aki, haru, morris, page_of):
    page = page_of(aki)
    for label in ("投了", "はい、投了する", "もう一度"):
        page.get_by_role("button", name=label, exact=True).click()
    expect(page.locator(".words")).to_contain_text("再戦を申し込みました")
    aki.world.settle()
    haru.tap("はじめる")
    expect(page.get_by_role("heading", level=1)).to_contain_text("あなたは黒")
    page.get_by_role("link", name="English").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("you are black")


@pytest.mark.parametrize("device", ["phone"])
def test_a_guest_who_comes_back_by_the_invitation_finds_their_game(aki, open_page, look):
    page = open_page(f"/join/{aki.say('new dots').code}")
    invitation = page.url
    page.get_by_label("ニックネーム").fill("みか")
    page.keyboard.press("Enter")
    page.get_by_text("あなた専用のリンク", exact=True).click()
    first_link = page.url
    page.route("**/act*", lambda route: (route.fetch(), route.abort()), times=1)
    page.get_by_role("button", name="リンクを作り直す").click()
    expect(page.get_by_role("alert")).to_be_visible()  # Even so, they are not locked out.
    assert Tab(aki.world, first_link).page.status == 410
    look(page, "replaced")

    for way_back in (invitation, aki.world.local("/play")):
        page.goto(way_back)
        look(page, "coming-back")
        page.get_by_role("link", name="あきさんとのドット").click()
        expect(page.locator(".words")).to_contain_text("「はじめる」を押すのを待っています")


def test_a_watcher_follows_the_game_unless_looking_back(aki, morris, open_page):
    page = open_page(Tab.of(aki, morris.code).watch_link)
    morris.play("d6")
    expect(page.locator(".words")).to_contain_text("placed a stone on d6")
    page.keyboard.press("ArrowLeft")
    morris.play("f4")
    expect(page.locator("#place")).to_have_text("Move 0 of 2")


@pytest.mark.parametrize("device", ["phone", "desktop"])
def test_the_pages_for_reading_fit_the_screen(open_page, look):
    for path in ("games/morris", "games/dots", "privacy", "comments", "watch/x"):
        page = open_page(f"/{path}")
        expect(page.get_by_role("heading", level=1)).to_be_visible()
        look(page, path.replace("/", "-"))
