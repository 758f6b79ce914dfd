"""What a reader's own outputs may add to a turn's labels."""

from conftest import DATA, NOW

from deskhand.definition.loading import load_definition
from deskhand.training.tracker.alignment import aligned
from deskhand.training.tracker.conversations.examples import TrainingExample
from deskhand.training.tracker.conversations.rehearsal import rehearse
from deskhand.training.tracker.distillation import completed
from deskhand.understanding.claims import Move
from deskhand.understanding.proposal import Phrase, Proposal, Target
from deskhand.understanding.reading import Context

TEXT = "Weaving for 3 people, not the north yard. I'm Ada. Any free?"
CHANGES = {"studio": {"craft": ("weaving",), "people": (3,)}}
LABELLED = aligned(
    TrainingExample(load_definition(DATA / "arts"), Context(NOW), TEXT, "studio", CHANGES, moves=(None,))
)


def phrase(words, name, sign="is"):
    return Phrase(
        (TEXT.index(words), TEXT.index(words) + len(words)), Target(None if name == "who" else "studio", name), sign
    )


READ = (phrase("3 people", "people"), phrase("north yard", "area", "not"), phrase("Ada", "who"))


def test_a_sure_reader_fills_the_gaps_and_a_label_stands_against_it():
    message = completed(
        LABELLED, Proposal("studio", (phrase("Weaving", "area"), *READ), moves=frozenset({"free", "cancel"}))
    )
    assert set(message.phrases) == {phrase("Weaving", "craft"), *READ}
    assert (message.moves, message.open_moves, message.unsigned) == ({"free"}, set(), ())


def test_an_unsure_reader_leaves_them_open():
    message = completed(LABELLED, Proposal("studio", READ, moves=frozenset({"free"}), chance=0.3))
    assert "free" in message.open_moves and not message.moves and len(message.phrases) == 2


def test_made_up_customers_book_where_contact_details_are_asked_for():
    turns = zip(range(150), rehearse(load_definition(DATA / "lodge"), 0), strict=False)
    assert any(one.context.awaiting == "book" and one.moves == (Move.YES,) for _, one in turns)
