"""What a chess player's habits put in a record reads as it was meant, or earns a warning."""

from dataclasses import replace

import pytest

from forog.records import Fault, RecordError, read_record, write_record

MOVES = "\n1. A1:RRR B1:SSSR\n"
PGN_TAGS = """Event Site Round WhiteElo BlackElo WhiteTitle WhiteTeam WhiteNA WhiteType BlackFideId
WhiteRatingDiff WhiteClock ECO NIC Opening Variation SubVariation TimeControl Termination Annotator
SetUp PlyCount UTCDate UTCTime EventDate EventType EventSponsor Time Mode Section Stage Board
Source SourceDate StartTime EndTime EndDate Timezone CurrentPosition Link StudyName ChapterName
Composer Watch Lieu Ronde Ouverture Partie Tournoi Arbitre"""


def doubts(text):
    return [warning.reason for warning in read_record(text).warnings]


def saved_and_read(text):
    record = read_record(text)
    assert read_record(write_record(record)) == record
    return record


def test_numbered_marks_are_marks_and_other_numbers_are_comments():
    for number, mark in enumerate(["!", "?", "!!", "??", "!?", "?!"], 1):
        assert read_record(f"A1:RRR ${number}").marks == {1: mark}
    record = saved_and_read("$7 1. A1:RRR$1 $14 B1:SSSR? $2 $5 1-0 $18")
    assert record.marks == {1: "!", 2: "?"}
    assert record.comments == {0: ("$7",), 1: ("$14",), 2: ("$5", "$18")}


def test_a_sign_is_kept_in_a_comment():
    for sign in [
        "±",
        "∓",
        "⩲",
        "∞",
        "=",
        "+-",
        "-+",
        "+−",
        "−+",
        "+/-",
        "-/+",
        "+=",
        "=+",
        "+/=",
        "=/+",
        "=/∞",
        "+--",
    ]:
        record = saved_and_read(f"1. A1:RRR {sign} B1:SSSR{sign}\n2. A3:MMMR! {sign}")
        assert record.comments == {1: (sign,), 2: (sign,), 3: (sign,)}
    assert read_record("A1:RRR# 1-0").comments == {1: ("#",)}


def test_the_plus_of_a_sign_is_not_a_score():
    record = read_record("A1:RRR B2:EEE A1:E +-")
    assert (str(record.game.moves[2]), record.comments) == ("A1:E", {3: ("+-",)})


def test_the_usual_rules_have_many_names():
    for name in ("Standard", "normal", "Classique", "aucune", "From Position"):
        assert read_record(f'[Variant "{name}"]{MOVES}') == read_record(MOVES)


@pytest.mark.parametrize("version", ["", '[Forog "2"]'])
def test_other_tags_are_kept_without_a_warning(version):
    tags = tuple((name, "x") for name in PGN_TAGS.split())
    record = saved_and_read(version + "".join(f'[{name} "x"]\n' for name, _ in tags) + MOVES)
    assert record.tags == tags
    assert not record.warnings


def test_a_slip_in_a_name_is_still_noticed():
    for name in ("Varaint", "Dtae", "Resultt", "Clok", "Levle", "Strat", "Ordinatuer", "Reglse"):
        assert doubts(f'[{name} "x"]{MOVES}') == [Fault.UNREAD_TAG], name


def test_names_rules_and_a_start_are_read_under_their_chess_names():
    start = "RRR/TTT/MMM/SSS/EEE/CCC - B"
    theirs = read_record(f'[White "Léa"] [Noirs "Sam"] [Règles "bois"] [FEN "{start}"]')
    assert theirs == read_record(f'[A "Léa"] [B "Sam"] [Variants "wood"] [Start "{start}"]')
    assert not theirs.warnings


@pytest.mark.parametrize(
    ("header", "is_doubted"),
    [
        ('[White "?"]', False),
        ('[White "Léa"] [A ""]', True),
        ('[FEN "8/8/8/8/8/8/8/K6k w - - 0 1"]', True),
        ('[Forog "2"] [White "Léa"]', True),
        (f'[White "{"Léa" * 20}"]', True),
        ('[Forog "2"] [Règles "bois"]', True),
        ('[Règles "maison"]', True),
        ('[Règles "bois"] [Variant "Standard"]', True),
    ],
)
def test_where_they_are_not_read_they_are_kept(header, is_doubted):
    record = saved_and_read(header + MOVES)
    assert replace(record, tags=()) == read_record(MOVES)
    assert len(record.tags) == 1
    assert bool(record.warnings) == is_doubted


def test_a_time_forfeit_is_no_resignation():
    record = saved_and_read(f'[Termination "Time forfeit"]{MOVES}0-1')
    assert record.game.outcome == ("B", "time")


