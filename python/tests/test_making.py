import pytest

import tilestar


def test_apply_makes_moves_and_undoes_them():
    assert tilestar.apply("UL") == [1, 2, 3, 4, 0, 5, 7, 8, 6]
    assert tilestar.apply([7, 4], start="412753086") == [0, 1, 2, 4, 5, 3, 7, 8, 6]
    assert tilestar.apply(["up", "up", "right", "right", "down", "down"], undo=True) == [4, 1, 2, 7, 5, 3, 0, 8, 6]
    assert tilestar.apply("R", size=(2, 3), letters="tile").tolist() == [[1, 2, 3], [4, 0, 5]]
    with pytest.raises(tilestar.InputError, match=r"Move 3 \(U\) is illegal.*size"):
        tilestar.apply("UUU")


def test_a_scrambles_moves_make_its_board():
    options = {"size": "3x4", "count": 5, "seed": 2, "depth": 15, "letters": "tile"}
    boards = tilestar.scramble(**options)
    moves = tilestar.scramble(**options, format="moves")
    assert [tilestar.apply(one, size="3x4", letters="tile") for one in moves] == boards
    assert {len(one) for one in moves} == {15}


def test_repeats_are_noted_or_avoided(caplog):
    assert len(set(tilestar.scramble(count=39, depth=6, distinct=True))) == 39
    assert not caplog.text
    tilestar.scramble(count=40, depth=6)
    assert "distinct=True" in caplog.text
    with pytest.raises(tilestar.InputError, match="only 39 such boards"):
        tilestar.scramble(count=40, depth=6, distinct=True)
