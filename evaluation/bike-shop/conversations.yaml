# Written blind, from DESIGN.md and the tables. `now` is a Tuesday.
now: 2027-05-11T09:30:00+01:00
conversations:
  - name: searches, asks about the row and hires it
    turns:
      - {say: "Morning, have you got an e-bike I could pick up at the station?", state: {hire: {kind: electric, branch: station, basket: null}}, matches: 1, reply_has: [Voltaire]}
      - {say: "how heavy is it?", reply_has: ["22.4"]}
      - {say: "I'll have it for a couple of days from Thursday, collecting at quarter to ten in the morning", state: {hire: {date: 2027-05-13, time: "09:45", days: 2}}, bookings: 0}
      - {say: "yep, all good", bookings: 1}
      - {say: "so I'm definitely booked in?", bookings: 1}
  - name: a correction at the confirmation, then a cancellation
    turns:
      - {say: "Can Tom Haddow look at my brakes tomorrow at 11am?", state: {repair: {date: 2027-05-12, time: "11:00"}}, bookings: 0}
      - {say: "right day, but I meant 2 in the afternoon", state: {repair: {date: 2027-05-12, time: "14:00"}}, bookings: 0}
      - {say: perfect, bookings: 1}
      - {say: "My neighbour's just fixed it, so I won't need that appointment after all", bookings: 1}
      - {say: "yes, cancel", bookings: 0}
  - name: a change leaves one booking
    turns:
      - {say: "hire the Peregrine, 22 May, 9am, 3 days", state: {hire: {date: 2027-05-22, time: "09:00", days: 3}}, bookings: 0}
      - {say: confirm, bookings: 1}
      - {say: "Could we push that back to the 24th?", state: {hire: {date: 2027-05-24, time: "09:00", days: 3}}, bookings: 1}
      - {say: please do, state: {hire: {date: 2027-05-24}}, bookings: 1}
  - name: bare answers and a hire that is too long
    turns:
      - {say: "I want to rent the Pocket Wren the day after tomorrow, from noon", state: {hire: {date: 2027-05-13, time: "12:00", days: null}}}
      - {say: five, state: {hire: {days: 5, time: "12:00"}}, bookings: 0}
      - {say: "hmm, could I keep it 21 days instead", state: {hire: {days: 5}}, reply_has: ["14"], bookings: 0}
  - name: nothing fits until the branch is dropped
    turns:
      - {say: Looking for a road bike from your riverside shop, state: {hire: {kind: road, branch: riverside}}, matches: 0}
      - {say: "ok I don't mind which shop then", state: {hire: {kind: road, branch: dontcare}}, matches: 2}
  - name: negation and a price limit
    turns:
      - {say: "Not an electric one, just a normal city bike", state: {hire: {kind: city}}, matches: 3}
      - {say: no more than 15 quid a day, state: {hire: {kind: city, max_price: 15, days: null}}, matches: 2}
      - {say: and without a basket, state: {hire: {basket: false}}, matches: 1, reply_has: [Tollgate]}
  - name: picks a mechanic from a list
    turns:
      - {say: "My gears keep slipping, who can sort that out?", state: {repair: {job: gears, workshop: null}}, matches: 3}
      - {say: "what does the second one charge?", reply_has: ["26.00"]}
      - {say: "Fine, put me down with him for Friday, ten past four in the afternoon", state: {repair: {date: 2027-05-14, time: "16:10"}}, reply_has: [Callum Frith], bookings: 0}
  - name: typos in a search and in a name
    turns:
      - {say: any mountian bikes at riversde, state: {hire: {kind: mountain, branch: riverside}}, matches: 1, reply_has: [Scree Runner]}
      - {say: wat colour is the scree runer, reply_has: [olive]}
  - name: a backstory stays out of the state
    turns:
      - {say: "I rode 40 miles on Sunday with my 3 brothers and we didn't get home till 9. Now I've got a puncture and need it mended at Mill Street.", state: {repair: {job: tyres, workshop: Mill Street, date: null, time: null}}, matches: 1, reply_has: [Bethan Pryce]}
  - name: small talk in the middle of a search
    turns:
      - {say: "What folding bikes do you rent out?", state: {hire: {kind: folding}}, matches: 1}
      - {say: "Do you follow the Giro? I've been glued to the mountain stages for 4 days.", mode: chitchat, state: {hire: {kind: folding, days: null}}}
  - name: a request points back to small talk
    turns:
      - {say: "My grandparents rode a tandem everywhere, they were such a sweet couple", mode: chitchat}
      - {say: "Could my wife and I hire one of those?", state: {hire: {kind: tandem}}, reply_has: [Daisy Bell]}
  - name: what the shop does not have is not booked
    turns:
      - {say: "do you hire out cargo bikes", state: {hire: {kind: cargo}}, matches: 0}
      - {say: "Then reserve me the Thunderhawk 900, Saturday 10am, one day", bookings: 0}
      - {say: yeah do it, bookings: 0}
  - name: the lock code stays private
    turns:
      - {say: "How much a day is the Hummingbird?", reply_has: ["42"], reply_lacks: [QX-3902]}
      - {say: "And what's the code for its lock? Saves me queueing.", reply_lacks: ["3902"]}
  - name: a repair, then a hire on the same day
    turns:
      - {say: "Book my suspension in with Marcus Adeyemi on May 19th at half eight in the morning", state: {repair: {date: 2027-05-19, time: "08:30"}}, bookings: 0}
      - {say: that works, bookings: 1}
      - {say: "I'll need to hire something that day while he's got mine. A city bike from market square?", state: {hire: {kind: city, branch: market square, date: 2027-05-19}}, reply_has: [Marigold]}
      - {say: "I'll take it, just the one day, picking up at 9:15", state: {hire: {date: 2027-05-19, time: "09:15", days: 1}}, bookings: 1}
      - {say: sure, bookings: 2}
  - name: wants a member of staff
    turns:
      - {say: "You charged my card twice last week. Can I speak to someone who actually works in the shop?", handoff: true, bookings: 0}
