name: Slip Lane Pottery
timezone: Europe/London
region: GB
contact: [name, phone]
answers: answers.md
domains:
  session:
    description: Book a session
    source: sessions.csv
    label: Session
    search:
      level: {}
    tell: [Day, Starts]
    book:
      date: {type: date}
      people: {type: integer, min: 1}
    diary:
      capacity: {column: Places}
      takes: {slot: people}
      starts: {column: Starts}
      length: 2 hours
      days: {column: Day}
