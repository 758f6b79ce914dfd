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
  empty: "I didn't get a message there."
  too_long: "That message is too long for me. Could you keep it under {{ limit }} characters?"
  unavailable: "Sorry, I'm having trouble just now and couldn't read that. Nothing has changed; please try again in a moment."
  handoff: "Of course. I'm passing you to a member of our team, who will take it from here."
  handed_back: "You're back with the assistant."
  choice_yes: "Yes, please"
  choice_no: "No, thanks"
  with_staff: "A member of our team will answer you here."
  page_message: "Your message"
  page_send: "Send"
  page_new: "New conversation"
  page_staff: "Our team"
  page_failed: "That message didn't get through."
  page_retry: "Try again"
  restarted: "No problem, let's start again.{% if references %} Your booking {{ references | both }} still stands.{% endif %}"

  ask: "What {{ slot }} would you like?"
  ask_boolean: "Would you like one with {{ slot }}?"
  ask_number: "What should I put down for {{ slot }}?"
  ask_date: "What day would you like?"
  ask_weekday: "Which day of the week suits you?"
  ask_time: "What time would suit you?"
  ask_at_least: "What's the lowest {{ slot }} you'd accept?"
  ask_at_most: "What's the highest {{ slot }} you'd accept?"
  ask_earliest: "What's the earliest time that suits you?"
  ask_latest: "What's the latest time that suits you?"
  options: "{% if more %}There's {{ options | join(', ') }} and more.{% else %}It can be {{ options | either }}.{% endif %}"
  matches: "I have {{ count }} to choose from."

  row: "{{ label }}{% if details %} ({{ details | join(', ') }}){% endif %}"
  offer_one: "{% if named %}Certainly: {{ row }}.{% else %}I'd suggest {{ row }}.{% endif %}"
  offer_several: >-
    {% if count > rows | length %}Of the {{ count }} that fit, I'd suggest{% else %}I have {{ count }} that fit:{% endif %}
    {{ rows | both }}.
  which_one: "Which would you like?"
  no_more: "That's all I have for that search."
  unbeaten: "Nothing else in that search beats it."
  unsuited: "I'm afraid {{ label }} won't suit, then."
  shall_i_book: "Would you like me to book it?"
  cannot_book: "I'm afraid I can't take bookings for that here."
  tell: "For {{ label }}, {{ facts | both }}."
  fact: >-
    {% set plural = column.endswith('s') and not column.endswith(('ss', 'us', 'is')) %}
    {% if plural and value.isdigit() and value != '1' %}there are {{ value }} {{ column }}
    {% elif plural and value.isdigit() %}the number of {{ column }} is {{ value }}
    {% else %}the {{ column }} {{ 'are' if plural else 'is' }} {{ value }}{% endif %}
  fact_boolean: "the answer on {{ column }} is {{ 'yes' if value else 'no' }}"
  fact_missing: "I don't have the {{ column }} on file"
  cannot_tell: "I'm afraid I don't have that information.{% if columns %} I can tell you the {{ columns | either }}.{% endif %}"
  unknown_name: "I'm sorry, I can't find {{ label }} on our list. Could you check the name, or tell me what you're looking for?"
  nothing_fits: "I'm sorry, I have nothing that fits{% if filters %} ({{ filters | join(', ') }}){% endif %}."
  relax: >-
    If you're flexible on the {{ slot }}, I have {{ count }} {{ 'option' if count == 1 else 'options' }}
    {%- if options %} ({{ options | either }}){% endif %}. Would that do?
  try_again: "What would you like to try instead?"

  service: "a {{ service }}"
  booking: "{{ row }}{% for detail in details %}{{ ', ' if ': ' in detail else ' ' }}{{ detail }}{% endfor %}"
  confirm_book: >-
    Just to check: {{ booking }}.{% if references %} That's in addition to your booking {{ references | both }}.{% endif %}
    Shall I book it?
  confirm_change: "I'll change booking {{ reference }} to {{ booking }}. Shall I go ahead?"
  confirm_cancel: "That's booking {{ reference }}: {{ booking }}. Shall I cancel it?"
  booked: "You're booked: {{ booking }}. Your reference is {{ reference }}."
  changed: "Done. Your booking is now {{ booking }}, and the reference is still {{ reference }}."
  details: "{% set told = facts | both %}{{ told[:1] | upper }}{{ told[1:] }}."
  cancelled: "Booking {{ reference }} is cancelled."
  refused: "I'm sorry, that didn't go through{% if reason %}: {{ reason }}{% endif %}. Would you like to try something else?"
  failed: "I'm sorry, something went wrong on our side and I couldn't confirm that. We can safely try again."
  declined: "All right, I haven't booked anything. Tell me if you'd like to change any details."
  kept: "All right, booking {{ reference }} stays as it was."
  noted: "All right."
  one_at_a_time: "I've noted your other request, and we can come to it next."
  what_to_change: "Of course. What would you like to change?"
  status: "Booking {{ reference }} is confirmed: {{ booking }}."
  no_booking: "You have no booking in this conversation at the moment."
  which_booking: "You have {{ bookings | both }}. Which one do you mean?"

  too_low: "I'm sorry, the minimum for {{ slot }} is {{ limit }}."
  too_high: "I'm sorry, the maximum for {{ slot }} is {{ limit }}."
  past: "I'm sorry, that {{ slot }} has already passed."
  invalid: "I'm sorry, “{{ said }}” won't work for {{ slot }}.{% if options %} It can be {{ options | either }}.{% endif %}"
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
  phrase_excluded: "not {{ value }}"

date_format: EEEE d MMMM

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
