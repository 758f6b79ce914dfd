"""Every act with its English reply, on a boatyard's tables: odd headers, missing cells and no price."""

import csv
from dataclasses import replace
from datetime import date, datetime, time
from decimal import Decimal
from pathlib import Path

from deskhand.bookings.booking import Booking
from deskhand.catalog.table import Condition, Query
from deskhand.dialogue import acts as a
from deskhand.dialogue.state import Order
from deskhand.understanding.commands import Clarify

DATA = Path(__file__).parent / "data"


def rows(table):
    return tuple(csv.DictReader((DATA / "yard" / f"{table}.csv").read_text("utf-8").splitlines()))


def at(day, hour=0, minute=0):
    return datetime(2027, 3, day, hour, minute)


def booked(order, reference):
    kept = order.model_dump(include={"domain", "row", "values", "options", "resource", "start", "end", "total"})
    return Booking(reference=reference, status="confirmed", label=None, **kept)


BATH, CLIP, STRIP = GROOMS = rows("grooms")
SKIFF, KETCH, YAWL = HUTS = rows("huts")
KAYAK, CANOE = rows("boats")
A1, B7 = LOCKERS = rows("lockers")
FRIDAY, SATURDAY, MONDAY = date(2027, 3, 12), date(2027, 3, 13), date(2027, 3, 15)
DAYTIME = ((time(9), time(17)),)
WEEK = {1: DAYTIME, 2: DAYTIME, 3: DAYTIME, 5: ((time(9), time(12)), (time(13), time(16)))}
JO = {"name": "Jo Lee", "phone": "07700 900123"}

WASH = Order(
    kind="book", domain="groom", row=BATH, values={"date": "2027-03-12", "time": "10:00"}, resource="Ana", total=25
)
CUT = WASH.model_copy(update={"row": CLIP, "resource": "Raj", "total": Decimal(55)})
STAY = Order(
    kind="book",
    domain="hut",
    row=KETCH,
    values={"guests": 1, "arrival": "2027-03-12", "nights": 3},
    start=at(12),
    end=at(15),
    total=Decimal("217.50"),
    notes=("a cot please",),
)
HIRE = Order(
    kind="book",
    domain="boat",
    row=KAYAK,
    values={"date": "2027-03-12", "days": 2, "quantity": 2},
    options={"size": "M"},
    start=at(12),
    end=at(14),
    total=120,
)
RENT = Order(kind="book", domain="locker", row=A1, values={"date": "2028-03-12"})


