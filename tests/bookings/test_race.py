from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from deskhand.definition.loading import DEMO
from deskhand.store.agenda import Agenda
from deskhand.store.database import Database
from deskhand.store.store import Store

CUSTOMERS = [f"c{number}" for number in range(200)]


def test_two_hundred_customers_race_for_one_cottage_through_two_workers(start, location):
    server = start("--workers", 2, "--grader", "none", folder=DEMO, store=location)
    cottage = (DEMO / "cottages.csv").read_text("utf-8").splitlines()[1].split(",")[0]
    wish = f"Book {cottage} from 12 March for 2 nights for 2 people"
    with ThreadPoolExecutor(len(CUSTOMERS)) as threads:
        assert {turn["awaiting"] for turn in threads.map(lambda name: server.say(name, wish), CUSTOMERS)} == {"yes"}
        turns = list(threads.map(lambda name: server.say(name, "yes"), CUSTOMERS))
    (won,) = [turn["booking"]["reference"] for turn in turns if turn["booking"]]
    assert {turn["error"] for turn in turns} == {None}
    with closing(Database(location)) as database:
        agenda = Agenda(Store(database, "Fellside Breaks"))
        assert (
            [record.booking.reference for record in agenda.between(1_800_000_000, 1_810_000_000)],
            agenda.holds(),
        ) == ([won], [])
