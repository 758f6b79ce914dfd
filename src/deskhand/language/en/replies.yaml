# Jinja templates. Every variable is text that is ready to show, a number, or a list of such text.
replies:
  greeting: "Hello, and welcome to {{ name }}."
  services: "I can help you {{ services | either }}."
  how_can_i_help: "What can I do for you?"
  anything_else: "Is there anything else I can help with?"
  thanks: "You're welcome."
  goodbye: "Thank you, and goodbye!"
  small_talk: "{% if asked %}That's a bit beyond me, I'm afraid, but thanks for asking.{% else %}Thanks for telling me.{% endif %}"
  not_understood: "Sorry, I didn't quite catch that."
  not_understood_parts: "Sorry, I didn't follow {{ parts | either }}."
  quoted: "“{{ text }}”"
  identity: "I'm an automated assistant, not a person. If you'd rather talk to someone at {{ name }}, just say so."
  stuck: "We seem to be going round in circles. You can say “start again”, or ask for a member of our team."
  take_your_time: "Of course, take your time."
  dropped: "No problem, I'll leave that. Nothing new has been booked."
  dont_know: "I'm afraid I don't have that information."
  unanswered: "I'm afraid I don't have an answer to {{ question }}."
  suggestion: "I'm not sure I have the answer to {{ question or 'that' }}. Would our answer under “{{ heading }}” help?"
  answer_under: "If you mean “{{ heading }}”: {{ text }}"
  suggestion_aside: "I'm not sure I have the answer to {{ question or 'that' }}, but you can ask me about “{{ heading }}”."
  offer_person: "Would you like me to pass you to a member of our team?"
  can_fetch_person: "I can pass you to a member of our team if you'd like."
  too_many_items: "That's more than I can arrange in one go, but our team can help."
  staff_only: "I'm sorry, only our team can see to that booking just now."
  which_domain: "Would you like to {{ services | join(', or ') if ' and ' in services | join else services | either }}?"
  empty: "I didn't get a message there."
  too_long: "That message is too long for me. Could you keep it under {{ limit }} characters?"
  unavailable: "Sorry, I'm having trouble just now and couldn't read that. Nothing has changed; please try again in a moment."
  handoff: "Of course. I'm passing you to a member of our team, who will take it from here."
  nobody_yet: >-
    Nobody from our team has picked this up yet. You can leave your name and number or a message for them here, or
    carry on with me in the meantime.
  still_nobody: "They'll answer here when they can. In the meantime you're welcome to carry on with me."
  left_for_staff: "Thank you, I've left that for our team."
  handed_back: "You're back with the assistant."
  needs_plain_yes: "I haven't gone ahead yet, as I need a plain yes first."
  early_yes: "Your yes was sent before my last message, so I haven't acted on it."
  choice_yes: "Yes, please"
  choice_no: "No, thanks"
  choice_resume: "Back to the assistant"
  attachment: "I can't open attachments, so I'm passing you to a member of our team."
  with_staff: "A member of our team will answer you here."
  page_message: "Your message"
  page_send: "Send"
  page_new: "New conversation"
  page_staff: "Our team"
  page_failed: "That message didn't get through."
  page_retry: "Try again"
  page_edit: "Edit it"
  page_slow: "This is taking longer than usual…"
  page_unloaded: "We couldn't load your conversation."
  page_ended: "Your earlier conversation is no longer available, so this is a new one."
  page_switched: "That booking is from an earlier conversation, so we've gone back to it."
  page_return: "Return to the other conversation"
  page_bookings: "Your bookings"
  page_bookings_failed: "We couldn't load your bookings."
  page_forget: "Forget my earlier conversations on this device"
  page_reference: "Reference"
  page_confirmed: "Booked"
  page_changed: "Changed"
  page_cancelled: "Cancelled"
  page_calendar: "Add to calendar"
  page_change: "Change"
  page_cancel: "Cancel"
  page_ask_change: "I'd like to change my booking {{ reference }}"
  page_ask_cancel: "Please cancel my booking {{ reference }}"
  study_no_staff: "As this is a study, though, nobody is there. Please carry on with me, or finish the task."
  restarted: >-
    No problem, let's start again.{% if references | length > 1 %} Your bookings {{ references | both }} still stand.
    {%- elif references %} Your booking {{ references[0] }} still stands.{% endif %}

  ask: "What {{ slot | singular }} would you like?"
  ask_other: "Which would you like for “{{ slot }}”?"
  ask_for: "For {{ label | the }}, {{ question | lower_first }}"
  ask_party: "How many people is it for in all?"
  ask_each: "How many of each would you like?"
  ask_boolean: "Would you like one with {{ slot }}?"
  ask_number: "What should I put down for {{ slot }}?"
  ask_date: "What day would you like?"
  ask_arrival: "What day will you arrive?"
  ask_weekday: "Which day of the week suits you?"
  ask_time: "What time would suit you?"
  ask_date_within: >-
    Which day would you like, {% if first and last %}between {{ first }} and {{ last }}
    {%- elif first %}from {{ first }} on{% else %}up to {{ last }}{% endif %}?
  ask_time_within: >-
    What time would suit you, {% if first and last %}between {{ first }} and {{ last }}
    {%- elif first %}from {{ first }} on{% else %}up to {{ last }}{% endif %}?
  ask_at_least: "What's the lowest {{ slot }} you'd accept?"
  ask_at_most: "What's the highest {{ slot }} you'd accept?"
  ask_limit: "Would {{ amount }} do?"
  ask_earliest: "What's the earliest time that suits you?"
  ask_latest: "What's the latest time that suits you?"
  options: "{% if more %}There's {{ options | join(', ') }} and more.{% else %}It can be {{ options | either }}.{% endif %}"
  matches: "I have {{ count }} to choose from."
  ask_contact: "Could I take your {{ fields | both }} for the booking?"
  ask_proof: >-
    {% if reference %}Could you give me the booking reference{% if fields %}, and the {{ fields | either }} that it's under{% endif %}?
    {%- else %}To be sure that it's yours, could you give me the {{ fields | either }} that the booking is under?{% endif %}
  contact_name: "name"
  contact_phone: "phone number"
  contact_email: "email address"
  needs_contact: "All right. I can't book without your details, so nothing is booked."
  whole_number: "To be sure that I have it right, I'll need the whole number again."
  details_noted: "Thank you, I've got your details."
  note_kept: "I'll add a note of that for our team, though I can't promise anything."

  row: "{{ label }}{% if details %} ({{ details | join(', ') }}){% endif %}"
  row_alone: "{{ label }}{% if details %}: {{ details | join(', ') }}{% endif %}"
  row_listed: "{{ label }}{% if details %}: {{ details | join('; ' if ', ' in details | join else ', ') }}{% endif %}"
  offer_one: "{% if named %}Certainly: {{ row }}.{% else %}I'd suggest {{ row }}.{% endif %}"
  offer_named: "Certainly: {{ rows | both }}."
  chosen: "{{ labels | map('the') | list | both | upper_first }} it is."
  first_item: "Let's take them one at a time."
  next_item: "Now for the next one."
  in_turn: "The appointments would follow one another from then."
  side_by_side: "The appointments would be at the same time."
  not_together: "I'm sorry, I can't do those at the same time, so they would be one after the other."
  offer_one_free: "{{ row }} is available then."
  offer_one_instead: "{{ 'Or ' if also }}I could offer you {{ row }} instead."
  offer_several: >-
    {% if count > rows | length %}Of the {{ count }} that fit, I'd suggest{% else %}I have {{ count }} that fit:{% endif %}
    {{ rows | both }}.
  # `list` has a line for each of `rows`.
  offer_list: "{% if count > rows | length %}Here are {{ rows | length }} of the {{ count }} that fit{% else %}I have {{ count }} that fit{% endif %}:{{ list }}"
  offer_all: "{% if count > rows | length %}We have {{ count }} in all, including{% else %}Here's what we have{% endif %}:{{ list }}"
  offer_free: "{% if count > rows | length %}I have {{ count }} available then, including{% else %}These are available then{% endif %}:{{ list }}"
  offer_within: >-
    {{ count if count > rows | length else 'These' }} have dates available between {{ first }} and {{ last }}
    {{- ', including' if count > rows | length }}:{{ list }}
  least_lengths: "The minimum is {{ parts | join(', and ') }}."
  least_length: "{{ amount }} for {{ labels | map('the') | list | both }}"
  offer_instead: "{{ 'Or ' if also }}I could offer you one of these instead:{{ list }}"
  best: "The {{ quality }} {{ 'are' if labels | length > 1 else 'is' }} {{ labels | map('the') | list | both }}: {{ value }}."
  best_other: "{{ labels | both }} {{ 'have' if labels | length > 1 else 'has' }} the {{ 'highest' if descending else 'lowest' }} {{ column if is_noun else 'figure for “' ~ column ~ '”' }}: {{ value }}."
  which_one: "Which would you like?"
  which_row: "Which would you like: {{ labels | map('the') | list | either }}?"
  no_more: "That's all I have for that search."
  unbeaten: "Nothing else in that search beats it."
  unsuited: "I'm afraid {{ label | the }} won't suit, then."
  unsuited_because: "I'm afraid {{ label | the }} won't suit: {{ facts | both }}."
  shall_i_book: "Would you like me to book it?"
  shall_i_book_row: "Would you like me to book {{ label | the }}?"
  shall_i_book_anyway: "Would you like me to book it anyway?"
  cannot_book: "I'm afraid I can't take bookings for that here."
  tell: >-
    {% set told, it = facts | both, label | the %}{% set noun, _, rest = facts[0].partition(' is ') %}
    {% if is_one and told.startswith('it ') %}{{ it | upper_first }} {{ told[3:] }}
    {%- elif rest and noun.startswith('the ') %}{{ noun | upper_first }} for {{ it }}{{ told[noun | length:] }}
    {%- else %}For {{ it }}, {{ told }}{% endif %}.
  fact: >-
    {% set plural = column.endswith('s') and not column.endswith(('ss', 'us', 'is')) %}
    {% if plural and value.isdigit() and value != '1' %}there are {{ value }} {{ column }}
    {% elif plural and value.isdigit() %}the number of {{ column }} is {{ value }}
    {% else %}the {{ column }} {{ 'are' if plural else 'is' }} {{ value }}{% endif %}
  fact_boolean: "{{ column }}: {{ 'yes' if value else 'no' }}"
  fact_other: "{{ column }}: {{ value }}"
  fact_claim: "it {{ claim }}"
  phrase_missing: "{{ column }} not listed"
  tell_words: "{{ label }}: {{ text }}"
  tell_each: "Here's how they compare:{{ list }}"
  tell_shared: "The same for {{ 'both' if count == 2 else 'all of them' }}: {{ details | join('; ' if ', ' in details | join else ', ') }}."
  tell_same: "I have nothing on file that tells {{ labels | both }} apart."
  all_rows: "all of them"
  verdict: "{{ 'Yes' if value else 'No' }}."
  answer_yes: "Yes, {{ sentence }}"
  answer_no: "No, {{ sentence }}"
  claim_rows: "{{ labels | map('the') | list | both }} {{ claim }}."
  claim_some: "{{ count }} of them {{ claim }}, including {{ labels | both }}."
  claim_all: >-
    {% set all = 'both' if count == 2 else 'all' %}
    {% if claim.startswith('are ') %}they're {{ all }} {{ claim[4:] }}{% else %}they {{ all }} {{ claim }}{% endif %}.
  claim_none: "I'm afraid {{ 'neither' if count == 2 else 'none' }} of them {{ claim }}."
  claim_that: >-
    {% if not count %}I'm afraid not{% elif more %}that goes for {{ count }} of them, including {{ labels | both }}
    {%- else %}that goes for {{ labels | both if labels else 'both' if count == 2 else 'all of them' }}{% endif %}.
  claim_other: "{{ be }} listed with “{{ column }}: {{ value }}”"
  word_boolean: "{{ 'yes' if value else 'no' }}"
  fact_missing: "I don't have the {{ column }} on file"
  cannot_tell: "I'm afraid I don't have that information.{% if columns %} I can tell you the {{ columns | either }}.{% endif %}"
  unknown_name: "I'm sorry, I can't find {{ label }} on our list. Could you check the name, or tell me what you're looking for?"
  not_described: "I'm sorry, nothing on our list mentions {{ (['“' ~ said ~ '”'] + further) | either }}."
  not_offered: "I'm sorry, we don't have “{{ said }}” on our list."
  nothing_fits: "I'm sorry, I have nothing that fits{% if filters %} ({{ filters | join(', ') }}){% endif %}."
  relax: >-
    If you're flexible on the {{ slot }}, I have {{ count }} {{ 'option' if count == 1 else 'options' }}
    {%- if options %} ({{ options | either }}){% endif %}. Would that do?
  relax_other: >-
    If you're flexible about “{{ slot }}”, I have {{ count }} {{ 'option' if count == 1 else 'options' }}
    {%- if options %} ({{ options | either }}){% endif %}. Would that do?
  relax_name: >-
    I have {{ 'others' | counted(count) }} that would suit{% if options %} ({{ options | both }}){% endif %}.
    Would you like to hear more?
  relax_option: "Would {{ options | either }} do instead?"
  relax_rows: "If you're flexible {{ 'on the ' ~ slot if is_noun else 'about “' ~ slot ~ '”' }}, I have {{ rows | either }}. Would that do?"
  relax_claim: >-
    If you'd consider one that {{ claim }}, I have
    {{ rows | either if rows else 'options' | counted(count) }}. Would that do?
  try_again: "What would you like to try instead?"

  # `lasts`: the booking may be of several days, of which any one is taken.
  taken: >-
    I'm sorry, {% if lasts %}I can't offer {{ resource or label | the or 'anything' }} from {{ day }}, as
    {{ "it's" if resource or label else "we're" }} {{ 'fully' if shared or not label else 'already' }} booked
    {%- elif resource %}{{ resource }} isn't free {{ when }}{% elif not label %}we're fully booked {{ when }}
    {%- else %}{{ label | the }} is {{ 'fully' if shared else 'already' }} booked {{ when }}{% endif %}.
  own_item: "I'm sorry, {{ label | the or 'that' }} {{ when }} would overlap with something else that you've just asked for."
  too_few: "I'm sorry, I have only {{ left }} left{% if label %} for {{ label | the }}{% endif %} {{ when }}."
  closed: >-
    I'm sorry, {% if resource or label %}{{ resource or label | the }} isn't available{% else %}we're closed{% endif %} on {{ day }}.
    {%- if days and (resource or label) %} {{ resource ~ ' is' if resource else "It's" }} available {{ days }}.{% elif days %} We're open {{ days }}.{% endif %}
  closed_within: "A booking can't run over that day, even if it starts before it."
  closed_at_end: "A booking can run over that day, but can't end on it."
  outside_hours: >-
    I'm sorry, {% if overruns %}starting at {{ time }} wouldn't leave enough time{% else %}I can't do {{ time }}{% endif %}
    on {{ day }}.{% if hours %} {% if resource or label %}The hours for {{ resource or label | the }} that day are
    {%- else %}That day we're open{% endif %} {{ hours | both }}.{% endif %}
  passed: "I'm sorry, that {{ 'time' if time else 'date' }} has already passed."
  notice: "I'm sorry, we need a little more notice than that.{% if limit %} The earliest I can book is {{ limit }}.{% endif %}"
  horizon: "I'm sorry, we aren't taking bookings that far ahead yet.{% if limit %} I can book up to {{ limit }}.{% endif %}"
  skipped: "The clocks go forward that night, so there is no {{ time }}."
  cannot_extend: "I'm sorry, it isn't available for that long, so your booking stays as it was."
  extends_less: "I'm sorry, it isn't available for that long, but I can extend it part of the way."
  just_taken: "I'm sorry, someone else has just taken that, so I haven't booked anything."
  # `day` is set where all of `starts` are times on one day. With times on several days, `list` has a line for each.
  free: >-
    {% set who = (resource or label | the) | upper_first %}
    {% set free = 'is free' if resource else 'is available' %}
    {% if list %}{% if who %}{{ who }} {{ free }} at these times{% else %}These times are free{% endif %}
    {{- ', among others' if more }}:{{ list }}
    {%- else %}{% if who %}{{ who }} {{ free }}{% else %}We have space{% endif %}
    {% if is_run %}any day from {{ starts[0] }} to {{ starts[-1] }}{{ ', and later too' if more }}.
    {%- else %}on {% if day %}{{ day }} at {% endif %}{{ starts | both }}{{ ' ' ~ length if length }}{{ ', among others' if more }}.{% endif %}{% endif %}
  free_nearest: >-
    {% set several = list or starts | length > 1 %}
    The nearest free {{ 'time' if day or list else 'start date' if lasts else 'date' }}{{ 's' if several }}{% if resource %} with {{ resource }}{% endif %}
    {{ 'are' if several else 'is' }}{% if list %}:{{ list }}{% else %} {{ starts | both }}{% if day %} on {{ day }}{% endif %}.{% endif %}
  # `labels` are all the rows of a visit. `until` is its last day, and `again` says that its one row was just named.
  free_visit: >-
    {% if again or not labels %}It's available{% else %}{{ labels | map('the') | list | both | upper_first }} {{ 'are' if labels | length > 1 else 'is' }} available{% endif %}
    {% if until %}from {{ start }} to {{ until }}{% else %}on {{ start }}{% endif %}{{ ', one after the other' if in_turn }}.
  free_last_days: "It could end on {{ days | either }} instead."
  free_soonest: "The earliest I have{% if label %} for {{ label | the }}{% endif %}{% if resource %} with {{ resource }}{% endif %} is {{ start }}."
  free_day: "{{ day }}: {{ times | join(', ') }}"
  free_left: "{% if label %}For {{ label | the }}, {% endif %}I have {{ left }} left {{ when }}."
  nothing_free: >-
    I'm sorry, I have nothing free{% if label %} for {{ label | the }}{% endif %}{% if resource %} with {{ resource }}{% endif %}
    {% if first and last and first != last %}between {{ first }} and {{ last }}{% elif first or last %}on {{ first or last }}
    {%- else %}at the moment{% endif %}.
  no_diary: "I can't see what's free from here, but I can take a booking for you."
  which_time: "Which would suit you?"
  that_time: "Would that suit you?"
  another_time: "Would another day or time suit you?"
  hours_week: "We're open {{ periods | join('; ') }}."
  hours_of: "{{ resource }} is available {{ periods | join('; ') }}."
  hours_period: "{{ days }}{% if hours %}, {{ hours | both }}{% endif %}"
  hours_day: "On {{ day }} we're open{% if hours %} from {{ hours | both }}{% endif %}."
  hours_closed: "We're closed on {{ day }}."
  every_day: "every day"
  span: "{{ first }} to {{ last }}"
  moment: "{{ day }} at {{ time }}"
  date_with_year: "{{ date }} {{ year }}"

  service: "{{ service | a }}"
  booking: >-
    {% set leads = ('on ', 'at ', 'for ', 'with ', 'from ', 'to ', 'in ', 'until ', 'starting ', 'leaving ', 'arriving ') %}
    {{ row }}{% for detail in details %}{{ ' ' if detail.startswith(leads) and ': ' not in detail else ', ' }}{{ detail }}{% endfor %}
  booking_quantity: "{{ count }} × {{ row }}"
  booking_options: "{{ row }} ({{ options | join(', ') }})"
  booking_resource: "{{ 'with' if is_person else kind }} {{ resource }}"
  booking_nights: "from {{ first }} to {{ last }} ({{ 'nights' | counted(count) }})"
  booking_days: "from {{ first }} to {{ last }} ({{ 'days' | counted(count) }})"
  booking_customer: "{% if customer %}in the name of {{ customer }}{% if contacts %} ({{ contacts | join(', ') }}){% endif %}{% else %}contact {{ contacts | both }}{% endif %}"
  booking_total: "{% if is_from %}priced from {{ total }}{% else %}{{ total }} in total{% endif %}"
  booking_free: "free of charge"
  booking_item: "{{ booking[:-1] ~ ', ' if booking.endswith(')') else booking ~ ' (' }}{{ 'from ' if is_from }}{{ total }})"
  booking_items: "{{ bookings[:-1] | join('; ') }}; and {{ bookings[-1] }}"
  booking_note: "I'll pass {{ notes | both }} on to our team, though I can't promise anything."
  total: "{{ booking | upper_first }} {{ 'starts from' if is_from else 'comes to' }} {{ total }}."
  total_alone: "The total {{ 'starts from' if is_from else 'is' }} {{ total }}."
  total_several: "That {{ 'starts from' if is_from else 'comes to' }} {{ total }} in all: {{ booking }}."
  confirm_book: >-
    Just to check: {{ booking }}.{% if note %} {{ note }}{% endif %}
    {%- if references %} That's in addition to your booking{{ 's' if references | length > 1 }} {{ references | both }}.{% endif %}
    Shall I book it?
  confirm_change: "I'll change booking {{ reference }} to {{ booking }}.{% if note %} {{ note }}{% endif %} Shall I go ahead?"
  confirm_cancel: "That's booking {{ reference }}: {{ booking }}. Shall I cancel it?"
  confirm_several: "Just to check, I'll {{ booking }}.{% if note %} {{ note }}{% endif %} Shall I go ahead?"
  order_book: "book {{ booking }}"
  order_change: "change booking {{ reference }} to {{ booking }}"
  order_cancel: "cancel booking {{ reference }}, {{ booking }}"
  booked: "You're booked: {{ booking }}. Your reference is {{ reference }}."
  booked_several: "You're booked: {{ booking }}. Your references are {{ references | both }}, in that order."
  changed: "Done. Your booking is now {{ booking }}, and the reference is still {{ reference }}."
  details: "{% set told = facts | both %}{{ told[:1] | upper }}{{ told[1:] }}."
  cancelled: "Booking {{ reference }} is cancelled."
  refused: "I'm sorry, that didn't go through{% if reason %}: {{ reason }}{% endif %}. Would you like to try something else?"
  failed: "I'm sorry, something went wrong on our side and I couldn't confirm that. We can safely try again."
  unconfirmed: "I'm sorry, I couldn't get a confirmation of that. Our team has been told and will check it, or we can safely try again."
  several_rows: "You're welcome to book two or more between you."
  declined: "All right, I haven't booked anything. Tell me if you'd like to change any details."
  kept: "All right, booking {{ reference }} stays as it was."
  noted: "All right."
  one_at_a_time: "I've noted your other request, and we can come to it next."
  what_to_change: "Of course. What would you like to change?"
  status: "Booking {{ reference }} is confirmed: {{ booking }}."
  no_booking: "You have no booking in this conversation at the moment."
  taken_as_new: "I can't see an earlier booking from here, so I'll take this as a new one."
  not_found: "I'm sorry, I can't find a booking with those details. Please check them against your confirmation."
  needs_reference: "I can't find an earlier booking without its reference and details, but I can help with a new one."
  too_many_guesses: "I'm sorry, I still can't find it, and I can't try again just now."
  too_late: "I'm sorry, it's too close to the time for me to change or cancel that booking, but our team can help."
  which_booking: "You have {{ bookings | length }} bookings:{{ list }}Which one do you mean?"

  too_low: "I'm sorry, the minimum for {{ slot }} is {{ limit }}."
  too_high: "I'm sorry, the maximum for {{ slot }} is {{ limit }}."
  too_low_for: "I'm sorry, the minimum for {{ label | the }} is {{ amount }}."
  too_many_units: "I'm sorry, we have only {{ limit }} of the {{ label }}."
  too_high_for: "I'm sorry, the maximum for {{ label | the }} is {{ amount }}."
  past: "I'm sorry, that {{ slot }} has already passed."
  invalid: "I'm sorry, “{{ said }}” won't work for {{ slot }}.{% if options %} It can be {{ options | either }}.{% endif %}"
  invalid_length: "I'm sorry, I can only book whole {{ slot }}."
  ends_too_soon: "I'm sorry, that would end before it begins."
  invalid_contact: "I'm sorry, “{{ said }}” doesn't look like {{ slot | a }}."
  invalid_moment: "I'm sorry, “{{ said }}” won't work as a {{ slot }}."
  unread: "Sorry, I couldn't work out “{{ said }}”."
  ambiguous: "By “{{ said }}”, do you mean {{ options | either }}?"

  phrase: "{{ column }}: {{ value }}"
  phrase_boolean: "{{ 'with' if value else 'no' }} {{ column }}"
  phrase_date: "on {{ value }}"
  phrase_weekday: "on {{ value }}"
  phrase_time: "at {{ value }}"
  phrase_at_least: "{{ column }} {{ value }} or more"
  phrase_at_most: "{{ column }} up to {{ value }}"
  phrase_earliest: "{{ column }} {{ value }} or later"
  phrase_latest: "{{ column }} by {{ value }}"
  phrase_bound: "{{ phrase }} or {{ {'at_least': 'more', 'at_most': 'less', 'earliest': 'later', 'latest': 'earlier'}[bound] }}"
  phrase_excluded: "not {{ value }}"

