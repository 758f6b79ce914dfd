name: The Saltmarsh Hotel
timezone: Europe/London
date_order: dmy
domains:
  room:
    description: Find a room and book a stay
    source: rooms.csv
    label: Room
    search: {type: {}}
    tell: [Price]
    book:
      arrival: {type: date}
      nights: {type: integer, min: 1, max: 30}
      guests: {type: integer, min: 1, max: 20}
