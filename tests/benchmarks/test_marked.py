"""The format of marked conversations."""

from pathlib import Path

import pytest

from deskhand.benchmarks.marked import ordered_pairs, read_labels, read_marked

MARKED = Path(__file__).parents[2] / "training-data" / "helpdesk" / "marked"
TEXT = """\
=== door/a | S=2 A=+2 E=1 | solved
C: It says: locked.
D4 solves: Push.

=== door/b | S=-1 A=-2 E=-1 | Handed on
C  repeats,complains : Locked!
D hands: Ask Sam.
=== door/c | S=0 A=0 E=0 | solved
C solves: A mark of the other side.
=== door/d | S=0 | solved
C: Too few scores.
"""


def test_a_faulty_conversation_is_named_and_the_rest_are_kept(tmp_path):
    (path := tmp_path / "tickets-1.txt").write_text(TEXT)
    complaints = []
    good, bad = read_marked(path, complaints.append)
    assert (good.group, good.turns[0].text, good.turns[1].soundness) == ("door", "It says: locked.", 1)
    assert (bad.outcomes, bad.turns[0].has("complains"), bad.turns[1].soundness) == (["handed_on"], True, None)
    assert [complaint.split()[1] for complaint in complaints] == ["door/c", "door/d"]
    assert ordered_pairs([good, bad], {"door/a": 0, "door/b": 0}) == [False]


def test_labels_must_fit_their_conversation(tmp_path):
    (path := tmp_path / "labels.txt").write_text("".join(f"{n} | S=0 A=0 E=0 | unclear | C D0+missed\n" for n in "123"))
    turns = [("customer", "a"), ("helpdesk", "b")]
    complaints = []
    (kept,) = read_labels(path, {"1": turns, "2": turns[::-1], "3": turns * 2}, complaints.append)
    assert (kept.transcript.turns, kept.turns[1].has("missed"), len(complaints)) == (turns, True, 2)


def test_the_projects_own_files_are_sound():
    files = [path for path in MARKED.glob("*.txt") if not path.name.startswith("labels-")]
    names = [example.id for path in files for example in read_marked(path, pytest.fail)]
    assert len(names) == len(set(names)) > 1000
