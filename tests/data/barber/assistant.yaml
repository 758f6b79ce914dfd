name: Fade Street
timezone: Europe/London
region: GB
contact: [name, phone]
answers: answers.md
domains:
  service:
    description: Book a barber
    source: services.csv
    label: service
    search:
      kind: {}
      barber: {match: contains}
    tell: [length, price, notes]
    book:
      date: {type: date}
      time: {type: time}
    diary:
      resource: {column: barber}
      length: {column: length}
      days: Tue-Sat
      hours: 09:00-17:00
      closed: [2027-03-26]
      step: 30 min
      cancel_notice: 24 hours
    total: {column: price}
