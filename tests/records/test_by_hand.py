"""Records as people write them: each reads like the clean file, or earns a warning or a refusal."""

import csv
import io
from dataclasses import replace

import pytest

from forog import Reason
from forog.records import Fault, RecordError, read_record

TAGS = '[A "Léa"]\n[Variants "limit,wood"]\n[Result "0-1"]\n[Ending "resignation"]\n'
MOVES = "1. A1:RRR B1:SRSS {bien}\n2. A3:MMMR\n"
CLEAN = TAGS + MOVES


def numbered(style):
    return TAGS + MOVES.replace("1. ", style.format(1)).replace("2. ", style.format(2))


def sheet(delimiter, quoting):
    rows = [["N°", "Léa", "Sam"], [1, "A1:RRR", "B1:SRSS {bien}"], [2, "A3:MMMR", ""], [3, "", ""]]
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter, quoting=quoting).writerows(
        [*([tag, "", ""] for tag in TAGS.splitlines()), *rows]
    )
    return out.getvalue()


@pytest.mark.parametrize(
    "written",
    [
        *map(numbered, ("{}-", "{} - ", "{}/ ", "{}: ", "({}) ", "#{} ", "{}° ", "Tour {} : ")),
        *map(numbered, ("- ", "* ", "• ", "– {}. ", "{}. ... ", "{} … ", "+ ", "| {} | ")),
        *(CLEAN.replace(" B1", f"{link}B1") for link in (" - ", "-", " – ", " / ", ". ")),
        CLEAN.rstrip() + ".",
        CLEAN + "3.\n4\n0-1.",
        "".join(f"> {line}\n" for line in CLEAN.splitlines()),
        "On Monday, Sam wrote:\n" + "".join(f">> {line}\n>\n" for line in CLEAN.splitlines()),
        *(
            mark + CLEAN.replace(":", f":{mark}").replace("Lé", f"L{mark}é")
            for mark in "\u200b\xad\u200d\u202a"
        ),
        f"```\n{CLEAN}```\n\x1a",
        "Noël 2026\n\nChez mamie\n=====\n" + CLEAN,
        "Noël " + TAGS.replace("\n", " ") + "\n" + MOVES,
        CLEAN.replace(":", "："),
        *(sheet(delimiter, quoting) for delimiter in ",;\t" for quoting in (0, 1, 2)),
        *(CLEAN.replace('"', quote) for quote in ("'", "", "’")),
        CLEAN.replace(' "', ": ").replace('"', ""),
        CLEAN.replace("Variants", "Variant").replace("[A", "[Player A"),
        '[Joueur A "Léa"] [Variantes "Limite et bois"] [Résultat "0-1"] [Fin "abandon"]' + MOVES,
        "\ufeff" + CLEAN,
        bytearray(CLEAN.encode()),
        CLEAN.encode("utf-32"),
    ],
)
def test_it_reads_like_the_clean_file(written):
    record = read_record(written)
    assert replace(record, title="") == read_record(CLEAN)
    assert not record.warnings


def test_marks_quotes_in_a_name_and_a_game_that_b_starts():
    record = read_record(
        '[A "Odile "la Semeuse" Marchal"] [Start "RRR / TTT/MMM/SSS/EEE/CCC – B"]\n'
        "1. ... B1:SSS! 2. A2:TTT ?! B3:SCCC(?)"
    )
    assert record.names == {"A": 'Odile "la Semeuse" Marchal'}
    assert record.marks == {1: "!", 2: "?!", 3: "?"}


