"""A tiny data set of our own, written in each of the formats that MultiWOZ and its chitchat versions come in."""

import json

PLACE = {"address": "1 Mill Lane", "phone": "01632960001", "postcode": "cb11aa"}
DATABASES = {
    "restaurant": [
        {"id": "1", "name": "the blue ladle", "food": "thai", "area": "north", "pricerange": "cheap", **PLACE},
        {"id": "2", "name": "casa verde", "food": "spanish", "area": "south", "pricerange": "expensive", **PLACE},
    ],
    "hotel": [
        {"id": "1", "name": "otter lodge", "type": "guesthouse", "area": "north", "pricerange": "cheap", "stars": "4"}
        | {"parking": "yes", "internet": "no", **PLACE}
    ],
    "attraction": [
        {"id": "1", "name": "clock museum", "type": "museum", "area": "west", "entrance fee": "free", "openhours": "?"}
        | PLACE
    ],
    "train": [
        {"trainID": name, "departure": "ely", "destination": "cambridge", "day": "friday", "leaveAt": leaves}
        | {"arriveBy": arrives, "duration": "17 minutes", "price": "4.40 pounds"}
        for name, leaves, arrives in (("TR0001", "09:35", "09:52"), ("TR0002", "11:35", "11:52"))
    ],
    "taxi": [{"taxi_colors": ["red"], "taxi_types": ["skoda"]}],
}
THAI, TABLE = {"food": "thai", "area": "north"}, {"day": "friday", "time": "19:00", "people": "2"}
GOAL = {"restaurant": {"info": THAI, "reqt": ["phone"], "book": TABLE}, "hotel": {}, "message": []}
# A message, its acts, the reply, its one span (2.1's slot, 2.2's, and the text), the search, and the booking.
TURNS = [
    ("I 'd like thai food in the north .", {"Restaurant-Inform": [["Food", "thai"]]},
     "How about the blue ladle ?", ("Name", "name", "the blue ladle"), THAI, {}),
    ("What is its phone number ?", {"Restaurant-Request": [["Phone", "?"]]},
     "The number is 01632960001 .", ("Phone", "phone", "01632960001"), THAI | {"name": "the blue ladle"}, {}),
    ("Book it for 2 people at 19:00 on friday .", {"Restaurant-Inform": [["People", "2"]]},
     "Your reference is AB12CD34 .", ("Ref", "ref", "AB12CD34"), THAI | {"name": "the blue ladle"}, TABLE),
    ("Thanks , goodbye .", {"general-bye": [["none", "none"]]},
     "Enjoy your meal on friday .", ("Day", "bookday", "friday"), THAI | {"name": "the blue ladle"}, TABLE),
]  # fmt: skip
IDS = {"train": ["SNG0001", "SNG0002"], "val": ["SNG0003"], "test": ["SNG0004", "SNG0005"]}
CHITCHAT = ["We spent 3 weeks in the south last year.", "That sounds lovely."]
BACKSTORY, REACTION = "My aunt turned 80 and 9 of us went bowling.", "What a fine way to celebrate!"


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content if isinstance(content, str) else json.dumps(content))


def log_21():
    for message, acts, reply, (slot, _, value), search, booking in TURNS:
        start = len(reply.partition(value)[0].split())
        parts = {"semi": {"pricerange": "not mentioned"} | search, "book": {"booked": [{}] * bool(booking)} | booking}
        yield {"text": message, "metadata": {}, "dialog_act": acts, "span_info": []}
        yield {
            "text": reply,
            "metadata": {"restaurant": parts},
            "dialog_act": {"Restaurant-Inform": [[slot, value]]},
            "span_info": [["Restaurant-Inform", slot, value, start, start + len(value.split()) - 1]],
        }


def turns_22():
    for number, (message, acts, reply, _, search, booking) in enumerate(TURNS):
        values = search | {f"book{slot}": value for slot, value in booking.items()}
        state = {
            "active_intent": "find_restaurant",
            "requested_slots": ["restaurant-phone"] * ("Restaurant-Request" in acts),
            "slot_values": {f"restaurant-{slot}": [value] for slot, value in values.items()},
        }
        yield {"turn_id": str(2 * number), "utterance": message, "frames": [{"service": "restaurant", "state": state}]}
        yield {"turn_id": str(2 * number + 1), "utterance": reply, "frames": []}


def acts_22():
    return {
        str(2 * number + 1): {
            "dialog_act": {"Restaurant-Inform": [[slot, value]]},
            "span_info": [["Restaurant-Inform", slot, value, reply.index(value), reply.index(value) + len(value)]],
        }
        for number, (_, _, reply, (_, slot, value), _, _) in enumerate(TURNS)
    }


def write_originals(root):
    """As the three projects publish them."""
    every = [name for names in IDS.values() for name in names]
    for domain, rows in DATABASES.items():
        write(root / "db" / f"{domain}_db.json", rows)
    write(root / "MultiWOZ_2.1/data.json", {f"{name}.json": {"goal": GOAL, "log": list(log_21())} for name in every})
    write(root / "MultiWOZ_2.2/dialog_acts.json", {f"{name}.json": acts_22() for name in every})
    fused = {"turns": [*CHITCHAT, "I'd like thai food, but in the north."], "types": ["prepended"] * 2 + ["rewritten"]}
    write(root / "fusedchat/fusedchat_prepended.json", dict.fromkeys(every, fused))
    for split, names in IDS.items():
        if split != "train":
            write(root / f"MultiWOZ_2.1/{split}ListFile.txt", "".join(f"{name}.json\n" for name in names))
        dialogues = [{"dialogue_id": f"{name}.json", "turns": list(turns_22())} for name in names]
        write(root / "MultiWOZ_2.2" / split.replace("val", "dev") / "dialogues_001.json", dialogues)
        told = {"augmented_idx": [0, 1], "log": [{"backstory": BACKSTORY}, {"reaction": REACTION}]}
        write(root / f"interference_data/{split.replace('val', 'valid')}.json", dict.fromkeys(names, told))
    return root
