name: The Drovers
timezone: Europe/London
date_order: dmy
region: GB
contact: [name, phone]
domains:
  room:
    description: Find a room and book a stay
    source: rooms.csv
    label: Room
    search:
      type: {}
      dogs: {type: boolean}
      max_price: {type: number, match: at_most, column: Price}
      extras: {match: contains}
    tell: [Price, Sleeps, Floor]
    book:
      arrival: {type: date}
      nights: {type: integer, min: 1, max: 14}
      guests: {type: integer, min: 1}
  table:
    description: Book a table in the restaurant
    book:
      date: {type: date}
      time: {type: time}
      adults: {type: integer}
      children: {type: integer, required: false}
