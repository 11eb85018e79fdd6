"""Which files of the folder are games."""

from forog.records.store import folder
from tests.saved import put


def test_what_macos_leaves_beside_a_game_is_neither_listed_nor_resumed():
    game = put("game", "A1:RRR", hours_ago=1)
    put("._game", "\0\5\26\7")
    assert folder.saved_games() == [game]
    assert folder.last_game() == game


def put_in_capitals():
    return put("game", "A1:RRR").rename(folder.games_folder() / "NOEL.FOROG")


def test_a_name_in_capitals_is_listed():
    path = put_in_capitals()
    assert folder.saved_games() == [path]


def test_it_is_listed_once_when_it_is_also_the_game_on_the_board():
    path = put_in_capitals()
    assert folder.game_files(also=path).files == [str(path)]
