# The five domains of MultiWOZ, as an ordinary assistant. MULTIWOZ_DB is the folder that holds restaurant_db.json.
name: Cambridge visitor desk
language: en
timezone: Europe/London
domains:
  restaurant:
    description: Find a restaurant and book a table
    synonyms: [eat, dine]
    source: ${MULTIWOZ_DB}/restaurant_db.json
    label: name
    search:
      food: {}
      area: {}
      pricerange: {}
    tell: [address, phone, postcode]
    describe: "{{ name | title }} ({{ pricerange }} {{ food }} food, in the {{ area }})"
    book:
      day: {type: weekday}
      time: {type: time}
      people: {type: integer, min: 1}
  hotel:
    description: Find and book a place to stay
    synonyms: [stay, guesthouse, guest house, lodging, accommodation, room]
    source: ${MULTIWOZ_DB}/hotel_db.json
    label: name
    search:
      type:
        synonyms: {guesthouse: [b&b]}
      area: {}
      pricerange: {}
      stars: {type: integer}
      parking: {type: boolean}
      internet: {type: boolean}
    tell: [address, phone, postcode]
    describe: >-
      {{ name | title }} ({{ pricerange }} {{ stars }}-star {{ type }} in the {{ area }}
      {%- if parking %}, free parking{% endif %}{% if internet %}, free wifi{% endif %})
    book:
      day: {type: weekday, ask: "What day will you arrive?"}
      stay: {type: integer, min: 1, description: nights}
      people: {type: integer, min: 1}
  attraction:
    description: Find places to visit
    synonyms: [places to go, things to do, sightseeing]
    source: ${MULTIWOZ_DB}/attraction_db.json
    label: name
    search:
      type:
        synonyms: {swimmingpool: [pool, swim, swimming], nightclub: [club], boat: [boating, punting], mutliple sports: [sports]}
      area: {}
    tell: [address, phone, postcode, entrance fee, openhours]
    describe: "{{ name | title }} ({{ type }}, in the {{ area }})"
  train:
    description: Find a train and buy tickets
    source: ${MULTIWOZ_DB}/train_db.json
    label: trainID
    search:
      departure:
        required: true
        synonyms: &stations {london kings cross: [kings cross], london liverpool street: [liverpool street], birmingham new street: [birmingham], stansted airport: [stansted]}
      destination: {required: true, synonyms: *stations}
      day: {type: weekday, required: true}
      leaveAt: {type: time, match: at_least}
      arriveBy: {type: time, match: at_most}
    tell: [leaveAt, arriveBy, duration, price]
    describe: "{{ trainID }} ({{ day }} {{ leaveAt }} from {{ departure | title }}, {{ arriveBy }} at {{ destination | title }})"
    book:
      people: {type: integer, min: 1}
  taxi:
    description: Book a taxi
    synonyms: [cab]
    action: taxi.py:dispatch
    book:
      departure: {}
      destination: {}
      leaveAt: {type: time, unless: arriveBy, ask: "When would you like to leave, or to arrive?"}
      arriveBy: {type: time, required: false}
