name: Quay Yard
timezone: Europe/London
contact: [name, phone]
domains:
  groom:
    description: Book a dog groom
    source: grooms.csv
    label: Groom
    search:
      who: {column: Who, match: contains}
      days: {column: Days, match: contains}
    tell: [Takes, Price, Notes]
    book:
      date: {type: date}
      time: {type: time}
    diary:
      resource: {column: Who}
      length: {column: Takes}
      days: {column: Days}
      hours: 9:00-17:00
    total: {column: Price}
  hut:
    description: Stay in a hut
    source: huts.csv
    label: Hut
    search:
      view: {column: View}
      ensuite: {type: boolean, column: Ensuite}
      pets: {type: boolean, column: "Pets allowed?"}
      facilities: {column: Facilities, match: contains}
      budget: {type: number, column: Price per night, match: at_most}
    tell: [Sleeps, Price per night, Bedrooms, Description]
    book:
      arrival: {type: date}
      nights: {type: integer}
      guests: {type: integer, max: {column: Sleeps}}
    diary:
      length: {slot: nights}
    total: {column: Price per night, per: [nights]}
  boat:
    description: Hire a boat
    source: boats.csv
    label: Boat
    search:
      size: {column: Sizes, match: contains}
      launch: {column: Launches from}
    tell: [Day rate]
    book:
      date: {type: date}
      days: {type: integer}
      quantity: {type: integer}
    diary:
      capacity: {column: Stock}
      takes: {slot: quantity}
      length: {slot: days}
    total: {column: Day rate, per: [days, quantity]}
  locker:
    description: Rent a locker
    source: lockers.csv
    label: Locker
    search:
      fits: {column: What fits in?}
      damp: {type: boolean, column: Can it get damp}
    tell: [Depth (cm), Ref no. 2]
    book:
      date: {type: date}
