replies:
  greeting: <greeting> {{ name }}
  services: <services> {{ services }}
  how_can_i_help: <how_can_i_help>
  anything_else: <anything_else>
  thanks: <thanks>
  goodbye: <goodbye>
  small_talk: <small_talk> {{ asked }}
  not_understood: <not_understood>
  empty: <empty>
  too_long: <too_long> {{ limit }}
  unavailable: <unavailable>
  handoff: <handoff>
  handed_back: <handed_back>
  choice_yes: <choice_yes>
  choice_no: <choice_no>
  with_staff: <with_staff>
  page_message: <page_message>
  page_send: <page_send>
  page_new: <page_new>
  page_staff: <page_staff>
  page_failed: <page_failed>
  page_retry: <page_retry>
  restarted: <restarted> {{ references }}
  ask: <ask> {{ slot }}
  ask_boolean: <ask_boolean> {{ slot }}
  ask_number: <ask_number> {{ slot }}
  ask_date: <ask_date>
  ask_weekday: <ask_weekday>
  ask_time: <ask_time>
  ask_at_least: <ask_at_least> {{ slot }}
  ask_at_most: <ask_at_most> {{ slot }}
  ask_earliest: <ask_earliest>
  ask_latest: <ask_latest>
  options: <options> {{ more }} {{ options }}
  matches: <matches> {{ count }}
  row: <row> {{ details }} {{ label }}
  offer_one: <offer_one> {{ named }} {{ row }}
  offer_several: <offer_several> {{ count }} {{ rows }}
  which_one: <which_one>
  no_more: <no_more>
  unbeaten: <unbeaten>
  unsuited: <unsuited> {{ label }}
  shall_i_book: <shall_i_book>
  cannot_book: <cannot_book>
  tell: <tell> {{ facts }} {{ label }}
  fact: <fact> {{ column }} {{ value }}
  fact_boolean: <fact_boolean> {{ column }} {{ value }}
  fact_missing: <fact_missing> {{ column }}
  cannot_tell: <cannot_tell> {{ columns }}
  unknown_name: <unknown_name> {{ label }}
  nothing_fits: <nothing_fits> {{ filters }}
  relax: <relax> {{ count }} {{ options }} {{ slot }}
  try_again: <try_again>
  service: <service> {{ service }}
  booking: <booking> {{ details }} {{ row }}
  confirm_book: <confirm_book> {{ booking }} {{ references }}
  confirm_change: <confirm_change> {{ booking }} {{ reference }}
  confirm_cancel: <confirm_cancel> {{ booking }} {{ reference }}
  booked: <booked> {{ booking }} {{ reference }}
  changed: <changed> {{ booking }} {{ reference }}
  details: <details> {{ facts }}
  cancelled: <cancelled> {{ reference }}
  refused: <refused> {{ reason }}
  failed: <failed>
  declined: <declined>
  kept: <kept> {{ reference }}
  noted: <noted>
  one_at_a_time: <one_at_a_time>
  what_to_change: <what_to_change>
  status: <status> {{ booking }} {{ reference }}
  no_booking: <no_booking>
  which_booking: <which_booking> {{ bookings }}
  too_low: <too_low> {{ limit }} {{ slot }}
  too_high: <too_high> {{ limit }} {{ slot }}
  past: <past> {{ slot }}
  invalid: <invalid> {{ options }} {{ said }} {{ slot }}
  ambiguous: <ambiguous> {{ options }} {{ said }}
  phrase: <phrase> {{ column }} {{ value }}
  phrase_boolean: <phrase_boolean> {{ column }} {{ value }}
  phrase_date: <phrase_date> {{ value }}
  phrase_weekday: <phrase_weekday> {{ value }}
  phrase_time: <phrase_time> {{ value }}
  phrase_at_least: <phrase_at_least> {{ column }} {{ value }}
  phrase_at_most: <phrase_at_most> {{ column }} {{ value }}
  phrase_earliest: <phrase_earliest> {{ column }} {{ value }}
  phrase_latest: <phrase_latest> {{ column }} {{ value }}
  phrase_excluded: <phrase_excluded> {{ value }}
