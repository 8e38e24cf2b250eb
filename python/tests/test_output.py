"""`output` and `format`, against the command."""

import re
import subprocess
import sys

import pytest

import tilestar

BOARD = "412753086"
CALLS = {
    f"solve {BOARD}": lambda **output: tilestar.solve(BOARD, **output),
    f"search {BOARD} --trace": lambda **output: tilestar.search(BOARD, trace=True, **output),
    "audit --size 2x3": lambda **output: tilestar.audit(size="2x3", **output),
    f"compare {BOARD}": lambda **output: tilestar.compare([BOARD], **output),
    f"check {BOARD} RLUURRDD": lambda **output: tilestar.check(BOARD, "RLUURRDD", **output),
    f"shorten {BOARD} RLUURRDD": lambda **output: tilestar.shorten(BOARD, "RLUURRDD", **output),
    "scramble --count 3 --seed 1": lambda **output: tilestar.scramble(count=3, seed=1, **output),
    "apply ULDR": lambda **output: tilestar.apply("ULDR", **output),
}


def timeless(path):
    return re.sub(rb"\d+\.\d{6}\b", b"", path.read_bytes())


@pytest.mark.parametrize("command", CALLS)
def test_each_function_saves_what_its_command_does(command, tmp_path):
    call = CALLS[command]
    subprocess.run([sys.executable, "-m", "tilestar", *command.split(), "-o", tmp_path / "command.csv"], check=True)
    call(output=tmp_path / "python.csv")
    assert timeless(tmp_path / "python.csv") == timeless(tmp_path / "command.csv")

    call(output=tmp_path / "a.html", lang="zh")
    page = (tmp_path / "a.html").read_text(encoding="utf-8")
    assert page.startswith('<!DOCTYPE html>\n<html lang="zh-CN">') and "<table" in page
    assert ("<img" in page) == command.startswith(("search", "audit", "compare"))
    call(output=str(tmp_path / "a.txt"), format="latex")
    assert (tmp_path / "a.txt").read_text(encoding="utf-8").endswith("\\end{document}\n")


def test_a_batch_is_saved_in_order(tmp_path):
    solutions = tilestar.solve_many(tilestar.scramble(count=50, seed=1), output=tmp_path / "a.txt", format="moves")
    assert (tmp_path / "a.txt").read_text().split() == [solution.moves for solution in solutions]


def test_a_refusal_leaves_the_old_file(tmp_path):
    old = tmp_path / "a.txt"
    old.write_text(BOARD)
    for board, keywords, message in [
        (old, {"output": old}, "also an input"),
        ("112345678", {"output": old}, "repeated"),
        (BOARD, {"output": old, "format": "moves"}, "format= cannot be"),
        (BOARD, {"output": tmp_path / "a.docx"}, "names no format"),
        (BOARD, {"format": "html"}, "needs output="),
    ]:
        with pytest.raises(tilestar.InputError, match=message):
            tilestar.check(board, **keywords)
    assert old.read_text() == BOARD and list(tmp_path.iterdir()) == [old]
