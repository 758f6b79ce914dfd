name: The Copper Ladle
domains:
  table:
    description: Book a table at the restaurant
    book:
      customer_name: {}
      date: {type: date}