CASES = [
    (
        a.Say("identity"),
        "I'm an automated assistant, not a person. If you'd rather talk to someone at Quay Yard, just say so.",
    ),
    (a.Ask("groom", "who", ("Ana", "Raj")), "Who would you like? It can be Ana or Raj."),
    (a.Ask("groom", "days", ("Thu", "Fri")), "Which day suits you? It can be Thu or Fri."),
    (
        a.Ask("groom", "time", window=("12:00", "17:00"), label="Full clip"),
        "For the Full clip, what time would suit you, between 12:00 and 17:00?",
    ),
    (a.Ask("hut", "arrival", window=("2027-03-15", None)), "Which day would you like, from Monday 15 March on?"),
    (a.Ask("hut", "pets"), "Do you need one that allows pets?"),
    (a.Ask("boat", "size", ("S", "M"), more=True), "What size would you like? There's S, M and more."),
    (a.Ask("boat", "launch"), "Which would you like for “launches from”?"),
    (a.Ask("boat", "quantity"), "How many would you like?"),
    (a.Ask("locker", "fits"), "Which would you like for “what fits in”?"),
    (a.Ask("locker", "damp"), "Is that a yes or a no for “can it get damp”?"),
    (a.AskLimit("hut", "nights", 2), "Would 2 nights do?"),
    (a.AskContact(("name", "phone")), "Could I take your name and phone number for the booking?"),
    (
        a.AskProof(True, ("phone", "email")),
        "Could you give me the booking reference, and the phone number or email address that it's under?",
    ),
    (a.AskProof(False, ("name",)), "To be sure that it's yours, could you give me the name that the booking is under?"),
    (a.WhichDomain(("hut", "boat")), "Would you like to stay in a hut or hire a boat?"),
    (
        a.WhichBooking((booked(WASH, "AAA111"), booked(STAY, "BBB222"))),
        "You have 2 bookings:\n"
        "- AAA111: Bath and brush with Ana on Friday 12 March at 10:00\n"
        "- BBB222: Ketch for 1 person from Friday 12 March to Monday 15 March (3 nights)\n"
        "Which one do you mean?",
    ),
    (
        a.Relax("hut", "budget", 2, (90, 120)),
        "If you're flexible on the price, I have 2 options (£90 or £120). Would that do?",
    ),
    (
        a.Relax("hut", "ensuite", 1, (False,), (KETCH,)),
        "If you'd consider one that isn't ensuite, I have Ketch (£72.50 a night). Would that do?",
    ),
    (
        a.Relax("groom", "who", 1, ("Raj",), (CLIP,)),
        "If you're flexible on the choice of person, I have Full clip (with Raj, from £55). Would that do?",
    ),
    (
        a.Relax("locker", "fits", 1, ("two bikes",)),
        "If you're flexible about “what fits in”, I have 1 option (two bikes). Would that do?",
    ),
    (
        a.Confirm(WASH, customer=JO),
        "Just to check: Bath and brush with Ana on Friday 12 March at 10:00, in the name of Jo Lee (07700 "
        "900123), £25 in total. Shall I book it?",
    ),
    (
        a.Confirm(STAY, besides=("AAA111",)),
        "Just to check: Ketch for 1 person from Friday 12 March to Monday 15 March (3 nights), £217.50 in total. "
        "I'll pass “a cot please” on to our team, though I can't promise anything. That's in addition to your "
        "booking AAA111. Shall I book it?",
    ),
    (
        a.Confirm(HIRE),
        "Just to check: 2 × Kayak (size M) from Friday 12 March to Saturday 13 March (2 days), £120 in total. "
        "Shall I book it?",
    ),
    (a.Confirm(RENT), "Just to check: A1 on Sunday 12 March 2028. Shall I book it?"),
    (
        a.Confirm(WASH.model_copy(update={"row": STRIP, "total": None})),
        "Just to check: Hand strip (POA) with Ana on Friday 12 March at 10:00. Shall I book it?",
    ),
    (
        a.Confirm(WASH, further=(CUT,), customer={"name": "Jo Lee"}),
        "Just to check: Bath and brush with Ana on Friday 12 March at 10:00 (£25); and Full clip with Raj on "
        "Friday 12 March at 10:00 (from £55), in the name of Jo Lee, priced from £80. Shall I book it?",
    ),
    (
        a.Confirm(CUT.model_copy(update={"kind": "change", "reference": "AAA111"})),
        "I'll change booking AAA111 to Full clip with Raj on Friday 12 March at 10:00, priced from £55. Shall I "
        "go ahead?",
    ),
    (
        a.Confirm(WASH.model_copy(update={"kind": "cancel", "reference": "AAA111"})),
        "That's booking AAA111: Bath and brush with Ana on Friday 12 March at 10:00. Shall I cancel it?",
    ),
    (
        a.Confirm(WASH.model_copy(update={"kind": "cancel", "reference": "AAA111"}), further=(RENT,)),
        "Just to check, I'll cancel booking AAA111, Bath and brush with Ana on Friday 12 March at 10:00; and book"
        " A1 on Sunday 12 March 2028. Shall I go ahead?",
    ),
    (
        [a.Offer("groom", GROOMS, 3), a.Say("which_one")],
        "Here's what we have:\n"
        "- Bath and brush: 45 min, £25\n"
        "- Full clip: 2 hrs, from £55\n"
        "- Hand strip: 90 min, POA\n"
        "Which would you like?",
    ),
    (
        a.Offer("hut", HUTS[:2], 2),
        "I have 2 that fit: Skiff (harbour view, ensuite, £90 a night) and Ketch (orchard view, £72.50 a night).",
    ),
    (a.Offer("hut", HUTS[:1], 1), "I'd suggest Skiff: harbour view, ensuite, sleeps 2, £90 a night."),
    (a.Offer("hut", HUTS[:1], 1, named=True), "Certainly: Skiff (harbour view, ensuite, £90 a night)."),
    (
        a.Offer("hut", HUTS[1:], 2, free=True),
        "These are available then:\n- Ketch: orchard view, £72.50 a night\n- Yawl: harbour view, ensuite, £120 a night",
    ),
    (
        a.Offer("hut", HUTS[2:], 1, instead=True),
        "I could offer you Yawl (harbour view, ensuite, £120 a night) instead.",
    ),
    (
        a.Offer("locker", LOCKERS, 2),
        "I have 2 that fit: A1 (what fits in: a rucksack) and B7 (what fits in: two bikes, can it get damp: yes).",
    ),
    (a.Best("hut", (KETCH,), "Price per night", False), "The cheapest is Ketch: £72.50 a night."),
    (a.Best("hut", (KETCH, YAWL), "Sleeps", True), "The biggest are Ketch and Yawl: sleeps 4."),
    (a.Best("locker", (B7,), "Depth (cm)", True), "B7 has the highest depth: 180 cm."),
    (a.Tell("hut", KETCH, ("Ensuite",)), "No, Ketch isn't ensuite."),
    (a.Tell("hut", KETCH, ("Pets allowed?",)), "Yes, Ketch allows pets."),
    (a.Tell("hut", YAWL, ("Bedrooms",)), "For Yawl, I don't have the bedrooms on file."),
    (
        a.Tell("hut", SKIFF, ("View", "Facilities", "Sleeps", "Bedrooms", "Price per night", "Description")),
        "The view for Skiff is Harbour, it has wifi, an oven and a TV, it sleeps 2 and there is 1 bedroom. The "
        "price per night is £90. Step-free. Breakfast included.",
    ),
    (a.Tell("groom", BATH, ("Notes",)), "Bath and brush: Includes nail trim."),
    (
        a.Tell("groom", CLIP, ("Who", "Days", "Takes", "Price")),
        "For the Full clip, it's with Raj, it's available Thu and Fri, it takes 2 hrs and the price is from £55.",
    ),
    (a.Tell("groom", STRIP, ("Price",)), "The price for the Hand strip is POA."),
    (
        a.Tell("locker", A1, ("What fits in?", "Can it get damp", "Depth (cm)", "Ref no. 2")),
        "The depth for A1 is 40 cm. What fits in: a rucksack. Can it get damp: no. Ref no. 2: x-17.",
    ),
    (a.Tell("locker", B7, ("Can it get damp",)), "Yes, B7 is listed with “can it get damp: yes”."),
    (
        a.TellEach("hut", (SKIFF, YAWL), ("View", "Bedrooms", "Price per night")),
        "Here's how they compare:\n"
        "- Skiff: 1 bedroom, £90 a night\n"
        "- Yawl: bedrooms not listed, £120 a night\n"
        "The same for both: harbour view.",
    ),
    (a.TellEach("hut", (KETCH, YAWL), ("Sleeps",)), "The same for both: sleeps 4."),
    (a.Whether("hut", "Facilities", "oven", (SKIFF,), ()), "Yes, Skiff has an oven."),
    (a.Whether("hut", "Facilities", "oven", (), (KETCH,)), "No, Ketch doesn't have an oven. It has wifi and a stove."),
    (a.Whether("hut", "Facilities", "wifi", HUTS, ()), "Yes, they all have wifi."),
    (a.Whether("hut", "Facilities", "sauna", (), HUTS), "No, I'm afraid none of them has a sauna."),
    (a.Whether("hut", "Pets allowed?", True, (KETCH, YAWL), (SKIFF,)), "Yes, Ketch and Yawl allow pets."),
    (a.Whether("hut", "Ensuite", True, (SKIFF, YAWL), ()), "Yes, they're both ensuite."),
    (a.Whether("hut", "Bedrooms", 2, (), (YAWL,)), "For Yawl, I don't have the bedrooms on file."),
    (a.Whether("boat", "Launches from", "The weir", (), (KAYAK,)), "No. For Kayak, launches from: North slip."),
    (a.Whether("boat", "Launches from", "The weir", (CANOE,), (KAYAK,)), "Yes, that goes for Canoe."),
    (a.Quote("hut", (), "Description", "Breakfast included."), "Breakfast included."),
    (a.Quote("hut", (SKIFF,), "Description", "Step-free"), "Skiff: Step-free."),
    (a.Quote("hut", (), "Facilities", "wifi"), "Yes, they all have wifi."),
    (a.Quote("hut", (SKIFF,), "Pets allowed?", "No"), "No, Skiff doesn't allow pets."),
    (a.Quote("boat", (CANOE,), "Day rate", "£45/day"), "The day rate for Canoe is £45/day."),
    (a.CannotTell("groom"), "I'm afraid I don't have that information. I can tell you the price."),
    (
        a.UnknownName("Sloop"),
        "I'm sorry, I can't find Sloop on our list. Could you check the name, or tell me what you're looking for?",
    ),
    (a.NotOffered("boat", "jet ski"), "I'm sorry, we don't have “jet ski” on our list."),
    (a.NotDescribed("a sun deck"), "I'm sorry, nothing on our list mentions “a sun deck”."),
    (
        [a.Unsuited("Ketch", "hut", KETCH, ("Ensuite",)), a.Say("shall_i_book")],
        "I'm afraid Ketch won't suit: it isn't ensuite. Would you like me to book it anyway?",
    ),
    (
        a.NothingFits(
            "hut", Query({"budget": 60, "pets": True}, {"view": ["Orchard"]}, (Condition("Sleeps", "at_least", (6,)),))
        ),
        "I'm sorry, I have nothing that fits (price per night up to £60, pets allowed, not Orchard, sleeps 6 or more).",
    ),
    (
        a.Doubted(Clarify("hut", "guests", "too_high", "3", (2,)), "Skiff"),
        "I'm sorry, the maximum for Skiff is 2 people.",
    ),
    (a.Doubted(Clarify("hut", "nights", "too_low", "1", (2,))), "I'm sorry, the minimum for nights is 2."),
    (a.Doubted(Clarify("hut", "arrival", "past", "yesterday")), "I'm sorry, that date has already passed."),
    (a.Doubted(Clarify("hut", "arrival", "invalid", "31 June")), "I'm sorry, “31 June” won't work as a date."),
    (
        a.Doubted(Clarify("hut", "arrival", "ambiguous", "3/4", ("2027-04-03", "2028-03-04"))),
        "By “3/4”, do you mean Saturday 3 April or Saturday 4 March 2028?",
    ),
    (
        a.Doubted(Clarify("hut", "arrival", "unread", "the Friday after my op")),
        "Sorry, I couldn't work out “the Friday after my op”.",
    ),
    (
        a.Doubted(Clarify("groom", "time", "skipped", "1.30am")),
        "The clocks go forward that night, so there is no 1.30am.",
    ),
    (a.Doubted(Clarify(None, "email", "invalid", "jo@")), "I'm sorry, “jo@” doesn't look like an email address."),
    (a.Doubted(Clarify("boat", "quantity", "too_high", "", (2,)), "Canoe"), "I'm sorry, we have only 2 of the Canoe."),
    (a.Whether("groom", "Days", "thursday", (CLIP,), ()), "Yes, the Full clip is available on Thursday."),
    (a.Tell("groom", CLIP, ("Takes",)), "The Full clip takes 2 hrs."),
    (
        [a.Free("hut", (FRIDAY, SATURDAY, date(2027, 3, 14)), SKIFF), a.Offer("hut", (KETCH,), 1, instead=True)],
        "Skiff is available any day from Friday 12 March to Sunday 14 March. "
        "Or I could offer you Ketch (orchard view, pets allowed, £72.50 a night) instead.",
    ),
    (
        [a.Total((WASH,)), a.Confirm(WASH)],
        "The total is £25. Just to check: Bath and brush with Ana on Friday 12 March at 10:00, £25 in total. "
        "Shall I book it?",
    ),
    (
        [a.Say("left_for_staff"), a.Say("nobody_yet")],
        "Thank you, I've left that for our team. They'll answer here when they can. "
        "In the meantime you're welcome to carry on with me.",
    ),
    (a.WhichRow("hut", HUTS[:2]), "Which would you like: Skiff or Ketch?"),
    (a.WhichRow("groom", (CLIP,)), "Would you like me to book the Full clip?"),
    (a.Chosen("groom", (CLIP,)), "The Full clip it is."),
    (
        a.Suggestion("Dogs", "can Rex come?"),
        "I'm not sure I have the answer to that. Would our answer under “Dogs” help?",
    ),
    (
        [a.Answer("Park on the quay."), a.Suggestion("Dogs", "can Rex come?", is_aside=True)],
        "Park on the quay. I'm not sure I have the answer to “can Rex come”, but you can ask me about “Dogs”.",
    ),
    (a.Unanswered("Is it haunted?"), "I'm afraid I don't have that information."),
    (
        [
            a.Answer("Park on the quay."),
            a.Unanswered("is it haunted?"),
            a.Say("can_fetch_person"),
            a.Say("offer_person"),
        ],
        "Park on the quay. I'm afraid I don't have an answer to “is it haunted”. "
        "Would you like me to pass you to a member of our team?",
    ),
    (
        [a.Quote("hut", (SKIFF,), "Description", "Step-free"), a.Tell("hut", SKIFF, ("Description",))],
        "Skiff: Step-free.",
    ),
    (
        [a.NotDescribed("a sauna"), a.NotDescribed("a pool")],
        "I'm sorry, nothing on our list mentions “a sauna” or “a pool”.",
    ),
    (
        [a.Offer("groom", (CLIP,), 1, named=True), a.Free("groom", (at(12, 9),), CLIP), a.Say("which_time")],
        "Certainly: Full clip (with Raj, 2 hrs, from £55). We have space on Friday 12 March at 09:00. "
        "Would that suit you?",
    ),
    (
        a.Offer("groom", (BATH, STRIP), 2, named=True),
        "Certainly: Bath and brush (Tue-Sat, 45 min, £25) and Hand strip (with Ana, Tue-Sat, POA).",
    ),
    (
        a.Free("hut", (FRIDAY,), SKIFF, further=(KETCH,), until=MONDAY),
        "Skiff and Ketch are available from Friday 12 March to Monday 15 March.",
    ),
    (a.Doubted(Clarify("boat", "days", "invalid", "half day")), "I'm sorry, I can only book whole days."),
    (a.NotUnderstood(("the wotsit",)), "Sorry, I didn't follow “the wotsit”."),
    (
        a.Unavailable("groom", "taken", at(12, 10), BATH, "Ana"),
        "I'm sorry, Ana isn't free on Friday 12 March at 10:00.",
    ),
    (
        a.Unavailable("groom", "taken", at(12, 10), BATH),
        "I'm sorry, the Bath and brush is fully booked on Friday 12 March at 10:00.",
    ),
    (
        a.Unavailable("hut", "taken", FRIDAY, SKIFF),
        "I'm sorry, I can't offer Skiff from Friday 12 March, as it's already booked.",
    ),
    (
        a.Unavailable("boat", "too_few", FRIDAY, CANOE, left=1),
        "I'm sorry, I have only 1 left for Canoe on Friday 12 March.",
    ),
    (
        a.Unavailable("groom", "closed", at(15, 10), CLIP, days=(3, 4)),
        "I'm sorry, the Full clip isn't available on Monday 15 March. It's available Thursday and Friday.",
    ),
    (
        a.Unavailable("groom", "closed", MONDAY, days=(1, 2, 3, 4, 5)),
        "I'm sorry, we're closed on Monday 15 March. We're open Tuesday to Saturday.",
    ),
    (
        a.Unavailable("groom", "outside_hours", at(12, 19), hours=DAYTIME),
        "I'm sorry, I can't do 19:00 on Friday 12 March. That day we're open 09:00 to 17:00.",
    ),
    (
        a.Unavailable("groom", "outside_hours", at(12, 16), CLIP, hours=DAYTIME),
        "I'm sorry, starting at 16:00 wouldn't leave enough time on Friday 12 March. The hours for the Full clip that"
        " day are 09:00 to 17:00.",
    ),
    (a.Unavailable("groom", "past", at(10, 9)), "I'm sorry, that time has already passed."),
    (
        a.Unavailable("groom", "notice", at(10, 10, 15), limit=at(10, 11)),
        "I'm sorry, we need a little more notice than that. The earliest I can book is Wednesday 10 March at 11:00.",
    ),
    (
        a.Unavailable("hut", "horizon", date(2029, 1, 1), limit=at(31)),
        "I'm sorry, we aren't taking bookings that far ahead yet. I can book up to Wednesday 31 March.",
    ),
    (a.Unavailable("groom", "skipped", at(28, 1, 30)), "The clocks go forward that night, so there is no 01:30."),
    (a.Free("groom", (at(12, 9), at(12, 9, 45)), BATH, "Ana"), "Ana is free on Friday 12 March at 09:00 and 09:45."),
    (
        [a.Free("groom", (at(12, 9), at(12, 14), at(13, 9)), more=True), a.Say("which_time")],
        "These times are free, among others:\n"
        "- Friday 12 March: 09:00, 14:00\n"
        "- Saturday 13 March: 09:00\n"
        "Which would suit you?",
    ),
    (
        a.Free("groom", (at(12, 9), at(12, 11)), BATH, "Ana", nearest=True),
        "The nearest free times with Ana are 09:00 and 11:00 on Friday 12 March.",
    ),
    (
        a.Free("groom", (at(12, 16), at(13, 9)), BATH, nearest=True),
        "The nearest free times are:\n- Friday 12 March: 16:00\n- Saturday 13 March: 09:00",
    ),
    (a.Free("hut", (MONDAY,), SKIFF, nearest=True), "The nearest free start date is Monday 15 March."),
    (
        a.Free("groom", (at(12, 9),), BATH, "Ana", soonest=True),
        "The earliest I have for the Bath and brush with Ana is Friday 12 March at 09:00.",
    ),
    (
        a.Offer("hut", HUTS[1:], 2, free=True, within=(FRIDAY, MONDAY)),
        "These have dates available between Friday 12 March and Monday 15 March:\n"
        "- Ketch: orchard view, £72.50 a night\n- Yawl: harbour view, ensuite, £120 a night",
    ),
    (
        a.LeastLengths("hut", "nights", ((SKIFF, 3), (KETCH, 2))),
        "The minimum is 2 nights for Ketch, and 3 nights for Skiff.",
    ),
    (
        a.Unavailable("hut", "own_item", FRIDAY, SKIFF),
        "I'm sorry, Skiff on Friday 12 March would overlap with something else that you've just asked for.",
    ),
    (
        a.Unavailable("boat", "closed_within", MONDAY),
        "I'm sorry, we're closed on Monday 15 March. A booking can't run over that day, even if it starts before it.",
    ),
    (
        a.Unavailable("boat", "closed_at_end", MONDAY),
        "I'm sorry, we're closed on Monday 15 March. A booking can run over that day, but can't end on it.",
    ),
    (a.Free("hut", (FRIDAY, SATURDAY), SKIFF), "Skiff is available on Friday 12 March and Saturday 13 March."),
    (a.Free("boat", (FRIDAY,), KAYAK, left=4), "For Kayak, I have 4 left on Friday 12 March."),
    (
        a.NothingFree("groom", FRIDAY, MONDAY, CLIP, "Raj"),
        "I'm sorry, I have nothing free for the Full clip with Raj between Friday 12 March and Monday 15 March.",
    ),
    (a.NothingFree("hut"), "I'm sorry, I have nothing free at the moment."),
    (a.Hours(WEEK), "We're open Tuesday to Thursday, 09:00 to 17:00; Saturday, 09:00 to 12:00 and 13:00 to 16:00."),
    (a.Hours(WEEK, SATURDAY), "On Saturday 13 March we're open from 09:00 to 12:00 and 13:00 to 16:00."),
    (
        a.Hours(WEEK, MONDAY),
        "We're closed on Monday 15 March. We're open Tuesday to Thursday, 09:00 to 17:00; Saturday, 09:00 to "
        "12:00 and 13:00 to 16:00.",
    ),
    (a.Hours(WEEK, SATURDAY, closed=True), "We're closed on Saturday 13 March."),
    (a.Total((HIRE,)), "2 × Kayak (size M) from Friday 12 March to Saturday 13 March (2 days) comes to £120."),
    (
        a.Total((WASH, CUT)),
        "That starts from £80 in all: Bath and brush with Ana on Friday 12 March at 10:00 (£25); and Full clip "
        "with Raj on Friday 12 March at 10:00 (from £55).",
    ),
    (a.Total((RENT,)), "I'm afraid I don't have that information."),
    (
        a.Report("booked", replace(booked(CUT, "AAA111"), details={"table": "4", "ask for": "Raj"})),
        "You're booked: Full clip with Raj on Friday 12 March at 10:00, priced from £55. Your reference is "
        "AAA111. The table is 4. Ask for: Raj.",
    ),
    (
        [a.Report("booked", booked(WASH, "AAA111")), a.Report("booked", booked(HIRE, "BBB222"))],
        "You're booked: Bath and brush with Ana on Friday 12 March at 10:00 (£25); and 2 × Kayak (size M) from "
        "Friday 12 March to Saturday 13 March (2 days, £120), £145 in total. Your references are AAA111 and "
        "BBB222, in that order.",
    ),
    (
        a.Report("status", booked(STAY, "BBB222")),
        "Booking BBB222 is confirmed: Ketch for 1 person from Friday 12 March to Monday 15 March (3 nights), "
        "£217.50 in total.",
    ),
    (a.Report("cancelled", booked(STAY, "BBB222")), "Booking BBB222 is cancelled."),
    (
        a.Refuse("The tide is out."),
        "I'm sorry, that didn't go through: The tide is out. Would you like to try something else?",
    ),
    (a.Restarted(("AAA111", "BBB222")), "No problem, let's start again. Your bookings AAA111 and BBB222 still stand."),
    (
        [a.Answer("Park on the quay"), a.Say("anything_else")],
        "Park on the quay. Is there anything else I can help with?",
    ),
]
