name: The Mill Bistro
timezone: Europe/London
region: GB
contact: [name, phone]
domains:
  table:
    description: Book a table for lunch or dinner
    source: tables.csv
    label: name
    choose: true
    tell: [seats, deposit]
    book:
      date: {type: date}
      time: {type: time}
      people: {type: integer, min: 1, max: {column: seats}}
    diary: {length: 2 hours, hours: Tue-Sun 12-22, closed: 19 March}
    total: {column: deposit}