@pytest.mark.parametrize(
    ("written", "doubt", "line"),
    [
        ("Why I love A1:RRR so\n" + MOVES, Fault.MOVE_IN_TITLE, 1),
        ("Noël\nAl:RRR Bl:SRSS\n" + MOVES, Fault.MOVE_IN_TITLE, 2),
        ("Noël\nVariante : bois\n" + MOVES, Fault.TAG_IN_TITLE, 2),
        ('Noël [Variants "wood"]\n[Forog "1"]' + MOVES, Fault.TAG_IN_TITLE, 1),
        ("Noël : A1:RRR B2:EEE\nA1:E", Fault.MOVES_ON_FIRST_LINE, 1),
        ("\nA1:RRR {bien\nB1:RSSS {ok}", Fault.BRACE_IN_COMMENT, 2),
        ('[Varients "wood"]' + MOVES, Fault.UNREAD_TAG, 1),
        ('[Handicap "B2"]' + MOVES, Fault.UNREAD_TAG, 1),
        ('[Match "Léa - Sam"]' + MOVES, Fault.UNREAD_TAG, 1),
        ('[Forog "1"]\n[Variant "wood"]' + MOVES, Fault.UNREAD_TAG, 2),
    ],
)
def test_a_doubt_is_data_in_the_library_and_a_sentence_in_the_shell(
    run, capsys, written, doubt, line
):
    assert [(each.reason, each.line) for each in read_record(written).warnings] == [(doubt, line)]
    assert capsys.readouterr() == ("", "")
    status, _, err = run("show", "-", typed=written)
    assert status == 0
    assert f"line {line}: " in err


@pytest.mark.parametrize(
    ("written", "cause", "line"),
    [
        (CLEAN + "\nSecond game\n" + CLEAN, Fault.SEVERAL_GAMES, 0),
        (CLEAN + CLEAN, Fault.SEVERAL_GAMES, 0),
        (f'[Event "Noël"]\n{MOVES}' * 2, Fault.SEVERAL_GAMES, 0),
        (f'[Partie "du soir"]\n{MOVES}1-0\n' * 3, Fault.SEVERAL_GAMES, 0),
        ('[Forog "1"] A1:RRR\n[Forog "2"] A2:TTT', Fault.SEVERAL_GAMES, 0),
        (CLEAN + '[Result "0-1"]', Fault.REPEATED_TAG, 7),
        ("1. A1:RRR 1-0\n1. A2:TTT 0-1", Fault.AFTER_RESULT, 2),
        ('[A "Léa"] A1:RRR {[A "Sam"]} B1:S', Reason.WRONG_COUNT, 1),
        ('[Note "x"] A1:RRR [Note "y"] B1:S', Reason.WRONG_COUNT, 1),
        ("[A1:RRR]", Fault.BAD_TAG, 1),
        ("[wood]", Fault.BAD_TAG, 1),
        ('[A "Léa" B "Sam"]', Fault.BAD_TAG, 1),
        ('[A "Léa]', Fault.BAD_TAG, 1),
        ("A1:RRR 2", Fault.NOT_UNDERSTOOD, 1),
        ("A1:RRR\n2-0", Fault.NOT_UNDERSTOOD, 2),
        ("A1:RRR!!!", Fault.BAD_MARK, 1),
        ("(A1:RRR) A2:TTT", Fault.BAD_SIDE_LINE, 1),
        ("A1:RRR ()", Fault.BAD_SIDE_LINE, 1),
        ("A1:RRR\n(A2:TTT", Fault.UNPAIRED_BRACKET, 2),
        ("A1:RRR {[%clk soon]}", Fault.BAD_TIME, 1),
        ('[Forog "2"] [Clock "fast"]', Fault.BAD_CLOCK, 1),
        ("{\\rtf1 A1:RRR}", Fault.DOCUMENT, 0),
    ],
)
def test_a_refusal_names_the_true_cause(written, cause, line):
    with pytest.raises(RecordError) as caught:
        read_record(written)
    assert (caught.value.reason, caught.value.line) == (cause, line)


def test_a_refusal_comes_with_the_doubt_that_may_explain_it(run):
    err = run("show", "-", typed="Tour 1 : A1:RRR B2:EEE\n2. A3:MMM")[2]
    assert "line 1: Tour 1 : A1:RRR B2:EEE: This line begins like a title but holds moves" in err
    assert "line 2: A3:MMM: This move sows 4" in err
