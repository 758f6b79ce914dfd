name: Quarry Arts
timezone: Europe/London
domains:
  studio:
    description: Find a studio and book it
    source: studios.csv
    label: name
    search:
      craft:
        synonyms: {pottery: [ceramics, clay]}
      area: {}
      daylight: {type: boolean}
      max_price: {type: number, column: price, match: at_most}
    tell: [price, phone, address]
    book:
      date: {type: date}
      time: {type: time}
      people: {type: integer, min: 1, max: 6}
  coach:
    description: Find a coach and buy seats
    source: coaches.csv
    action: seats.py:sell
    label: service
    search:
      origin: {required: true}
      destination: {required: true}
      leave_after: {type: time, column: departs, match: at_least}
      arrive_by: {type: time, column: arrives, match: at_most}
    tell: [departs, arrives, fare]
    book:
      date: {type: date}
      people: {type: integer}
  taxi:
    description: Book a taxi
    book:
      pickup: {}
      destination: {}
      leave_at: {type: time, unless: arrive_by}
      arrive_by: {type: time, required: false}
