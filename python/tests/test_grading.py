"""Grading whole solvers."""

import sys
from pathlib import Path

import pytest

import tilestar

SOLVER = Path(__file__).parents[2] / "examples" / "solvers" / "astar.py"


def test_a_right_solver_passes():
    grades = tilestar.grade(command=f'"{sys.executable}" "{SOLVER}"', size="2x3", time_limit=60)
    assert grades.passed
    assert grades[0].counts["correct"] == grades[0].boards > 20
    assert "no proof" in str(grades)


def test_grades_have_the_fields_of_the_command(records, tmp_path):
    right, wrong = tilestar.grade(["123405786"], command=["echo RD", "echo RLRD"], feedback=tmp_path, lang="zh")
    (record,) = records("grade", "123405786", "--command", "echo RLRD")
    assert right.passed
    assert (wrong.passed, wrong.counts, wrong.diagnosis) == (False, record["counts"], record["diagnosis"])
    (failure,) = wrong.failures
    assert (failure.verdict, failure.cost, failure.optimal_cost) == ("longer", 4, 2)
    assert tilestar.solve(failure.board).moves == "RD"
    assert "未通过" in (tmp_path / "echo RLRD.txt").read_text(encoding="utf-8")


def test_grades_are_saved(tmp_path):
    tilestar.grade("123405786", command="echo RD", output=tmp_path / "marks.csv")
    assert "echo RD,true,1,1," in (tmp_path / "marks.csv").read_text(encoding="utf-8")


def test_advice_is_in_the_terms_of_python():
    assert "stdin=" in str(tilestar.grade("123405786", command="echo hello"))
    with pytest.raises(tilestar.InputError, match="command="):
        tilestar.grade(command=[])
