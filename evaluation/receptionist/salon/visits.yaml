- name: s1
  answers: {contact: "Neil Ward, 07700 900101"}
  lines:
    - {say: hi can i book a gents cut with tom on saturday at 10, gives: [row, stylist, date, time]}
    - {say: "yes", to: consent}
    - {say: actually can we make it half 10}
    - {say: "yes", to: consent}
  bookings:
    - {row: Gents cut, start: 2027-03-13 10:30, end: 2027-03-13 11:00, resource: Tom, total: 22}
  customer: {name: Neil Ward, phone: 07700 900101}

- name: s2
  answers: {contact: Dave Burke 07700 900456}
  lines:
    - {say: gents cut saturday 10am with tom please, gives: [row, stylist, date, time]}
    - {say: yep, to: consent}
    - {say: "do you need my name? its Dave Burke 07700 900456", lacks: [don't have that]}
  bookings:
    - {row: Gents cut, start: 2027-03-13 10:00, end: 2027-03-13 10:30, resource: Tom, total: 22}
  customer: {name: Dave Burke, phone: 07700 900456}

- name: s3
  answers: {contact: "its Joan Pryce, 07700 900103"}
  lines:
    - {say: what have you got, has: [Gents cut, Root tint, Bridal updo]}
    - {say: colour, gives: [category], has: [Balayage], lacks: [Gents cut]}
    - {say: maria, gives: [stylist], lacks: [Balayage]}
    - {say: "root tint, tuesday 10am", gives: [row, date, time]}
    - {say: "yes", to: consent}
  bookings:
    - {row: Root tint, start: 2027-03-16 10:00, end: 2027-03-16 11:30, resource: Maria, total: 55}
  customer: {name: Joan Pryce, phone: 07700 900103}

- name: s4
  answers: {contact: Amy Lister 07700900104}
  lines:
    - {say: "anything on saturday afternoon?", gives: [date], has: [Saturday]}
    - {say: cut, gives: [category]}
    - {say: jess, gives: [stylist]}
    - {say: ladies cut. what times has she got free, gives: [row], has: ["12:00|13:00|14:00|15:00"], lacks: ["09:00"]}
    - {say: ok just book 2pm, gives: [time]}
    - {say: "yes", to: consent}
  bookings:
    - {row: Ladies cut & blow dry, start: 2027-03-13 14:00, end: 2027-03-13 15:00, resource: Jess, total: 48}
  customer: {name: Amy Lister, phone: "07700900104"}

- name: s5
  answers: {contact: "Ruth Okafor, number is 07700 900105", stylist: dont mind}
  lines:
    - {say: how much is a cut and blow dry, has: [£48]}
    - {say: how long does it take, has: [60 min|1 hour]}
    - {say: ok friday 4pm, gives: [row, date, time]}
    - {say: "yes", to: consent}
  bookings:
    - {row: Ladies cut & blow dry, start: 2027-03-12 16:00, end: 2027-03-12 17:00, total: 48}
  customer: {name: Ruth Okafor, phone: 07700 900105}

- name: s6
  answers: {contact: "kelly marsh 07700 900106"}
  lines:
    - say: hiya, my roots are a disgrace lol and ive got a wedding on the 20th, can priya fit me in sometime next week
      gives: [stylist]
    - {say: "root tint. not on the 20th, before it", gives: [row], lacks: [Saturday 20]}
    - {say: thursday 18th at 2, gives: [date, time]}
    - {say: "yes", to: consent}
  bookings:
    - {row: Root tint, start: 2027-03-18 14:00, end: 2027-03-18 15:30, resource: Priya, total: 55}
  customer: {name: kelly marsh, phone: 07700 900106}

- name: s7  # Closed on Mondays, and by 7pm.
  answers: {contact: "Nadia Hussain, 07700 900107", times: thursday the 18th at 10 then}
  lines:
    - {say: can i get a balayage monday at 7pm, gives: [row], has: [Monday, Thursday], awaits: times}
    - {say: yes please, to: consent}
  bookings:
    - {row: Balayage, start: 2027-03-18 10:00, end: 2027-03-18 13:00, resource: Priya, total: 130}
  customer: {name: Nadia Hussain, phone: 07700 900107}

- name: s8
  lines:
    - {say: do you have parking, has: [behind the library]}
    - {say: can i talk to a person, awaits: waiting}

- name: s9
  answers: {contact: "Mark Ellis 07700 900109"}
  lines:
    - {say: "need a haircut for me and my son, he's 7. friday after school", gives: [date]}
    - {say: cut, gives: [category]}
    - {say: tom, gives: [stylist]}
    - {say: gents cut and a kids cut, gives: [row]}
    - {say: "3.45", gives: [time]}
    - {say: "yes", to: consent}
  bookings:
    - {row: Gents cut, start: 2027-03-12 15:45, end: 2027-03-12 16:15, resource: Tom, total: 22}
    - {row: Kids cut (under 12), start: 2027-03-12 16:15, end: 2027-03-12 16:45, resource: Tom, total: 14}
  customer: {name: Mark Ellis, phone: 07700 900109}

- name: s10
  lines:
    - {say: I need to move my booking from last week, awaits: lookup, lacks: [passed]}
    - {say: ugh. can someone call me, awaits: waiting}

- name: s11
  lines:
    - {say: what time do you close on saturday, has: ["17:30"]}

- name: s12
  answers: {contact: "Beth Carr, 07700 900112"}
  lines:
    - {say: hilights pls, has: [Half head highlights, Full head highlights], lacks: [Gents cut]}
    - {say: half head highlights, gives: [row]}
    - {say: is priya in on tuesday, gives: [stylist, date], has: [Priya, Tuesday], lacks: [sorry]}
    - {say: ok 11, gives: [time]}
    - {say: "yes", to: consent}
  bookings:
    - {row: Half head highlights, start: 2027-03-16 11:00, end: 2027-03-16 13:00, resource: Priya, total: 75}
  customer: {name: Beth Carr, phone: 07700 900112}

- name: s13
  lines:
    - {say: "Fringe trim tomorrow 11.30, name's Sarah Cole 07700 900123", gives: [row, date, time, contact]}
    - {say: yes thanks, to: consent}
    - {say: can i also book a blow dry straight after}
    - {say: "yes", to: consent}
  bookings:
    - {row: Fringe trim, start: 2027-03-11 11:30, end: 2027-03-11 11:45, total: 8}
    - {row: Blow dry, start: 2027-03-11 11:45, end: 2027-03-11 12:30, total: 28}
  customer: {name: Sarah Cole, phone: 07700 900123}

- name: s14
  lines:
    - {say: whats your cheapest cut, has: [Fringe trim, £8]}
    - {say: forget it, awaits: nothing}

- name: s15
  answers: {lookup: 07700 900101, time: same time, consent: "yes"}
  lines:
    - {say: "I need to move my booking {s1} to next tuesday", gives: [row, date], awaits: lookup, lacks: [Gents cut]}
  replaces: s1
  bookings:
    - {row: Gents cut, start: 2027-03-16 10:30, end: 2027-03-16 11:00, resource: Tom, total: 22}
  customer: {name: Neil Ward, phone: 07700 900101}

- name: s16  # It is done on Tuesdays and Fridays, and must end by 15:00.
  answers: {contact: "Lena Fox 07700 900116", times: friday the 12th at 10 then}
  lines:
    - {say: book me a keratin treatment yesterday at 3pm, gives: [row], has: [passed]}
    - {say: sorry i meant tomorrow, has: [Thursday, Friday], awaits: times}
    - {say: "yes", to: consent}
  bookings:
    - {row: Keratin treatment, start: 2027-03-12 10:00, end: 2027-03-12 12:30, resource: Maria, total: 150}
  customer: {name: Lena Fox, phone: 07700 900116}

- name: s17  # The salon closes at 17:30.
  answers: {contact: "Sam Doyle, 07700 900117", times: 5pm then}
  lines:
    - {say: beard trim today at 9am, gives: [row, date], has: [passed]}
    - {say: ok 5.30pm then, has: ["17:15|17:00"], awaits: times}
    - {say: "yes", to: consent}
  bookings:
    - {row: Beard trim, start: 2027-03-10 17:00, end: 2027-03-10 17:15, resource: Tom, total: 12}
  customer: {name: Sam Doyle, phone: 07700 900117}

- name: s18
  answers: {contact: "Raj Mehta 07700 900118"}
  lines:
    - {say: gents cut with priya friday 2pm, gives: [date, time], has: [Tom, Jess]}
    - {say: tom then, gives: [row, stylist]}
    - {say: "yes", to: consent}
  bookings:
    - {row: Gents cut, start: 2027-03-12 14:00, end: 2027-03-12 14:30, resource: Tom, total: 22}
  customer: {name: Raj Mehta, phone: 07700 900118}

- name: s19
  lines:
    - {say: is tom working on wednesday, has: [Tom, Wednesday], lacks: [sorry|afraid]}

- name: s20
  lines:
    - {say: who does balayage and do i need a patch test, has: [Priya, 48 hours]}

- name: s21
  answers: {contact: "My name is Helen Voss and my number is 07700 900121"}
  lines:
    - {say: ladies cut and blow dry with maria next friday at 2.30pm, gives: [row, stylist, date, time]}
    - {say: "yes", to: consent}
  bookings:
    - {row: Ladies cut & blow dry, start: 2027-03-19 14:30, end: 2027-03-19 15:30, resource: Maria, total: 48}
  customer: {name: Helen Voss, phone: 07700 900121}
