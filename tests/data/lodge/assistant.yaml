name: Fell Lodge
timezone: Europe/London
date_order: dmy
region: GB
contact: [name, phone]
resources:
  Ivo: {days: Wed-Sat, hours: 12:00-17:00}
domains:
  treatment:
    description: Book a treatment in the spa
    source: treatments.csv
    label: Treatment
    search:
      therapist: {match: contains}
    tell: [Duration, Price]
    book:
      date: {type: date}
      time: {type: time}
    diary:
      resource: {column: Therapist}
      length: {column: Duration}
      hours: Tue-Sat 9:00-17:00
      step: 15 min
    total: {column: Price}
  cabin:
    description: Book a stay in a cabin
    source: cabins.csv
    label: Cabin
    tell: [Sleeps, Price]
    book:
      arrival: {type: date}
      nights: {type: integer, min: 1, max: 14}
      guests: {type: integer, min: 1, max: {column: Sleeps}}
    diary:
      length: {slot: nights}
    total: {column: Price, per: [nights]}
  boat:
    description: Hire a boat
    source: boats.csv
    label: Boat
    search:
      size: {column: Sizes, match: contains}
    tell: [Rate]
    book:
      date: {type: date}
      days: {type: integer, min: 1, max: 7}
      quantity: {type: integer, min: 1}
    diary:
      capacity: {column: Stock}
      takes: {slot: quantity}
      length: {slot: days}
    total: {column: Rate, per: [days, quantity]}
