name: Crank and Kettle Cycles
language: en
timezone: Europe/London
domains:
  hire:
    description: Find a bike and hire it
    source: bikes.csv
    label: model
    search:
      kind:
        synonyms: {electric: [e-bike, ebike], mountain: [MTB], road: [racer]}
      branch: {description: where the bike is collected}
      basket: {type: boolean, description: has a basket}
      max_price: {type: number, column: day_rate, match: at_most, description: the most to pay per day in pounds}
    tell: [day_rate, weight, colour]
    book:
      date: {type: date, description: the first day of the hire}
      time: {type: time, description: the collection time}
      days: {type: integer, min: 1, max: 14, description: how many days the hire lasts}
  repair:
    description: Find a mechanic and book a repair appointment
    source: mechanics.csv
    label: mechanic
    search:
      job:
        required: true
        description: the part that needs work
        synonyms: {tyres: [puncture, flat tyre], gears: [derailleur]}
      workshop: {}
    tell: [fee, phone]
    book:
      date: {type: date}
      time: {type: time}
