name: Weir Boats
timezone: Europe/London
domains:
  boat:
    description: Hire a boat
    source: boats.csv
    label: boat
    search:
      kind: {}
      size: {column: sizes, match: contains}
    tell: [daily]
    book:
      date: {type: date}
      days: {type: integer, min: 1, max: 7}
      quantity: {type: integer, min: 1}
    diary:
      capacity: {column: stock}
      takes: {slot: quantity}
      length: {slot: days}
    total: {column: daily, per: [days, quantity]}
  trip:
    description: Join a river trip
    source: trips.csv
    label: trip
    search:
      group: {type: integer, column: seats, match: at_least}
    tell: [jetty]
    book:
      date: {type: date}
      people: {type: integer, min: 1}