def test_a_variant_in_a_title_is_a_warning_unless_the_game_has_it():
    headed = ("Variante bois", "Noël, règles du bois", "wood variant")
    for title in (*headed, "Léa v Sam (wood)", "Léa-Sam, wood", "Partie avec le bois"):
        assert doubts(title + MOVES) == [Fault.VARIANT_IN_TITLE]
        assert not doubts(f'{title}\n[Variants "wood"]{MOVES}')
    for title in ("Sur le plateau en bois", "Avec le plateau en bois", "Léa, no time limit"):
        assert not doubts(title + MOVES)


def test_the_rest_of_a_line_is_a_comment_unless_it_may_be_a_move():
    record = saved_and_read("1. A1:RRR ; bold, this\n% checked\nB1:SSSR;A3:MMMR;;à voir;")
    assert record.comments == {1: ("bold, this", "checked"), 3: ("à voir",)}
    assert len(record.game.moves) == 3
    assert not record.warnings
    assert doubts("A1:RRR ; then B1:SSSR") == [Fault.MOVE_IN_COMMENT]
    for text in ("A1:RRR; B1-SSSR", "A1:RRR; B1", "A1:RRR {;} good", "A1:RRR % x"):
        with pytest.raises(RecordError):
            read_record(text)


@pytest.mark.parametrize(
    "words",
    [
        *("A2 is getting full", "B2 next?", "(see below)", "[sic]", "?? what", "2. well played"),
        *("0:04:32", "4:32 left", "25/12/2026", "2-1", "3.5", "0-1 in the match", "* note"),
    ],
)
def test_words_after_a_semicolon_may_begin_as_play_does(words):
    record = saved_and_read(f"1. A1:RRR ; {words}\nB2:EEE")
    assert record == replace(read_record("A1:RRR B2:EEE"), comments={1: (words,)})
    assert not record.warnings


def test_play_after_a_semicolon_is_still_play():
    record = read_record("1;A1:RRR;!;(A2:TTT);B1:SSSR;1-0;bien joué")
    assert record == read_record("A1:RRR! (A2:TTT) B1:SSSR {bien joué} 1-0")
    for slip in ("B1 SSXR", "2. B1", '[B "Sam', "{good"):
        with pytest.raises(RecordError):
            read_record(f"A1:RRR; {slip}")


@pytest.mark.parametrize("version", ["", '[Forog "2"]\n'])
def test_figures_are_not_taken_for_move_numbers(version):
    for figures in ("4:32", "(4:32)", "0:04:32.5", "20:15-21", "25/12/2026", "2026-12-25", "3.5"):
        assert saved_and_read(f"{version}1. A1:RRR {figures}\nB2:EEE").comments == {1: (figures,)}
    for score in ("2-1", "2 - 1", "1/2"):
        with pytest.raises(RecordError):
            read_record(f"{version}1. A1:RRR {score}\nB2:EEE")
    assert read_record("25/12/2026 20:15" + MOVES).title == "25/12/2026 20:15"


def test_line_breaks_stay_in_a_title_and_round_a_time_and_a_fence():
    record = saved_and_read("Noël\n2026\nChez mamie\nA1:RRR {a\n[%clk 0:01:00]\nb} {c\n```\nd}")
    assert record.title == "Noël\n2026\nChez mamie"
    assert record.comments == {1: ("a\nb", "c\n```\nd")}


def test_each_warning_has_a_line_to_itself_before_a_refusal(run):
    err = run("show", "-", typed='[Varaint "wood"]\n[Clok "5"]\nA1:R')[2]
    assert [row.startswith("forog: ") for row in err.splitlines()] == [True] * 3


def test_braces_after_a_semicolon_become_round_brackets():
    assert saved_and_read("1. A1:RRR ; see {this}\nB2:EEE").comments == {1: ("see (this)",)}


@pytest.mark.parametrize("sign", ["%", ";", "% ", " ;; "])
@pytest.mark.parametrize("tag", ['[Result "1-0"]', '[Variant "wood"]', "was [A Léa]", '[B "Sam]'])
def test_a_tag_that_is_commented_out_is_a_comment(sign, tag):
    record = saved_and_read(f"{sign}{tag}{MOVES}{sign}{tag}")
    assert record == replace(read_record(MOVES), comments={0: (tag,), 2: (tag,)})
    assert not record.warnings


@pytest.mark.parametrize("sign", ["%", ";"])
def test_in_a_file_that_gives_its_format_it_is_still_read_with_a_warning(sign):
    text = f'[Forog "2"]\n{sign}[Result "1-0"]{MOVES}'
    assert read_record(text).game.outcome == ("A", "resignation")
    assert doubts(text) == [Fault.COMMENTED_TAG_READ]


@pytest.mark.parametrize("text", [';[A "Léa"];\n;A1:RRR;', ';[A "Léa"] A1:RRR {bien}'])
def test_an_empty_cell_comments_nothing_out(text):
    assert read_record(text).names == {"A": "Léa"}


def test_a_line_within_a_comment_is_left_as_it_is():
    assert read_record('{a\n%[A "Léa"]\nb}').comments == {0: ('a\n%[A "Léa"]\nb',)}
