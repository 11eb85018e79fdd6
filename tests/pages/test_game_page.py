"""The pages of a game and of its review, from the command line and from the board."""

import html
import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

import forog.pages
from forog.flow import offers
from forog.flow.core import actions as act
from forog.pages.game import game_page
from forog.pages.steps import steps_of
from forog.records import Record, read_record
from forog.records.store import folder
from forog.records.store.places import user_path
from forog.text import language
from tests.flow.evening import Evening
from tests.games import BLUNDER, NAMES, scoreless_game, short_win

MARKUP = "<img src=x><b>bold"
SIDE_LINES = "A1:RRR B1:SRSS? {too soon} ({Or} B2:EEE! A3:RMMM (A1:E 0-1)) A3:MMMR"


@pytest.fixture
def file(tmp_path):
    def file(text):
        path = tmp_path / "game.forog"
        path.write_text(text, encoding="utf-8")
        return path

    return file


def test_a_step_names_its_neighbours_and_its_side_lines():
    steps = steps_of(read_record(SIDE_LINES))
    assert [(it.title, it.back, it.forward, it.side_lines) for it in steps] == [
        ("The start", None, 1, []),
        ("1. A1:RRR", 0, 2, []),
        ("1... B1:SRSS?", 1, 6, [3]),
        ("1... B2:EEE!", 1, 4, []),
        ("2. A3:RMMM", 3, None, [5]),
        ("2. A1:E", 3, None, []),
        ("2. A3:MMMR", 2, None, []),
    ]


@pytest.mark.parametrize("text", ["too soon", "Or", "Player B wins: Player A resigned."])
def test_the_notes_of_every_line_are_on_the_page(text):
    assert f">{text}<" in game_page(read_record(SIDE_LINES))


def test_a_move_is_told_with_its_marbles():
    step = steps_of(read_record('[A "Léa"] A1:RRR'))[1]
    assert step.sentence == "Léa sowed A1. Dropped: R in A2, R in A3, R in B1."


def test_the_rules_of_a_variant_are_given_only_where_it_is_played():
    page = game_page(Record(short_win("wood")))
    assert re.findall("<strong>(.*?)\\.</strong> [A-Z]", page) == [
        "The goal",
        "Sowing",
        "Scoring",
        "Variant: wood",
    ]


@pytest.mark.parametrize("command", ["show", "review"])
def test_what_players_wrote_stays_text(run, file, command):
    tags = "".join(f'[{tag} "{MARKUP}"]' for tag in ("A", "B", "Title", "Club"))
    page = run(command, "--html", file(f"{tags} A1:RRR {{{MARKUP}}}"))[1]
    assert f"Club: {html.escape(MARKUP)}" in page
    assert "<img" not in page


@pytest.mark.parametrize("command", ["show", "review"])
@pytest.mark.parametrize("text", ["", "(A1:RRR)", "0-1", BLUNDER])
def test_a_page_is_ascii_even_in_french(run, file, command, text):
    page = run(command, "--html", "--lang", "fr", file(text))[1]
    assert '<html lang="fr">' in page
    assert page.isascii()


def test_styles_and_scripts_are_ascii_as_they_cannot_hold_references():
    templates = Path(forog.pages.__file__).with_name("templates")
    assert all(path.read_bytes().isascii() for path in templates.iterdir())


@pytest.mark.parametrize("code", language.available())
def test_a_hundred_plies_take_less_than_300_kb(code):
    language.speak(code)
    assert len(game_page(Record(scoreless_game(100), NAMES))) < 300_000


@pytest.mark.parametrize("command", ["show", "review"])
def test_a_bad_record_gets_the_usual_error_and_no_page(run, file, command):
    path = file("A1:SSS")
    assert run(command, "--html", path) == run("show", path)


@pytest.mark.parametrize("words", [["show", "x"], ["review", "x"], ["puzzle", "--list"]])
def test_html_with_json_is_a_wrong_call(run, words):
    assert run(*words, "--html", "--json")[0] == 2


def test_a_mistake_has_its_verdict_and_three_boards(run, file):
    (mistake,) = json.loads(run("review", "--json", file(BLUNDER))[1])["mistakes"]
    page = run("review", "--html", file(BLUNDER))[1]
    finding = page.partition('id="finding-1"')[2].partition("</section>")[0]
    assert mistake["reason"] in html.unescape(finding)
    assert finding.count('class="board"') == 3


