name: Cellar Practice Rooms
timezone: Europe/London
region: GB
contact: [name, phone]
domains:
  room:
    description: Book a room by the hour
    source: rooms.csv
    label: name
    search:
      use: {}
    tell: [price per hour, weekend price]
    book:
      date: {type: date}
      time: {type: time}
      hours: {type: integer, min: {column: least hours}, max: 8}
    diary: {length: {slot: hours}, hours: Mon-Sun 10-23, step: 60 min}
    total:
      column: price per hour
      per: [hours]
      rates: [{column: weekend price, days: Sat-Sun}]
