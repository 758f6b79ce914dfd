"""MultiWOZ has no taxi firm. As in its recordings, a booked taxi gets a random car and contact number."""

import json
import os
import random
from pathlib import Path

from deskhand import ActionRequest


def dispatch(request: ActionRequest) -> dict[str, dict[str, str]]:
    (fleet,) = json.loads(Path(os.environ["MULTIWOZ_DB"], "taxi_db.json").read_bytes())
    chance = random.Random(request.reference)  # A change keeps its car.
    car = f"a {chance.choice(fleet['taxi_colors'])} {chance.choice(fleet['taxi_types']).title()}"
    # This range of numbers is set aside for fiction.
    return {"details": {"car": car, "phone": f"07700900{chance.randrange(1000):03}"}}
