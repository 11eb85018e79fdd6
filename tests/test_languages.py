import ast
import re
import subprocess
import sys
from pathlib import Path

import polib
import pytest

import forog
from forog.records.store.settings import save_settings
from forog.text import language, line_mode
from tests.games import FORMAT_1
from tests.messages import all_messages

CATALOGUES = sorted(language.LOCALES.glob("*.po"))


def placeholders(text):
    return set(re.findall(r"\{[^}]*\}|%(?:\(\w+\))?[sr]", re.sub(":[Tt]he}", "}", text)))


@pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: path.stem)
def test_a_catalogue_has_every_message_with_its_placeholders_and_no_other(path):
    catalogue = polib.pofile(path)
    assert {(e.msgid, e.msgid_plural) for e in catalogue.translated_entries()} == {
        (message.text, message.plural) for message in all_messages()
    }
    for entry in catalogue:
        for form, text in entry.msgstr_plural.items() or [(0, entry.msgstr)]:
            english = entry.msgid_plural if form else entry.msgid
            assert placeholders(text) == placeholders(english), english


def test_no_message_is_written_where_the_catalogues_would_miss_it():
    known = {message.text for message in all_messages()}
    sources = (path.read_text("utf-8") for path in Path(forog.__file__).parent.rglob("*.py"))
    written = {
        node.args[0].value
        for source in sources
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Message"
        if isinstance(node.args[0], ast.Constant)
    }
    assert written
    assert written <= known


def test_french_counts_zero_as_singular():
    language.speak("fr")
    assert [line_mode.MARBLES["T"](count=n) for n in range(3)] == [
        "0 topaze",
        "1 topaze",
        "2 topazes",
    ]


@pytest.mark.parametrize(
    ("environment", "saved", "arguments", "heading"),
    [
        ({}, "", [], "The goal"),
        ({"LANG": "fr_CA.UTF-8"}, "", [], "Le but"),
        ({"LANG": "en_GB", "LC_MESSAGES": "fr"}, "", [], "Le but"),
        ({"LC_MESSAGES": "fr_FR", "LC_ALL": "de_DE"}, "", [], "The goal"),
        ({"LANGUAGE": "br:fr:en", "LC_ALL": "en_US"}, "", [], "Le but"),
        ({"LANGUAGE": "fr", "LC_ALL": "C"}, "", [], "The goal"),
        ({"LANGUAGE": "fr", "LC_MESSAGES": "POSIX"}, "", [], "The goal"),
        ({"LANGUAGE": "fr", "LC_ALL": "C.UTF-8"}, "", [], "Le but"),
        ({"LANGUAGE": "fr", "LANG": ""}, "", [], "Le but"),
        ({"LC_ALL": "C"}, "fr", [], "Le but"),
        ({"LANG": "fr_FR"}, "en", [], "The goal"),
        ({"LANG": "fr_FR"}, "not installed", [], "Le but"),
        ({}, "fr_FR", [], "Le but"),
        ({}, "FR", [], "Le but"),
        ({}, "en", ["--lang", "fr"], "Le but"),
        ({}, "fr", ["--lang=en"], "The goal"),
    ],
)
def test_the_option_comes_before_the_saved_choice_and_that_before_the_system(
    run, monkeypatch, environment, saved, arguments, heading
):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    save_settings({"language": saved})
    for call in (["rules", *arguments], [*arguments, "rules"]):
        status, out, _ = run(*call)
        assert (status, out.splitlines()[0]) == (0, heading)
        assert "A2:T+RTMS" in out


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--help"], "afficher cette aide"),
        (["play", "--help"], "utilisation : forog play [-h]"),
        (["perft"], "ces arguments sont obligatoires : PROFONDEUR"),
        (["--names", "Léa"], "2 arguments sont attendus"),
        (["danser"], "choix incorrect"),
        (["moves", "RRR - A"], "Une position a six pots, et non 1."),
        (["show", FORMAT_1], "la bille en bois"),
    ],
)
def test_the_command_line_speaks_french(run, arguments, words):
    _, out, err = run("--lang", "fr", *arguments)
    assert words in (out + err).replace("\xa0", " ")
    assert "usage" not in out + err


def test_a_complaint_in_colour_gives_the_usage_once(run, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")  # From Python 3.14, argparse obeys it.
    _, _, err = run("--level", "9")
    assert err.count("usage:") == 1


@pytest.mark.skipif(sys.platform == "win32", reason="Its console takes Unicode in any locale")
def test_a_latin_1_locale_is_obeyed_though_python_prefers_utf_8():
    # `-X utf8` is the default from Python 3.15. Few machines have such a locale installed.
    program = (
        "import locale, forog.cli; locale.getencoding = lambda: 'ISO-8859-1'; forog.cli.main()"
    )
    names = ["--names", "Léa".encode("latin-1"), "Sam"]
    said = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", program, "--lang", "fr", *names],
        input="règles\nabandonner".encode("latin-1"),
        capture_output=True,
        check=True,
    )
    assert "Léa a abandonné.\n" in said.stdout.decode("latin-1")


def test_line_mode_takes_commands_in_french_and_in_english(run):
    status, out, _ = run("--lang", "fr", typed="A1\nannuler\nredo\nAbandonner")
    assert status == 0
    assert "Joueur B a abandonné.\n" in out


def test_in_french_the_computer_has_its_article_in_a_sentence(run):
    _, out, _ = run("--lang", "fr", "--level", "1", typed="A1\nabandonner")
    assert "À l'ordinateur de jouer." in out
    assert "L'ordinateur gagne\xa0: Joueur A a abandonné.\n" in out
    assert "Camp B\xa0: l'ordinateur, avec" in out


@pytest.mark.parametrize(("code", "mark"), [("en", "Our ruling"), ("fr", "Notre choix")])
def test_the_rules_mark_our_rulings(run, code, mark):
    sections = run("rules", "--lang", code)[1].split("\n\n")[3:-2:2]
    assert len(sections) == 8
    assert all(mark in " ".join(section.split()) for section in sections)
