name: Millrace Clinic
timezone: Europe/London
date_order: dmy
region: GB
contact: [name, phone]
answers: answers.md
resources:  # When each person works, within the clinic's hours.
  Anika: {days: Mon-Fri}
  Callum: {days: "Tue, Thu-Sat", busy: callum.ics}
  Wen: {hours: "Mon, Wed 12:00-19:00; Sat 9:00-13:00"}
domains:
  treatment:
    description: Book physiotherapy, massage or foot care
    synonyms: [appointment, session]
    source: treatments.csv
    label: Treatment
    search:
      category:
        synonyms: {Physiotherapy: [physio], Foot care: [podiatry, chiropody, feet]}
      therapist: {match: contains}
    tell: [Duration, Price, Saturday price, Description]  # "Room cost" is named nowhere, so it stays private.
    book:
      date: {type: date}
      time: {type: time}
    diary:
      resource: {column: Therapist}
      length: {column: Duration}
      hours: Mon-Fri 8:00-19:00; Sat 9:00-13:00
      closed: [25 December, 26 December, 1 January]
      step: 15 min
      gap: 15 min
      notice: 2 hours
      horizon: 12 weeks
      cancel_notice: 24 hours
    total:
      column: Price
      rates: [{column: Saturday price, days: Sat}]
  class:
    description: Join an exercise class
    source: classes.csv
    label: Class
    search:
      level: {}
    tell: [Days, Starts, Duration, Price, Description]
    book:
      date: {type: date}
      people: {type: integer, min: 1, max: 4}
    diary:
      capacity: {column: Places}
      takes: {slot: people}
      days: {column: Days}
      starts: {column: Starts}
      length: {column: Duration}
      closed: [25 December, 26 December, 1 January]
      horizon: 6 weeks
    total: {column: Price, per: [people]}