# From the board


def saved_pages():
    return sorted(user_path("data", "pages").glob("*.html"))


def save(evening):
    refusal = evening.controller.do(act.SaveWebPage())
    evening.controller.saver.wait()
    evening.controller.notify()
    return refusal and refusal()


@pytest.mark.parametrize("steps", ["A1:RRR menu", "A1:RRR resign menu", "A1:RRR review think"])
def test_the_board_says_where_the_page_is(steps):
    evening = Evening()
    evening.play(steps)
    save(evening)
    (path,) = saved_pages()
    assert path.name in evening.said


def test_the_menu_saves_the_games_page():
    evening = Evening(SIDE_LINES)
    assert act.SaveWebPage() in [row.action for row in offers.menu(evening.controller)]
    save(evening)
    assert saved_pages()[0].read_text() == game_page(evening.state.record)


def test_a_review_saves_its_own_page():
    evening = Evening(BLUNDER)
    evening.play("review think [w]")
    assert 'id="finding-1"' in saved_pages()[0].read_text()


def test_a_mistake_has_the_same_mark_under_the_graph_as_in_the_list(run):
    page = run("review", "--html", "-", typed=BLUNDER)[1]
    assert "A3:REC??" in page
    assert "1<br>??</span>" in page


def test_no_page_is_overwritten():
    evening = Evening()
    for _ in range(3):
        save(evening)
    assert len(saved_pages()) == 3


def test_a_page_is_not_listed_as_a_game():
    save(Evening())
    assert not folder.saved_games()


def test_a_failure_gets_a_sentence():
    in_the_way = user_path("data", "pages")
    in_the_way.parent.mkdir(parents=True, exist_ok=True)
    in_the_way.touch()
    evening = Evening()
    save(evening)
    assert "The page could not be saved." in evening.said


def test_a_player_without_aids_gets_no_page_until_the_game_is_over():
    evening = Evening('[Clock "5"] [Aids "none"]')
    evening.play("A1:RRR pause")
    assert "may not save a page" in save(evening)
    assert not saved_pages()
    evening.play("resume resign")
    assert not save(evening)


# In a browser

# It does as a reader would, and leaves in the title what was on show after each thing done.
READER = """<script>
const seen = [];
const press = (key) => document.dispatchEvent(new KeyboardEvent("keydown", {key}));
const steps = [...document.querySelectorAll(".step")];
const onShow = () => steps.filter((it) => it.querySelector("h3").checkVisibility());
const click = (selector) => document.querySelector(selector).click();
const tap = () => {
  const board = onShow()[0].querySelector(".board");
  const clientX = board.getBoundingClientRect().right - 5;
  board.dispatchEvent(new MouseEvent("click", {bubbles: true, clientX}));
};
for (const act of [
  () => {}, () => click("#forward"), () => press("ArrowRight"), () => click(".current .words a"),
  tap, () => press("ArrowLeft"), () => click("#last"), () => click("#back"), () => click("#first"),
]) {
  act();
  seen.push(onShow().map((it) => it.id).join());
}
const name = document.querySelector(".race b").textContent;
document.title = JSON.stringify({seen, name, images: document.images.length});
</script>"""
BROWSER_FLAGS = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync --dump-dom"
)


@pytest.mark.slow
def test_a_browser_steps_through_a_game_and_shows_markup_as_text(tmp_path):
    browser = shutil.which("chromium") or shutil.which("google-chrome")
    if not browser:
        pytest.skip("neither chromium nor google-chrome is installed")
    page = tmp_path / "game.html"
    page.write_text(game_page(read_record(f'[A "{MARKUP}"] {SIDE_LINES}')) + READER)
    command = [browser, *BROWSER_FLAGS.split(), f"--user-data-dir={tmp_path / 'profile'}"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        command.append("--no-sandbox")
    shown = subprocess.run([*command, page.as_uri()], capture_output=True, check=True, timeout=120)
    title = re.search("<title>(.*?)</title>", shown.stdout.decode())[1]
    report = json.loads(html.unescape(title))
    assert report["seen"] == [f"step-{number}" for number in (0, 1, 2, 3, 4, 3, 6, 2, 0)]
    assert report["name"] == MARKUP
    assert report["images"] == 0
