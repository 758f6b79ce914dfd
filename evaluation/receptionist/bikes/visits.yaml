# A hire is of whole days, so nobody is asked for a time.
- name: b1
  answers: {contact: "Chris Hale 07700 900201", days: "1"}
  lines:
    - {say: hi want to hire 2 electric bikes saturday, gives: [type, date, quantity], has: [Cube, Raleigh]}
    - {say: the raleigh, gives: [row]}
    - {say: how much is that altogether, to: consent, has: [£90]}
    - {say: "yes", to: consent}
  bookings:
    - {row: Raleigh Motus, start: 2027-03-13, end: 2027-03-14, values: {days: 1, quantity: 2}, total: 90}
  customer: {name: Chris Hale, phone: 07700 900201}

- name: b2
  lines:
    - {say: what have you got, has: [Trek FX2, Dawes Duet, Burley Bee]}
    - {say: electric, gives: [type], has: [Cube, Raleigh], lacks: [Trek]}
    - {say: whats the range on the cube reaction, has: [50 miles], lacks: [60 miles]}

- name: b3
  answers: {contact: "Liam Orr, 07700 900203"}
  lines:
    - {say: how much is a mountain bike for the day, has: [£30]}
    - {say: "and for half a day?", has: [£20], lacks: [sorry]}
    - {say: "ok 1 day then. saturday 9am, 1 bike", gives: [row, date, days, quantity]}
    - {say: "yes", to: consent}
  bookings:
    - {row: Specialized Rockhopper, start: 2027-03-13, end: 2027-03-14, values: {days: 1, quantity: 1}, total: 30}
  customer: {name: Liam Orr, phone: 07700 900203}

- name: b4
  answers: {contact: "its Fay Dunn on 07700 900204", quantity: just the one, offer: yes please}
  lines:
    - {say: tandem sunday 10am for the day, gives: [row, date, days]}
    - {say: "yes", to: consent}
  bookings:
    - {row: Dawes Duet, start: 2027-03-14, end: 2027-03-15, values: {days: 1, quantity: 1}, total: 45}
  customer: {name: Fay Dunn, phone: 07700 900204}

- name: b5  # b4 has the only one.
  lines:
    - {say: can i get the tandem on sunday at 10, has: [booked, Saturday|Monday]}

- name: b6
  lines:
    - {say: cheapest bike, has: [Frog 55]}
    - {say: no for an adult, has: [Trek FX2]}

- name: b7  # Half days cannot be booked here, so the customer takes a whole one.
  answers: {contact: "Una Price 07700 900207", days: "1", offer: yes please, consent: "yes"}
  lines:
    - {say: "2 adults and a 7 year old, we want to do the canal towpath tomorrow morning, half day", gives: [date]}
    - {say: 2 hybrids and a kids bike, gives: [row, quantity]}
  bookings:
    - {row: Trek FX2, start: 2027-03-11, end: 2027-03-12, values: {days: 1, quantity: 2}, total: 44}
    - {row: Frog 55, start: 2027-03-11, end: 2027-03-12, values: {days: 1, quantity: 1}, total: 12}
  customer: {name: Una Price, phone: 07700 900207}

- name: b8
  lines:
    - {say: do helmets come with it, has: [helmet], lacks: [don't have that]}

- name: b9  # There are two.
  lines:
    - {say: "need 6 cube ebikes for a stag do on 20 march, 9am, 1 day", gives: [date, days], has: [Cube, only 2]}
    - {say: "yes", lacks: [6 × Cube]}

- name: b10
  answers: {contact: "Ben Achebe 07700 900210", quantity: "1"}
  lines:
    - {say: im 6ft2 do you have a road bike that fits, has: [Giant Contend]}
    - {say: do you have it in XL, has: ["M, L|M or L|M and L"], lacks: ["Yes,"]}
    - {say: L is fine, gives: [size]}
    - {say: "yes please, saturday 8.30 for 1 day", gives: [row, date, days]}
    - {say: "yes", to: consent}
  bookings:
    - {row: Giant Contend, start: 2027-03-13, end: 2027-03-14, values: {days: 1, quantity: 1, size: L}, total: 35}
  customer: {name: Ben Achebe, phone: 07700 900210}

- name: b11  # No hours are written down.
  lines:
    - {say: what time do you open, has: [don't have that information], awaits: person}

- name: b12
  lines:
    - {say: "need to cancel my bike for saturday, name is Patel", awaits: lookup, has: [reference]}

- name: b13
  answers: {contact: "Zoe Kerr, 07700 900213", quantity: "1", offer: yes please}
  lines:
    - {say: "hybrid, medium, friday to sunday", gives: [row, size, date, days]}
    - {say: "yes", to: consent}
  bookings:
    - {row: Trek FX2, start: 2027-03-12, end: 2027-03-15, values: {days: 3, quantity: 1, size: M}, total: 66}
  customer: {name: Zoe Kerr, phone: 07700 900213}

- name: b14
  answers: {contact: "Tim Rowe 07700 900214"}
  lines:
    - {say: Trek FX2 x3 on 17 april at 9.30 for 2 days, gives: [row, date, days, quantity]}
    - {say: "yes", to: consent, has: [17 April, £132]}
    - {say: actually cancel that sorry}
    - {say: "yes", to: consent, has: [cancelled]}

- name: b15
  answers: {contact: "Eve Sandhu, 07700 900215"}
  lines:
    - {say: is there a deposit on the tandem, has: [£100]}
    - {say: "great, 27 march 9am 1 day 1 bike", gives: [row, date, days, quantity]}
    - {say: "yes", to: consent}
  bookings:
    - {row: Dawes Duet, start: 2027-03-27, end: 2027-03-28, values: {days: 1, quantity: 1}, total: 45}
  customer: {name: Eve Sandhu, phone: 07700 900215}