date_format: '''<date format>'' d MMMM'
roles:
  people:
    cues:
    - people
    - persons?
    - guests?
    - adults?
    - of us
    - passengers?
    - ppl
    - pax
    - party of
    - group of
    - tickets?
    - seats?
    - places
    - kids?
    - child(ren)?
    ask: <ask people>
    phrase: for {{ value }} {{ 'person' if value == '1' else 'people' }}
  tickets:
    cues:
    - people
    - persons?
    - adults?
    - of us
    - tickets?
    - seats?
    - places?
    - spots?
    - spaces?
    ask: How many {{ slot }} do you need?
    phrase: for {{ value }} {{ 'person' if value == '1' else 'people' }}
  capacity:
    cues:
    - people
    - persons?
    - guests?
    - of us
    - how (many|big|large)
    - sleeps?
    - holds?
    - fits?
    - seats?
    ask: How many people is it for?
    phrase: for up to {{ value }}
    fact: there's room for {{ value }}
  nights:
    cues:
    - nights?
    - days?
    ask: How many nights will you stay?
    phrase: for {{ value }} {{ 'night' if value == '1' else 'nights' }}
  days:
    cues:
    - days?
    ask: For how many days?
    phrase: for {{ value }} {{ 'day' if value == '1' else 'days' }}
  duration:
    cues:
    - how long
    - hours?
    - hrs?
    - minutes?
    - mins?
    - (travel|journey) time
    - duration
    ask: How long would you like it for?
  price:
    cues:
    - how (much|expensive|pricey)
    - prices?
    - costs?
    - charges?
    - fees?
    - fares?
    - rates?
    - budget
    - pay
    - spend
    - pounds?
    - quid
    - dollars?
    - bucks
    - euros?
    - '[£$€]'
    ask: What price range do you have in mind?
    phrase: '{{ value if not value.replace(''.'', '''').isdigit() else column ~ '' '' ~ value }}'
  phone:
    cues:
    - (tele)?phone
    - (?<!reference )(?<!confirmation )(?<!booking )(?<!train )number(?! of)
    - call (them|him|her)
    - ring
    - contact
    ask: What's the best number to reach you on?
    fact: the {{ 'phone number' if column == 'phone' else column }} is {{ value }}
  email:
    cues:
    - e-?mail
    ask: What's your email address?
  postcode:
    cues:
    - post(al)? ?code
    - zip
  address:
    cues:
    - add?ress?
    - where('s| is| are| exactly| do (we|i))
    - located
    - directions
    - (what|which) (floor|building|street)
    - how do (i|we) (get there|find)
  origin:
    cues:
    - from
    - leav(e|es|ing)
    - depart(s|ing|ure)?
    - out of
    - pick(ed|ing|s)? ?(me |us )?up
    - (collect|fetch) (me|us)
    ask: Where will you be leaving from?
    phrase: from {{ value }}
  destination:
    cues:
    - to
    - into
    - arriv(e|es|ing)( at| in)?
    - reach(es|ing)?
    - destination
    - for
    - drop(ped)? (me |us )?off
    ask: Where would you like to go?
    phrase: to {{ value }}
  departs:
    cues:
    - leav(e|es|ing)
    - depart(s|ing|ure)?
    - start(s|ing)?
    - begins?
    - sets? off
    - pick (me |us )?up
    phrase: '{{ ''starting'' if ''start'' in column or ''begin'' in column else ''leaving'' }} at {{ value }}'
    fact: it {{ 'starts' if 'start' in column or 'begin' in column else 'leaves' }} at {{ value }}
  arrives:
    cues:
    - arriv(e|es|ing|al)
    - (gets?|be) (me |us )?(in|there|to)
    - reach(es)?
    - end(s|ing)?
    - finish(es|ed|ing)?
    - (over|done|back)(?= (by|before))
    phrase: '{{ ''arriving'' if ''arriv'' in column else ''ending'' }} at {{ value }}'
    fact: it {{ 'arrives' if 'arriv' in column else 'ends' }} at {{ value }}
  opening:
    cues:
    - open(s|ing)?
    - clos(e|es|ing)
    fact: the opening hours are {{ value }}
  area:
    cues:
    - area
    - location
    - anywhere
    - wherever
    - where
    - (part|side|end) of (the )?(town|city|site|park|campus|building)
    - side of town
    - neighbou?rhood
    - whereabouts
    ask: Which {{ slot }} would you prefer?
    phrase: '{{ value }}'
  food:
    cues:
    - food
    - cuisine
    ask: What kind of food would you like?
    phrase: '{{ value }}'
  stars:
    cues:
    - stars?
    - rating
    - rated
    ask: How many stars would you like?
    phrase: '{{ value }}-star'
    fact: it has {{ value }} stars
  rating:
    cues:
    - rating
    - rated
    - reviews?
  kind:
    cues:
    - type
    - kind
    - sort
    phrase: '{{ value }}'
  customer:
    cues:
    - name
    ask: What name shall I put it under?
    phrase: in the name of {{ value }}
  called:
    cues:
    - name
    - called
    - named
nouns:
  people: <makers>
cues:
  'yes':
  - zibble
  'no':
  - nurk
  hesitation:
  - unheard hesitation
  book:
  - unheard book
  change:
  - unheard change
  another:
  - unheard another
  addition:
  - unheard addition
  cancel:
  - skrump
  restart:
  - flumph
  human:
  - duty wombat
  person:
  - unheard person
  status:
  - unheard status
  reference:
  - unheard reference
  own_booking:
  - unheard own_booking
  order:
  - unheard order
  more:
  - unheard more
  list:
  - unheard list
  choice:
  - unheard choice
  choose:
  - unheard choose
  details:
  - unheard details
  cheapest:
  - unheard cheapest
  dearest:
  - unheard dearest
  earliest:
  - unheard earliest
  latest:
  - unheard latest
  hello:
  - unheard hello
  help:
  - unheard help
  wh_question:
  - unheard wh_question
  personal:
  - unheard personal
  availability:
  - unheard availability
  which:
  - unheard which
  subject:
  - unheard subject
  common_part:
  - unheard common_part
  answer_lead:
  - unheard answer_lead
  a_address:
  - unheard a_address
  a_customer:
  - unheard a_customer
  a_called:
  - unheard a_called
  a_phone:
  - unheard a_phone
  a_email:
  - unheard a_email
  a_postcode:
  - unheard a_postcode
  named_fact:
  - unheard named_fact
  how_many_things:
  - unheard how_many_things
  between_places:
  - unheard between_places
  until:
  - unheard until
  week:
  - unheard week
  day:
  - unheard day
  hour:
  - unheard hour
  minute:
  - unheard minute
  shift_later:
  - unheard shift_later
  shift_earlier:
  - unheard shift_earlier
  fortnight:
  - unheard fortnight
  per:
  - unheard per
  plus_before:
  - unheard plus_before
  plus_after:
  - unheard plus_after
  minus_before:
  - unheard minus_before
  minus_after:
  - unheard minus_after
  thanks:
  - unheard thanks
  bye:
  - unheard bye
  enough:
  - unheard enough
  present:
  - unheard present
  request:
  - unheard request
  appeal:
  - unheard appeal
  question:
  - unheard question
  about_row:
  - unheard about_row
  past:
  - unheard past
  past_form:
  - unheard past_form
  place_lead:
  - unheard place_lead
  ongoing:
  - unheard ongoing
  refer:
  - unheard refer
  alike:
  - unheard alike
  demonstrative:
  - unheard demonstrative
  pointer:
  - unheard pointer
  same:
  - unheard same
  same_day:
  - unheard same_day
  same_time:
  - unheard same_time
  in_time:
  - unheard in_time
  same_group:
  - unheard same_group
  or:
  - unheard or
  party_member:
  - unheard party_member
  about_name:
  - unheard about_name
  nearby:
  - unheard nearby
  count_before:
  - unheard count_before
  next_day:
  - unheard next_day
  no_preference:
  - unheard no_preference
  not_needed:
  - unheard not_needed
  any:
  - unheard any
  not_before:
  - unheard not_before
  disbelief:
  - unheard disbelief
  not_after:
  - unheard not_after
  at_least:
  - unheard at_least
  at_most:
  - unheard at_most
  am:
  - unheard am
  pm:
  - unheard pm
  midday:
  - unheard midday
  time_span:
  - unheard time_span
  when:
  - unheard when
  asks_place:
  - unheard asks_place
  booked:
  - unheard booked
  lacking:
  - unheard lacking
  claim:
  - unheard claim
synonyms:
- - weaving
  - plaiting
fillers: erm
samples:
  find: '{domain} wanted, {values} please'
  enquire: Do you have any {values} {domain}?
  ask_it: and could I get the {column}?
  take: I'll have that one
  book: Can you book {label} {values}?
  ask: what's the {column} of {label}?
  no_preference: I don't mind about the {slot}
  correct: yes, but {values}
  small_talk: We spent 2 weeks painting the kitchen and I'm worn out. How was your Monday?
  story: My sister turned 40 on Sunday and 12 of us threw her a party! Anyway, we need some {values} {domain}
  'yes': Sounds good, go on
  'no': no, not now
  cancel: we can't come any more, call it off
  unknown: do they sell gift cards?
  date: tomorrow
  time: 6.15pm
  weekday: Thursday
  small_talk_reply: That sounds exhausting, but how satisfying to have it done!
  news: My car broke down twice this week. Anyway, could you sort something out for Tuesday?
  news_reply: Oh no, what a trying week that must have been.
  hobby: I've been learning the guitar lately and I love it
  bare: hello, I need help with my {domain} plans
  from: from {value}
  to: to {value}
  with: with {value}
  number: '{value} {slot}'
  equals: at {value}
  at_least: after {value}
  at_most: by {value}
