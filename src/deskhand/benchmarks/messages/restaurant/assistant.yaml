name: The Copper Ladle
date_order: mdy
domains:
  table:
    description: Book a table at the restaurant
    book:
      date: {type: date}
      time: {type: time}
      people: {type: integer, min: 1}
