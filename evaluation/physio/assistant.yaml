name: Alder Physio reception
language: en
timezone: Europe/London
domains:
  appointment:
    description: Find a physiotherapist and book an appointment
    source: clinicians.csv
    label: clinician
    search:
      specialty:
        synonyms:
          back and neck: [spine, spinal, sciatica]
          post-surgery: [post-op, after an operation]
          neurological: [neuro, stroke]
      clinic: {description: which of our branches}
      language: {column: languages, match: contains, description: a language the physio speaks}
      home_visits: {type: boolean, description: can come to the patient's home}
      max_fee: {type: number, column: fee, match: at_most, description: most the patient will pay in pounds}
    tell: [specialty, clinic, languages, fee, phone]
    book:
      date: {type: date}
      time: {type: time}
      visit:
        values: [assessment, follow-up]
        synonyms: {assessment: [first visit, new patient], follow-up: [review, returning patient]}
        ask: Is this a first assessment or a follow-up?
  class:
    description: Find a weekly exercise class and reserve places on it
    source: classes.csv
    label: title
    search:
      activity:
        synonyms: {hydrotherapy: [pool, aqua], strength: [weights]}
      level:
        synonyms: {beginner: [easy, novice]}
      day: {type: weekday}
      starts_after: {type: time, column: starts, match: at_least}
    tell: [day, starts, price, instructor, bring]
    book:
      places: {type: integer, min: 1, max: 4, description: how many people are coming}
