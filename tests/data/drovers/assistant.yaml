name: The Drovers
timezone: Europe/London
contact: [name, email]
domains:
  room:
    description: Find a room and book a stay
    source: rooms.csv
    label: room
    search:
      kind: {}
      outlook: {}
      pets: {type: boolean}
      max_price: {type: number, column: nightly, match: at_most}
      extras: {match: contains}
    tell: [sleeps, nightly, about]
    book:
      arrival: {type: date}
      nights: {type: integer, min: {column: fewest nights}, max: 14}
      guests: {type: integer, min: 1, max: {column: sleeps}}
    diary:
      length: {slot: nights}
    total: {column: nightly, per: [nights]}