date_format: EEEE d MMMM

# What to call a slot or a column, where its own name would read badly.
nouns: {wi fi: wifi, tv: TV, qty: quantity}

# For each role of roles.yaml: its question, its phrase, and its fact.
roles:
  people:
    ask: "How many people is it for?"
    phrase: "for {{ value }} {{ 'person' if value == '1' else 'people' }}"
  tickets:
    ask: "How many {{ slot }} do you need?"
    phrase: "for {{ value }} {{ 'person' if value == '1' else 'people' }}"
  capacity:
    ask: "How many people is it for?"
    phrase: "for up to {{ value }}"
    fact: "there's room for {{ value }}"
  nights:
    ask: "How many nights will you stay?"
    phrase: "for {{ value }} {{ 'night' if value == '1' else 'nights' }}"
  days:
    ask: "For how many days?"
    phrase: "for {{ value }} {{ 'day' if value == '1' else 'days' }}"
  duration:
    ask: "How long would you like it for?"
  price:
    ask: "What price range do you have in mind?"
    phrase: "{{ value if not value.replace('.', '').isdigit() else column ~ ' ' ~ value }}"
  phone:
    ask: "What's the best number to reach you on?"
    fact: "the {{ 'phone number' if column == 'phone' else column }} is {{ value }}"
  email:
    ask: "What's your email address?"
  origin:
    ask: "Where will you be leaving from?"
    phrase: "from {{ value }}"
  destination:
    ask: "Where would you like to go?"
    phrase: "to {{ value }}"
  departs:
    phrase: "{{ 'starting' if 'start' in column or 'begin' in column else 'leaving' }} at {{ value }}"
    fact: "it {{ 'starts' if 'start' in column or 'begin' in column else 'leaves' }} at {{ value }}"
  arrives:
    phrase: "{{ 'arriving' if 'arriv' in column else 'ending' }} at {{ value }}"
    fact: "it {{ 'arrives' if 'arriv' in column else 'ends' }} at {{ value }}"
  opening:
    fact: "the opening hours are {{ value }}"
  area:
    ask: "Which {{ slot }} would you prefer?"
    phrase: "{{ value }}"
  food:
    ask: "What kind of food would you like?"
    phrase: "{{ value }}"
  stars:
    ask: "How many stars would you like?"
    phrase: "{{ value }}-star"
    fact: "it has {{ value }} stars"
  kind:
    phrase: "{{ value }}"
  customer:
    ask: "What name shall I put it under?"
    phrase: "in the name of {{ value }}"
