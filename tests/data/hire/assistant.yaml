name: Kerb Hire
timezone: Europe/London
date_order: dmy
contact: [name, phone]
domains:
  tool:
    description: Hire equipment by the day
    source: tools.csv
    label: Item
    search:
      category: {column: Category}
    tell: [Price per day]
    book:
      date: {type: date}
      days: {type: integer, min: 1}
      quantity: {type: integer, min: 1, max: {column: Stock}}
    diary:
      capacity: {column: Stock}
      takes: {slot: quantity}
      length: {slot: days}
      days: Mon-Sat
      spans_closed: {column: Kept over}
    total: {column: Price per day, per: [days, quantity]}
