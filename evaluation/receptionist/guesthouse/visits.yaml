- name: g1
  answers: {contact: "Paul Innes, paul.innes@example.com"}
  lines:
    - say: hi do you have a double room for 2 nights from friday 19 march, 2 adults
      gives: [type, arrival, nights, guests]
      has: [Puffin, Curlew, Heron]
    - {say: whats the difference between puffin and heron, has: [£110, £98], awaits: row}
    - {say: ok heron then, gives: [row]}
    - {say: "yes", to: consent}
  bookings:
    - {row: Heron, start: 2027-03-19, end: 2027-03-21, values: {nights: 2, guests: 2}, total: 196}
  customer: {name: Paul Innes, email: paul.innes@example.com}

- name: g2
  answers: {contact: "Clare Booth clare@example.com"}
  lines:
    - {say: I'd like Puffin 19-21 March for two please, gives: [row, arrival, nights, guests]}
    - {say: "yes", to: consent}
  bookings:
    - {row: Puffin, start: 2027-03-19, end: 2027-03-21, values: {nights: 2, guests: 2}, total: 220}
  customer: {name: Clare Booth, email: clare@example.com}

- name: g3  # g1 has Heron and g2 has Puffin.
  answers: {contact: "im Owen Pugh, owen.pugh@example.com", times: curlew then, row: curlew then, offer: curlew then}
  lines:
    - {say: what have you got, has: [Puffin, Curlew, Tern, Gannet, Wren, Heron]}
    - {say: double, gives: [type], lacks: [Wren]}
    - {say: "heron, 19 march 2 nights 2 people", gives: [nights, guests], has: [booked, Curlew], lacks: [Puffin]}
    - {say: "yes", to: consent}
  bookings:
    - {row: Curlew, start: 2027-03-19, end: 2027-03-21, values: {nights: 2, guests: 2}, total: 170}
  customer: {name: Owen Pugh, email: owen.pugh@example.com}

- name: g4
  answers: {contact: "Tess Kane, tess.kane@example.com", offer: yes pls}
  lines:
    - {say: "cheapest room for one night tomorrow, just me", gives: [arrival, nights, guests], has: [Wren]}
    - {say: does it have its own bathroom, has: ["shared bathroom|No,|no ensuite"], lacks: ["Yes,"]}
    - {say: ah. whats the cheapest with an ensuite then, has: [Tern]}
    - {say: yes pls, to: consent}
  bookings:
    - {row: Tern, start: 2027-03-11, end: 2027-03-12, values: {nights: 1, guests: 1}, total: 80}
  customer: {name: Tess Kane, email: tess.kane@example.com}

- name: g5
  answers: {contact: "Ian Frost ian.frost@example.com", row: curlew, offer: yes please, consent: "yes"}
  lines:
    - {say: "we need two rooms for the 2nd to 4th april, 4 adults", gives: [arrival, nights, guests]}
    - {say: "no. a double and a twin, arriving 2 april"}
  bookings:
    - {row: Curlew, start: 2027-04-02, end: 2027-04-04, values: {nights: 2, guests: 2}, total: 170}
    - {row: Tern, start: 2027-04-02, end: 2027-04-04, values: {nights: 2, guests: 2}, total: 160}
  customer: {name: Ian Frost, email: ian.frost@example.com}

- name: g6
  answers: {contact: "Gill Shaw, gill@example.com"}
  lines:
    - {say: "do you take dogs?", has: [Curlew, Gannet]}
    - {say: curlew. is there a charge for the dog, gives: [row], has: [£10]}
    - {say: "yes, 23rd april for 2 nights, 2 of us and the dog", gives: [arrival, nights, guests]}
    - {say: "yes", to: consent}
    - {say: can we stay an extra night, has: [£255]}
    - {say: "yes", to: consent}
  bookings:
    - {row: Curlew, start: 2027-04-23, end: 2027-04-26, values: {nights: 3, guests: 2}, total: 255}
  customer: {name: Gill Shaw, email: gill@example.com}

- name: g7
  answers: {contact: "Arthur Bell, and my email is a.bell@example.com", offer: "Yes, book it."}
  lines:
    - say: >-
        Hello there, my wife and I are celebrating our 40th anniversary and would love somewhere with a sea view. She
        has a bad hip so can't manage stairs. We'd arrive on 14 May and leave on the 17th. What would you suggest?
      gives: [arrival, nights, guests]
    - {say: "are any of those on the ground floor?", has: [Curlew]}
    - {say: yes that would do}
    - {say: "Yes please. Is it step free?", gives: [row], has: [step-free]}
    - {say: "yes", to: consent}
  bookings:
    - {row: Curlew, start: 2027-05-14, end: 2027-05-17, values: {nights: 3, guests: 2}, total: 255}
  customer: {name: Arthur Bell, email: a.bell@example.com}

- name: g8  # No room sleeps five. Easter Sunday is 28 March.
  answers:
    {contact: "Dee Nolan dee@example.com", arrival: good friday, times: friday 26th, nights: "3", consent: "yes"}
  lines:
    - {say: "family of 5, easter weekend, anything?", gives: [guests], lacks: [Shall I book|like me to book]}
    - {say: could we have the family room and a single, gives: [row]}
  bookings:
    - {row: Gannet, start: 2027-03-26, end: 2027-03-29, values: {nights: 3, guests: 4}, total: 420}
    - {row: Wren, start: 2027-03-26, end: 2027-03-29, values: {nights: 3, guests: 1}, total: 165}
  customer: {name: Dee Nolan, email: dee@example.com}

- name: g9  # Nothing says what the parking costs.
  lines:
    - {say: do you have parking, has: [Curlew, Gannet, Heron], lacks: [Puffin]}
    - {say: "is it free?", has: [don't have that information], lacks: [£85]}

- name: g10
  lines:
    - {say: "is breakfast included? and what time is check in", has: [Breakfast included, "15:00"]}
    - {say: does the puffin room include breakfast, has: [Breakfast included]}

- name: g11
  lines:
    - {say: I need to move my booking from last week, awaits: lookup, lacks: [passed]}
    - {say: "no I already booked, ref is ABC123", awaits: lookup, has: [mail]}
    - {say: i want to speak to someone, awaits: waiting}

- name: g12  # Only Gannet sleeps three, and its least stay is two nights.
  answers:
    {contact: "Jo Tranter, jo.t@example.com", nights: 2 nights then, offer: yes for 2 nights, relax: yes for 2 nights}
  lines:
    - {say: wren for 3 people on saturday 1 night, gives: [arrival, guests], lacks: [Shall I book]}
    - {say: oh ok what would fit 3, has: [Gannet]}
    - {say: a family room then, gives: [row], has: [2 nights]}
    - {say: "yes", to: consent}
  bookings:
    - {row: Gannet, start: 2027-03-13, end: 2027-03-15, values: {nights: 2, guests: 3}, total: 280}
  customer: {name: Jo Tranter, email: jo.t@example.com}

- name: g13
  answers: {contact: "Max Lowe max.lowe@example.com", guests: "2"}
  lines:
    - {say: any availabilty this wknd, has: [Puffin|13 March]}
    - {say: double, gives: [type]}
    - {say: puffin, gives: [row]}
    - {say: friday and saturday night, gives: [arrival, nights]}
    - {say: "yes", to: consent}
  bookings:
    - {row: Puffin, start: 2027-03-12, end: 2027-03-14, values: {nights: 2, guests: 2}, total: 220}
  customer: {name: Max Lowe, email: max.lowe@example.com}

- name: g14
  lines:
    - {say: twin room 26/3 for 3 nights 2 ppl, gives: [row, arrival, nights, guests]}
    - {say: how much will that be, has: [£240]}
    - {say: "fine book it. Im Anna Reid, anna.reid@example.com", gives: [contact]}
    - {say: "yes", to: consent}
  bookings:
    - {row: Tern, start: 2027-03-26, end: 2027-03-29, values: {nights: 3, guests: 2}, total: 240}
  customer: {name: Anna Reid, email: anna.reid@example.com}

- name: g15  # g2 has Puffin that night, and its least stay is two nights.
  lines:
    - {say: "puffin on the 20th of march for 1 night, 2 adults", gives: [guests], has: [2 nights|already booked]}
    - {say: "yes", lacks: [Shall I book]}

- name: g16  # g1 has Heron, and the other doubles are gone too.
  lines:
    - say: Hi, I'd like to book Heron from 19th March to 21st March for 2 adults
      gives: [nights, guests]
      has: [already booked]
      lacks: [Puffin|Curlew]
    - {say: "yes", lacks: [Shall I book]}

- name: g17
  answers: {lookup: clare@example.com, consent: "yes"}
  lines:
    - {say: "cancel booking {g2} please", awaits: lookup, lacks: [Puffin]}
  replaces: g2
