name: Fellside Breaks
language: en
timezone: Europe/London
answers: answers.md
domains:
  cottage:
    description: Find a holiday cottage and book a stay
    synonyms: [stay, accommodation, cabin]
    source: cottages.csv
    label: name
    search:
      setting:
        synonyms: {lakeside: [lake, by the water], woodland: [woods, forest], village: [near a pub], farm: [farmland]}
      party_size: {type: integer, column: sleeps, match: at_least}
      dogs: {type: boolean, description: dogs are welcome}
      hot_tub: {type: boolean}
      max_price: {type: number, column: nightly price, match: at_most, description: pounds a night}
    tell: [nightly price, bedrooms, check-in time, address]
    describe: >-
      {{ name }} ({{ setting }}, sleeps {{ sleeps }}, {{ nightly_price }} a night
      {%- if dogs %}, dogs welcome{% endif %}{% if hot_tub %}, hot tub{% endif %})
    book:
      arrival: {type: date, ask: "What day will you arrive?"}
      nights: {type: integer, min: 2, max: 14}
      guests: {type: integer, min: 1, max: 10}
    diary:
      length: {slot: nights}
    total: {column: nightly price, per: [nights]}
  walk:
    description: Join a guided walk
    synonyms: [hike, ramble]
    source: walks.csv
    label: name
    search:
      difficulty:
        synonyms: {easy: [gentle, flat], hard: [tough, challenging, strenuous]}
      theme:
        synonyms: {wildlife: [birds, animals, nature], history: [ruins, historical], views: [scenery, summit]}
      starts_after: {type: time, column: starts, match: at_least}
    tell: [starts, duration, distance, price, meeting point]
    describe: "{{ name }} ({{ difficulty }}, {{ distance }}, starts at {{ starts }}, {{ price }} each)"
    book:
      date: {type: date}
      people: {type: integer, min: 1, max: 12}
    diary:
      capacity: 24
      takes: {slot: people}
      starts: {column: starts}
      length: {column: duration}
    total: {column: price, per: [people]}
