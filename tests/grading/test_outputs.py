"""Outcomes and findings in the tables and the archives."""

import csv
import json
from contextlib import closing
from dataclasses import replace

import polars as pl
import pytest
from python_calamine import CalamineWorkbook

from deskhand import Grade, Transcript
from deskhand.grading import outputs
from deskhand.grading.findings import Finding
from deskhand.grading.results import Result, Results
from deskhand.grading.running import Journal

TALK = Transcript(
    "T-1",
    [
        ("customer", "Hi"),
        ("helpdesk", "Hello! How can I help?"),
        ("customer", "Why did my price go up?"),
        ("helpdesk", "We open\nat nine."),
        ("customer", "Well. =That is useless."),
    ],
)
ROLES = [{role: 1.0, "CNaN": 0.0} for role in ("CNUG0", "HNaN", "CNUG0", "HNUG*", "CNUG*")]
FINDINGS = Finding.at(TALK, 3, "missed_question", 0.9), Finding("complaint", 4, "=That is useless.", 0.75)
GRADE = Grade("T-1", {"A": {"-2": 1.0, "2": 0.0}}, ROLES, outcome="unsolved", findings=FINDINGS)


@pytest.fixture
def write(tmp_path):
    def written(suffix, grade=GRADE):
        with closing(Results()) as results:
            results.add(Result(TALK, grade))
            results.add(Result(Transcript("T-2", ()), Grade("T-2", unscored="it has no messages")))
            outputs.write(results, tmp_path / f"out.{suffix}")
        return tmp_path / f"out.{suffix}"

    return written


def test_a_table_has_the_outcome_and_quotes_each_finding(write):
    row, _ = csv.DictReader(write("csv").read_text("utf-8-sig").splitlines())
    header, cells, _ = (
        CalamineWorkbook.from_path(write("xlsx")).get_sheet_by_index(0, load_merged_cells=False).to_python()
    )
    told = {
        "outcome": "unsolved",
        "findings": "missed_question, complaint",
        "evidence": "Turn 4. The reply missed the question: “We open at nine.”"
        " | Turn 5. The customer complained: “=That is useless.”",
    }
    assert told.items() <= row.items()
    assert told.items() <= dict(zip(header, cells, strict=True)).items()


def test_a_greeting_is_no_stall_and_a_stray_reply_no_solution(write):
    row, _ = csv.DictReader(write("csv").read_text("utf-8-sig").splitlines())
    assert (row["first_wasted_turn"], row["solution_offered"], row["solution_confirmed"]) == ("4", "no", "no")


@pytest.mark.parametrize(("suffix", "read"), [("jsonl", pl.read_ndjson), ("parquet", pl.read_parquet)])
def test_an_archive_lists_the_findings(write, suffix, read):
    found, unscored = read(write(suffix)).to_dicts()
    told = {"kind": "missed_question", "turn": 4, "quote": "We open at nine.", "chance": 0.9, "waited": None}
    assert found["evidence"][0] == told
    assert (found["outcome"], unscored["outcome"], unscored["evidence"]) == ("unsolved", None, [])


@pytest.mark.parametrize("suffix", ["csv", "html"])
@pytest.mark.parametrize(("minutes", "length"), [(40, "40 minutes"), (30 * 60, "30 hours"), (9 * 24 * 60, "9 days")])
def test_a_long_wait_says_how_long(write, suffix, minutes, length):
    grade = replace(GRADE, findings=[Finding("long_wait", 0, "Hi", waited=60 * minutes)])
    text = write(suffix, grade).read_text()
    assert f"A long wait ({length})" in text


def test_passing_a_customer_on_is_no_wasted_turn():
    roles = [{role: 1.0} for role in ("CNUG0", "HNaN")]
    talk = Transcript("t", [("customer", "I was charged twice."), ("helpdesk", "I have passed this to accounts.")])
    wasted = {end: Result(talk, Grade("t", {}, roles, outcome=end)).wasted_turn for end in ("handed_on", "unsolved")}
    assert wasted == {"handed_on": None, "unsolved": 2}


def test_a_submission_has_only_what_dialeval_knows(write):
    assert [list(item) for item in json.loads(write("json").read_bytes())] == [["id", "quality", "nugget"]]


def test_a_calibrated_score_may_be_called_outcome(write):
    grade = Grade("T-1", {"outcome": {"0": 0.75, "1": 0.25}}, outcome="unsolved")
    row = pl.read_parquet(write("parquet", grade)).row(0, named=True)
    assert (row["outcome"], row["graded_outcome"]) == (0.25, "unsolved")


def test_the_journal_gives_the_quotes_back_and_holds_none(tmp_path):
    with closing(Journal(tmp_path / "j.db")) as journal:
        journal.keep(b"digest", TALK, GRADE)
        assert journal.find(b"digest", TALK) == GRADE
    assert b"useless" not in (tmp_path / "j.db").read_bytes()
