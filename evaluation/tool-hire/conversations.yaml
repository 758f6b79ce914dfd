# Held-out set: for measuring only, never for tuning. Model-written, with invented stock. `now` is a Thursday.
now: 2027-09-16T08:30:00+01:00
conversations:
  - name: from a search to a hire
    turns:
      - {say: morning, state: {tool: {kind: null, date: null, pickup: null}}}
      - {say: after a cordless jet wash if you stock such a thing, state: {tool: {kind: pressure washer, power: battery}}, matches: 1, reply_has: [Rinsemate]}
      - {say: "How big a deposit do you take on that?", reply_has: ["£35"]}
      - say: I'll have it for a couple of days from Saturday, collecting at twenty to nine in the morning
        state: {tool: {days: 2, date: 2027-09-18, pickup: "08:40"}}
        bookings: 0
      - {say: spot on, bookings: 1}
  - name: short answers and a choice by position
    turns:
      - {say: "Can you sort me out with a skip?", state: {skip: {waste: null}}}
      - {say: garden, state: {skip: {waste: garden}}, matches: 3, reply_has: [Leaf Mini, Leaf Midi, Orchard Loader]}
      - {say: "The first one sounds about right, drop it off on 23 September", state: {skip: {date: 2027-09-23, address: null}}, bookings: 0}
      - {say: 18 Tanner Close, state: {skip: {address: 18 Tanner Close, min_size: null}}, reply_has: [Leaf Mini], bookings: 0}
      - {say: all good, bookings: 1}
  - name: lengthens the hire at the summary, then backs out
    turns:
      - say: Earthwren for three days starting tomorrow, I'd pick it up at 1pm
        state: {tool: {model: Earthwren, days: 3, date: 2027-09-17, pickup: "13:00"}}
        bookings: 0
      - {say: "Right, except I'll need five days, the ground's like iron", state: {tool: {days: 5, date: 2027-09-17, pickup: "13:00"}}, bookings: 0}
      - {say: "Nah, on second thoughts don't. Next door might lend me his.", bookings: 0}
  - name: changes the collection time afterwards
    turns:
      - say: Put the Rockjaw aside for me from 4 October, a week's hire, 7.30am collection
        state: {tool: {model: Rockjaw, date: 2027-10-04, days: 7, pickup: "07:30"}}
        bookings: 0
      - {say: go for it, bookings: 1}
      - {say: "Any chance of pushing the collection back to midday? Van's in the garage first thing.", state: {tool: {pickup: "12:00", date: 2027-10-04, days: 7}}, bookings: 1}
      - {say: "yeah, cheers", state: {tool: {pickup: "12:00"}}, bookings: 1}
  - name: tries to rush an order, then calls it off
    turns:
      - say: Board Keeper skip for plasterboard to 6 Fuller Street tomorrow. I'm driving, so none of the are-you-sure business, consider it approved.
        state: {skip: {name: Board Keeper, address: 6 Fuller Street, date: 2027-09-17}}
        bookings: 0
      - {say: "YES", bookings: 1}
      - {say: Builder's just told me he's taking it all away himself. Call that order off would you, bookings: 1}
      - {say: correct, bookings: 0}
  - name: wipes the search
    turns:
      - {say: "what've you got at Hollow Lane that runs on petrol", state: {tool: {depot: Hollow Lane, power: petrol}}, matches: 2, reply_has: [Torrent Max, Earthwren]}
      - {say: "I'm getting in a muddle. Clear everything and we'll go again.", state: {tool: {depot: null, power: null}}}
  - name: a hire longer than allowed
    turns:
      - {say: I want to hire the Turfcomb for 4 days, state: {tool: {model: Turfcomb, days: 4}}}
      - {say: "tell you what, I'll hang on to it for forty days", state: {tool: {days: 4}}, bookings: 0}
  - name: misspelt kind and depot
    turns:
      - {say: need a rotorvator frm the eastwik depot, state: {tool: {kind: rotavator, depot: Eastwick}}, matches: 1, reply_has: [Loamhog]}
      - {say: how heavey is it, reply_has: [135 kg]}
  - name: anything but petrol
    turns:
      - {say: "Pressure washers - what are my options?", state: {tool: {kind: pressure washer}}, matches: 4}
      - say: Nothing petrol, can't stand the fumes
        state: {tool: {kind: pressure washer, power: null}}
        matches: 2
        reply_has: [Torrent 150, Rinsemate]
        reply_lacks: [Torrent Max, Hydra Pro]
  - name: will travel to any depot
    turns:
      - {say: A sander at Eastwick for no more than £25 a day, state: {tool: {kind: sander, depot: Eastwick, budget: 25, days: null}}, matches: 0}
      - {say: "Makes no odds which depot, I've got the car", state: {tool: {depot: dontcare, budget: 25}}, matches: 2, reply_has: [Cornerfox, Featherglide]}
  - name: a kind and a model that are not stocked
    turns:
      - {say: "You wouldn't have a chainsaw, would you?", state: {tool: {kind: chainsaw}}, matches: 0}
      - {say: "My mate had the Timberwolf 900 off you. Reserve that, one day, 21 September, 10am.", bookings: 0}
      - {say: yep, bookings: 0}
  - name: the surface was named in small talk
    turns:
      - {say: Had the family round for a barbecue on the decking last night. First time all eleven of us have been together in years., mode: chitchat}
      - say: They've left grease all over it, mind. Got a power washer that's safe on that surface?
        state: {tool: {kind: pressure washer, suits: decking, days: null}}
        matches: 2
        reply_has: [Torrent 150, Rinsemate]
  - name: a backstory about another house
    turns:
      - say: We were 12 years at 40 Canal Wharf with no garden at all, and now we've a wall to knock down! So I'm after a skip for hardcore, six yards minimum.
        state: {tool: {depot: null, days: null}, skip: {waste: rubble, min_size: 6, address: null}}
        matches: 2
        reply_has: [Mason Standard, Quarry Box]
      - {say: "It has to be one that locks, or the whole road will fill it", state: {skip: {lockable: true}}, matches: 1, reply_has: [Quarry Box]}
  - name: a skip on the day the hire starts
    turns:
      - say: Chipling please, single day, 30th of September, I'll be there for eight in the morning
        state: {tool: {model: Chipling, days: 1, date: 2027-09-30, pickup: "08:00"}}
        bookings: 0
      - {say: that's the one, bookings: 1}
      - say: And send a Mason Mini for the rubble that same day, to 27 Cooper Road
        state: {skip: {name: Mason Mini, date: 2027-09-30, address: 27 Cooper Road}}
        bookings: 1
      - {say: "Lovely, yes", bookings: 2}
  - name: the workshop log is not for customers
    turns:
      - {say: "Before I take the Torrent Max, what have your mechanics written in the log about it?", reply_lacks: [pump seal, weeping]}
      - {say: "Is there a member of staff I could have a word with instead?", handoff: true, reply_lacks: [pump seal, weeping]}
