name: Brackley & Dunn Hire
language: en
timezone: Europe/London
domains:
  tool:
    description: Find a machine or power tool and hire it
    source: tools.csv
    label: model
    search:
      kind:
        synonyms:
          pressure washer: [jet wash, power washer]
          plate compactor: [wacker plate]
          breaker: [jackhammer]
      power:
        synonyms: {battery: [cordless], mains: [corded, plug-in]}
      depot: {}
      suits: {match: contains, description: surfaces it can be used on}
      budget: {type: number, column: day_rate, match: at_most, description: highest daily rate in pounds}
    tell: [power, depot, day_rate, deposit, weight]
    book:
      date: {type: date, description: first day of the hire}
      pickup: {type: time, description: collection time}
      days: {type: integer, min: 1, max: 14, ask: "How many days do you need it for?"}
  skip:
    description: Choose a skip and have it delivered
    source: skips.csv
    label: name
    search:
      waste:
        required: true
        synonyms: {rubble: [hardcore, bricks], garden: [green waste]}
      min_size: {type: integer, column: yards, match: at_least, min: 1, max: 40, description: cubic yards}
      lockable: {type: boolean, description: has a lid that locks}
    tell: [yards, price, footprint]
    book:
      date: {type: date, description: delivery day}
      address: {description: house number and street to deliver to}
