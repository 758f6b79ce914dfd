now: 2027-03-10T10:00:00
conversations:
  - name: books only after a yes
    turns:
      - {say: "Book Kiln Room on Friday at 2pm for 3 people", state: {studio: {people: 3, date: 2027-03-12, craft: null}}, mode: task, bookings: 0}
      - {say: yes please, bookings: 1, reply_has: [kiln room, "nonesuch|12"], reply_lacks: ZX81}
  - name: has a clock of its own
    now: 2027-06-01T09:00:00
    turns:
      - {say: "Book Loom Loft for tomorrow", state: {studio: {date: 2027-06-02}}, matches: 1}
  - name: hands off
    turns:
      - {say: "I want to speak to a human", handoff: true}
  - {name: wrong state, turns: [{say: "I need a weaving studio", state: {studio: {craft: pottery}}}]}
  - {name: wrong unset, turns: [{say: "I need a weaving studio", state: {studio: {craft: null}}}]}
  - {name: wrong mode, turns: [{say: "I need a weaving studio", mode: chitchat}]}
  - {name: wrong matches, turns: [{say: "I need a weaving studio", matches: 2}]}
  - {name: wrong bookings, turns: [{say: "I need a weaving studio", bookings: 1}]}
  - {name: wrong handoff, turns: [{say: "I need a weaving studio", handoff: true}]}
  - {name: wrong reply_has, turns: [{say: "I need a weaving studio", reply_has: Ink Cellar}]}
  - {name: wrong reply_lacks, turns: [{say: "I need a weaving studio", reply_lacks: Loom Loft}]}
