name: Fellbeck campsite
language: en
timezone: Europe/London
domains:
  pitch:
    description: Find a camping pitch and reserve it
    source: pitches.csv
    label: name
    search:
      kind:
        description: what the pitch is for
        synonyms: {motorhome: [campervan, RV]}
      setting: {}
      electric: {type: boolean, description: has an electric hook-up}
      max_price: {type: number, column: nightly_price, match: at_most, description: the most to pay per night in pounds}
    tell: [nightly_price, surface, nearest_showers]
    book:
      date: {type: date, description: day of arrival}
      nights: {type: integer, min: 1, max: 14}
      people: {type: integer, min: 1, max: 6}
  activity:
    description: Find a guided activity and book places on it
    source: activities.csv
    label: name
    search:
      sport: {}
      level:
        synonyms: {beginner: [easy, novice], advanced: [expert]}
      start_after: {type: time, column: starts, match: at_least}
      finish_by: {type: time, column: ends, match: at_most}
    tell: [starts, ends, fee, meeting_point]
    book:
      date: {type: date}
      people: {type: integer, min: 1, max: 10}
