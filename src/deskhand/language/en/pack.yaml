# English. docs/replies.md explains how an assistant overrides any of this.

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

# For each role of roles.yaml: the words that refer to it, its question, its phrase, and its fact.
roles:
  people:
    cues: [people, 'persons?', 'guests?', 'adults?', of us, 'passengers?', ppl, pax, party of, group of, 'tickets?', 'seats?', places, 'kids?', 'child(ren)?']
    ask: "How many people is it for?"
    phrase: "for {{ value }} {{ 'person' if value == '1' else 'people' }}"
  tickets:
    cues: [people, 'persons?', 'adults?', of us, 'tickets?', 'seats?', 'places?', 'spots?', 'spaces?']
    ask: "How many {{ slot }} do you need?"
    phrase: "for {{ value }} {{ 'person' if value == '1' else 'people' }}"
  capacity:
    cues: [people, 'persons?', 'guests?', of us, how (many|big|large), 'sleeps?', 'holds?', 'fits?', 'seats?']
    ask: "How many people is it for?"
    phrase: "for up to {{ value }}"
    fact: "there's room for {{ value }}"
  nights:
    cues: ['nights?', 'days?']
    ask: "How many nights will you stay?"
    phrase: "for {{ value }} {{ 'night' if value == '1' else 'nights' }}"
  days:
    cues: ['days?']
    ask: "For how many days?"
    phrase: "for {{ value }} {{ 'day' if value == '1' else 'days' }}"
  duration:
    cues: [how long, 'hours?', 'hrs?', 'minutes?', 'mins?', (travel|journey) time, duration]
    ask: "How long would you like it for?"
  price:
    cues: [how (much|expensive|pricey), 'prices?', 'costs?', 'charges?', 'fees?', 'fares?', 'rates?', budget, pay, spend, 'pounds?', quid, 'dollars?', bucks, 'euros?', '[£$€]']
    ask: "What price range do you have in mind?"
    phrase: "{{ value if not value.replace('.', '').isdigit() else column ~ ' ' ~ value }}"
  phone:
    cues: ['(tele)?phone', '(?<!reference )(?<!confirmation )(?<!booking )(?<!train )number(?! of)', call (them|him|her), ring, contact]
    ask: "What's the best number to reach you on?"
    fact: "the {{ 'phone number' if column == 'phone' else column }} is {{ value }}"
  email:
    cues: ['e-?mail']
    ask: "What's your email address?"
  postcode:
    cues: ['post(al)? ?code', zip]
  address:
    cues: ['add?ress?', "where('s| is| are| exactly| do (we|i))", located, directions, (what|which) (floor|building|street), how do (i|we) (get there|find)]
  origin:
    cues: [from, leav(e|es|ing), 'depart(s|ing|ure)?', out of, 'pick(ed|ing|s)? ?(me |us )?up', (collect|fetch) (me|us)]
    ask: "Where will you be leaving from?"
    phrase: "from {{ value }}"
  destination:
    cues: [to, into, 'arriv(e|es|ing)( at| in)?', 'reach(es|ing)?', destination, for, 'drop(ped)? (me |us )?off']
    ask: "Where would you like to go?"
    phrase: "to {{ value }}"
  departs:
    cues: [leav(e|es|ing), 'depart(s|ing|ure)?', 'start(s|ing)?', 'begins?', 'sets? off', 'pick (me |us )?up']
    phrase: "{{ 'starting' if 'start' in column or 'begin' in column else 'leaving' }} at {{ value }}"
    fact: "it {{ 'starts' if 'start' in column or 'begin' in column else 'leaves' }} at {{ value }}"
  arrives:
    cues: [arriv(e|es|ing|al), '(gets?|be) (me |us )?(in|there|to)', 'reach(es)?', 'end(s|ing)?', 'finish(es|ed|ing)?', '(over|done|back)(?= (by|before))']
    phrase: "{{ 'arriving' if 'arriv' in column else 'ending' }} at {{ value }}"
    fact: "it {{ 'arrives' if 'arriv' in column else 'ends' }} at {{ value }}"
  opening:
    cues: ['open(s|ing)?', clos(e|es|ing)]
    fact: "the opening hours are {{ value }}"
  area:
    cues: [area, location, anywhere, wherever, where, '(part|side|end) of (the )?(town|city|site|park|campus|building)', side of town, 'neighbou?rhood', whereabouts]
    ask: "Which {{ slot }} would you prefer?"
    phrase: "{{ value }}"
  food:
    cues: [food, cuisine]
    ask: "What kind of food would you like?"
    phrase: "{{ value }}"
  stars:
    cues: ['stars?', rating, rated]
    ask: "How many stars would you like?"
    phrase: "{{ value }}-star"
    fact: "it has {{ value }} stars"
  rating:
    cues: [rating, rated, 'reviews?']
  kind:
    cues: [type, kind, sort]
    phrase: "{{ value }}"
  customer:
    cues: [name]
    ask: "What name shall I put it under?"
    phrase: "in the name of {{ value }}"
  called:
    cues: [name, called, named]

# Words that mean the same in any business. A value or slot named by one is found by the others.
synonyms:
  - [cheap, cheaply, inexpensive, affordable, low cost, low priced, on a budget, economical]
  - [moderate, moderately, mid range, mid priced, medium priced, reasonably priced, average price]
  - [expensive, pricey, upscale, upmarket, high end, fine dining, fancy, posh, luxury]
  - [centre, center, central, downtown, middle of town]
  - [north, northern, northside]
  - [south, southern, southside]
  - [east, eastern, eastside]
  - [west, western, westside]
  - [theatre, theater]
  - [internet, wifi, wi fi, broadband]
  - [outdoor, outside, outdoors, open air, al fresco]
  - [indoor, inside, indoors]
  - [pets, dogs, pet, dog]
  - [accessible, wheelchair, step free, disabled access]
  - [vegetarian, veggie]
  - [beginner, novice, newbie, first timer]
  - [small, little]
  - [large, big]
  - [female, woman, lady]
  - [male, man]
  - [child, children, kid, kids]
  - [home, house]

# Regular expressions over lower-case text, matched as whole words.
cues:
  "yes": [y, yes+, 'yeah?', yep, yup, aye, sure, 'ok(ay)?', alright, all right, right, correct, 'confirm(ed)?',
    absolutely, definitely, certainly, of course, exactly, indeed, agreed, deal, go (ahead|for it|on), proceed,
    please do, do (it|that|so), ^please$, let's do (it|that|this), (book|reserve) (it|that|them), perfect, great,
    fine, good, lovely, brilliant, excellent, wonderful, spot on, (that|it|this) works, works for (me|us),
    that'll do, that's (right|the job), go right ahead, lock (it|that) in, put it through, grand, smashing, cool, awesome, i'm sure, that's (it|the one), why not, no problem, '👍']
  "no": [^n$, 'no(?! (problem|worries|preference))', nope, nah, not (now|yet|really|today|quite|right|correct),
    don't (book|bother|do), do not book, 'never ?mind', (leave|keep|forget) (it|that), wrong, incorrect, rather not,
    changed my mind, hold (on|off)]
  hesitation: ['no(?! (problem|worries))', '(?<!why )not', '\w+n''t', don't, can't, won't, isn't, cannot, never,
    nope, nah, but, though, however, except, unless, if, only, provided, wait, hold, hang on, actually, instead,
    rather, maybe, perhaps, unsure, think about, later, first, before, check, let me, wrong, hm+, ignore, pretend,
    kidding]
  book: ['book(?!ing reference)(ing)?', reserv(e|ation), '(need|want|like|get) (it|that|one|them) (booked|reserved)',
    'sign (\w+ ){0,4}up', enrol+, put (me|us) (in|down),
    (i|we)'ll (take|have|go with|go for), let's (take|go with|go for), 'pencil (me|us|it) in', 'hire (it|that)', 'rent (it|that)', buy, 'tickets?', table for]
  change: [change, move, amend, modify, reschedule, postpone, switch, swap, shift, push (it|that), bring (it|that) forward,
    make (it|that), instead, update]
  another: ['(another|a second|a new|one more|a separate|an additional|an extra) (\w+ )?(booking|reservation|one|table|room|appointment)',
    (book|reserve) another, as well, also, again]
  addition: [also, as well, 'too$', ^and, in addition, after that]
  cancel: ['cancel+(ing|ed)?(?! (policy|fee))', cancle, 'call (it |(that|this|the|my|our) (\w+ )?)?off',
    '(won''t|don''t|no longer) (be )?need(ing)? (the|my|our|that) (booking|reservation|appointment)',
    (scrap|drop|delete|remove|bin|ditch) (the|my|our|that) (booking|reservation|appointment),
    "(can't|cannot|won't be able to) (make it|come)( (after all|any ?more))", take (me|us) off]
  restart: ['start(ing)? (all )?(over|again|afresh|fresh)', begin again, from (the (beginning|start|top)|scratch),
    restart, reset, clean slate, square one, '(forget|scrap|clear) (everything|(it )?all)']
  human: [(real|actual|live) (person|people|human|agent), '^(an? )?(human|agent|operator)( please)?',
    human (being|agent),
    '(speak|talk|chat) (to|with) (\w+ ){0,2}(person|someone|somebody|human|agent|manager|staff|operator|representative|supervisor|receptionist|owner|team)',
    '(get me|want|need|give me) (an?|the|your) (human|manager|operator|agent|representative|supervisor)',
    '(a word|a chat|in touch) with (\w+ ){0,2}(person|someone|somebody|human|manager|staff)', '(member of|someone (from|on)) (the |your )?(staff|team)',
    staff member, (someone|somebody) (who works|in charge), '(someone|somebody) (to )?(call|ring|phone) me', 'hand me (over|to)',
    'complain\w* to (\w+ ){0,2}(someone|somebody|manager|supervisor|owner)', (transfer|connect) me, put me through]
  person: [person, someone, somebody, human, agent, manager, staff, operator, colleague, employee]
  status: [(go|gone|went) through,
    '(is|was|has) (it|that|this|everything|my \w+|the booking) (all |now |been )?(booked|confirmed|sorted|reserved|cancelled)',
    '(am i|are we) (all )?(booked|set|confirmed)', 'what (did|have) (i|we) (got )?book(ed)?',
    '(reference|confirmation)( number| code)?',
    "(what('s| is| are)|show( me)?|list) (my|our) (bookings?|reservations?)"]
  reference: ['(reference|confirmation)( number| code)?']
  own_booking: ['(my|our|the|that|this) (booking|reservation|tickets?)', 'booking (reference|confirmation)']
  order: ["(?<!n't )(?<!not )(need(ing)?|want(ing)?|require)(?! to know)", "(i'd|we'd|would)( also)? like", 'look(ing)? for',
    '(can|could|may) (i|we|you)( \w+)? (get|have|find|help)', (get|send|call|find) (me|us), order, arrange, schedule]
  more: [(what|anything|something|anywhere|somewhere|who|anyone|someone) else, '(any )?others?(?! half)',
    'alternatives?', more (options|choices), '(show|see) (me )?more', (another|a different) (one|option)]
  list: ['(show|list) (me )?(them|all|everything)']
  choice: [one, option, choice, suggestion, number, works, suits]
  choose: [recommend\w*, suggest\w*, you (choose|pick|decide), (choose|pick) (one|any|for me), surprise me,
    'any (one )?of (them|those)', whichever, 'favou?rite']
  details: [tell me (more|about), more (info|information|details|about), details, information (on|about), describe]
  cheapest: [cheapest, least expensive, lowest price, 'cheaper(?! than)']
  dearest: [most expensive, dearest]
  earliest: [earliest, soonest, earlier one]
  latest: [latest, later one]
  hello: [hi, hello, hey, hiya, howdy, good (morning|afternoon|evening|day), greetings]
  help: [what can you do, how (can|do) you help, what do you (do|offer), ^help$, who are you]
  wh_question: ['(?<!about )(what|where|who|how)(?! about)(''s)?']
  personal: [(do|did) you (like|love|enjoy|ever|follow|watch|play|support|catch|see the), 'are you (a fan|into)', have you (ever|seen|watched|heard),
    'how (are|was|is) (you|your)', 'your favou?rite (team|film|movie|song|band|colou?r|season)', 'are you an? (bot|robot|machine|ai)',
    '(what|how)(''s| is) the weather', (tell me|know) (a joke|any jokes)]
  availability: ['(is|are|it''s)( [\w'']+){0,4} (available|free (on|this|next|tomorrow|today|tonight|at|then|from))', availability]
  which: [which, what, where, when]
  subject: ["(i|we)('\\w+)?", "(it|there)('s|'ll| is| are| will)"]
  common_part: []
  answer_lead: ["(it's|it is|that's|that'd be|that would be|i'm|i am|(my|the|his|her|their) (\\w+ )?is|under|to) "]
  # The shapes of booking details, by role. A group, if there is one, is the value.
  a_address: ['\d+[a-z]?,? (?:[a-z'']+ ){1,3}(?:street|st|road|rd|lane|avenue|ave|close|drive|way|terrace|crescent|court|gardens|row|hill|square|grove|walk)']
  a_customer: ['(?:my name(?: is|''s)|name of|under the name) ((?!of )[a-z''-]+(?: (?!and|for|on|at|please|thanks)[a-z''-]+)?)']
  a_called: ['(?:called|named|name is|name''s) ([a-z''-]+)']
  a_phone: ['\+?\d[\d -]{7,16}\d(?<!\d{4}-\d\d-\d\d)']
  a_email: ['[\w.+-]+@[\w-]+(?:\.[\w-]+)+']
  a_postcode: ['[a-z]{1,2}\d[a-z\d]? ?\d[a-z]{2}']
  named_fact: ["what('s| is| are) (the|its|their|your)"]
  how_many_things: ['how many (?!(people|persons?|guests?|of|can|does|do|will|would)\b)\w+']
  between_places: ['between(?! \d)', 'commut(e|ing)', both (places|locations)]
  until: [to, until, till, til, through, '[-–]']
  week: ['weeks?(?! (ago|from|today|tomorrow|on))']
  day: ['days?']
  hour: ['hours?']
  minute: ['min(ute)?s?']
  shift_later: ['later(?! than)', 'push \w+ back', 'put \w+ back', postpone, delay]
  shift_earlier: ['earlier(?! than)', sooner, 'bring \w+ forward']
  fortnight: [fortnight]
  per: [per, once, twice, times]
  plus_before: ['(add|plus|another|an extra|an additional) $']
  plus_after: ['^ (more|extra|additional)(?! than)']
  minus_before: ['(minus|remove) $']
  minus_after: ['^( \w+)? (less|fewer)(?! than)(?<!or less)(?<!or fewer)']
  thanks: ['thanks?( you)?', thx, cheers, ta, appreciate]
  bye: ['(good)?bye', see you,
    "that('s| is| will be|'ll be| should be) (all|everything)(?! (correct|right|good|fine))", nothing else,
    'all (i|we) need(ed)?', have a (good|nice|great|lovely) \w+]
  enough: ["(all|everything|that|it) (that )?(i|we)('ll| will)? (be )?need(ed|ing)?", "(that's|that is) it", all set, enough,
    'help(ed|ful)( (me|us))?(?= (today|tonight))', nothing (more|further)]
  present: [today, tonight, this (morning|afternoon|evening)]
  request: ['want(ing)?', wanna, 'need(s|ing)?', "'d (like|love|prefer|rather)", would (like|love|prefer), prefer,
    '(look(ing)?|search(ing)?|hoping) for', hoping to, find, 'book(ing)?', reserv(e|ation), please,
    (can|could|may|would|will) (you|i|we), (is|are) there, (do|have) you, any\w*, (show|give|get|tell|help) (me|us),
    should, must, has to, recommend\w*, suggest\w*, let's, (how|what) about, make (it|that), instead, interested in,
    fancy, something, somewhere, would be (nice|good|great|ideal|lovely|handy)]
  # The requests that are put to the desk. The others may be thinking aloud: "I should find somewhere".
  appeal: ['(can|could|may|would|will) (you|i|we)', '(is|are) there', '(do|have) you', please, pls, 'help(?! (me )?to)',
    "(i|we)('d| would) (like|love|prefer)", '(i|we)( \w+)? (needs?|want)(?! to (?!find|know|hire|rent|buy|order|arrange))', '^(need|want)', 'book(ing)?',
    reserv(e|ation), '(look|search)ing (for|to)', '(find|show|give|get|tell|read) (me|us)', trying to find, seeking, wondering (if|whether), "(i'm|we're) after", in need of, needing,
    'need (some |more )?(details|info\w*)', recommend\w*, suggest\w*, interested in,
    '(any\w*|what|which|where|when|who|how)\b[^.!]*\?']
  question: ['\?', "what('s)?", which, where, when, who, how, ^(does|do|is|are|has|can|could), (tell|give|send) me,
    get me (its|their|the),    (i|we)('d like| need| want) (the|their|its|to know)]
  about_row: ['(does|is|has|will) (it|that|this|he|she)( one| place)?', (do|are|have) they, does the \w+,
    '(ask|check|find out|know|tell me|see|info\w*( on)?) (if|whether) (it|they|that|this)']
  past: ['(?<!i )was', 'i was(?! (hoping|wondering|thinking|looking))',
    'were(?! (hoping|wondering|thinking|looking))', 'had(?! better)', "(?<!you )(?<!'ve )(?<!have )got", went, came,
    saw, spent, took, met, lost, ate, flew, broke, won, ago, yesterday,
    last (night|week|weekend|month|year|time|summer|winter), used to, "(neighbou?r|colleague|friend|boss)'s", bought, told, said, gave,
    caught, fell, ran, rode, drove, slept, threw, the other (day|night|week)]
  # A regular verb's past tense, which a participle or a name may look like.
  past_form: ["(?<!'m )(?<!am )(?<!be )(?<!is )(?<!are )(?<!'s )(?<!'re )(?!(need|pric|locat|book|reserv|want|interest|call|nam|rat|includ|bas|prefer|hundr|allow|requir|fuss|bother|confirm|situat|siz))[a-z]{3,}(?<!e)ed"]
  place_lead: ['(from|to|at|in|into|the|an?) $']
  ongoing: ['(i''m|i am|we''re|we are|(i|we)(''ll| will))(?!.*\b(i|we|he|she|they|it|my|our)\b)']
  refer: [that, those, 'there(?! (any|a|an|is|are))(?<!is there)(?<!are there)', same, similar, such, then, it,
    their, her, his, its, them, mentioned, said]
  alike: [like (that|this|those), similar, (that|this) (kind|sort|type)]
  demonstrative: [that, those, same, her, his, their]
  pointer: ['one of (those|them)', '(anything|something|one) like (that|those)', '(on|in|for|near|to|with) (that|those) (?!(day|date|time|one|night|morning|evening)\b)\w+']
  same: [same, as before, nearby, near (it|there|the), close to (it|there|the)]
  same_day: [(day|night|evening) (we|i) (arrive|get (there|in)|check in), (arrival|first) (day|night), (same|that) (day|date|night|evening|morning|afternoon)]
  same_time: ['same time(?! (zone|next))']
  in_time: [in time, '(by|before|for) (the|my|our|that) (\w+ )?(booking|reservation|appointment|booked time|time)']
  same_group: [all of us, us all, everyone, everybody, (whole|our|my|same) (group|party), (whole|all the) (family|lot|gang|team), same (number|amount|people|size|lot|crowd|numbers)]
  or: [or, nor, and]
  party_member: ['adults?', 'kids?', 'child(ren)?', 'grown-?ups?', 'teen(ager)?s?', 'seniors?']
  about_name: ['^(does|is|has|do|can)( the)? $']
  nearby: [nearby, near, close]
  count_before: [for, we're, we are, there (are|will be), there'll be]
  next_day: [(next|following) (day|morning), day after, a day later]
  no_preference: ["(don't|doesn't|do not|does not|not) (really |much |particularly |too |that |so |very )?(mind|care|matter|fussed|fussy|bothered|picky|important|particular)",
    'no (\w+ )?preference', '(don''t|do not) have (a|any) (\w+ )?preference', whatever, whichever, wherever,
    whenever, 'no (odds|difference)', all the same to, '(not|n''t) (too |really )?worried', 'happy (with|to go) any\w*',
    "(doesn't|does not|needn't) (have to )?be", 'not (set|fixed) on', easy either way, flexible, no object, regardless, no matter, up to you, i'm easy, open to any\w*,
    '(any|either)\w*( \w+){0,4}(''s| is| are| will| would| should|''ll) (be )?(fine|ok|okay|good|do|work|great)',
    '(any|either)\w*( \w+){0,3} works',
    '^(just |actually |oh |um )?(any|either)(thing|where|time| one| way)?( at all| really| please)?$',
    '(forget|drop|remove|never mind|skip) (about )?the']
  not_needed: ["(don't|doesn't|do not|does not|won't) (really )?(need|require|have to)", no need,
    not (needed|necessary|required|essential)]
  any: [any, either]
  # Negation that stands before its value, and after it.
  not_before: ['not(?! (sure|more|less|over|under|later|earlier|before|after|than))',
    'no(?! (more|less|later|earlier|just|only|thanks|thank))', (is|are)n't, as opposed to, non, without, '(any|every)\w*( \w+)? but', except, other than, apart from,
    besides, rather than, instead of, avoid, nothing, nowhere,
    "(don't|doesn't|do not|can't|cannot|won't) (really )?(want|like|fancy|eat|do|make|stand)", 'hates?',
    "(not|never) (keen on|into|a fan of)", steer clear of, (sick|tired) of, allergic to, neither, nor]
  disbelief: ['(no|nothing|none)\b.*\?']  # "Nothing in the centre?" rules nothing out.
  not_after: [(is|are) out, (won't|doesn't|wouldn't) (work|do|suit), is no good, '(is|''s) (a bit |much |way )?too (far|dear|expensive|pricey|noisy|small|big)( away| out)?']
  at_least: [after, from, at least, no earlier than, not before, later than, minimum, more than, 'over(?! (by|before))',
    or (more|later), 'onwards?']
  at_most: [by, before, until, at most, no later than, earlier than, 'max(imum)?', under, below, less than,
    no more than, up to, or (less|earlier|under), tops, cheaper than, within]
  am: ['(?<!good )morning', breakfast]
  pm: ['(?<!good )(afternoon|evening|night)', tonight, dinner, supper]
  midday: ['lunch(time)?']
  time_span: ['days?', 'weeks?', 'months?', 'years?', 'hours?', 'minutes?', 'mins?', times, 'miles?', km]
  when: [when, what time]
  asks_place: [where, departure (site|point|city|location|station), destination]
  # A generated reply may not say that something is booked, nor that nothing fits unless that is so.
  booked: [booked, reserved, confirmed, cancel+ed, reference, confirmation, successful\w*, all set, done, arranged,
    secured, "(booking|reservation) (is|was|has)", "i('ve| have) (made|changed|put|added)", see you]
  lacking: ['no(?! (problem|worries))', none, nothing, "(don't|do not|can't|cannot|couldn't) (have|find|see)", "(is|are)(n't| not) any"]
  # Generated small talk may not say these things: only the code makes claims for the business.
  claim: [book\w*, reserv\w*, confirm\w*, cancel\w*, reference, availab\w*, recommend\w*, suggest\w*, discount\w*,
    refund\w*, free, 'prices?', 'costs?', '[£$€]', "we('re|'ve|'ll)?", our,
    "i('ve| have)? (found|arranged|added|changed|made|sent)", i('ll| will| can), let me, located, 'opens?',
    'offers?', 'serves?', all set, here('s| is| are), '(you (should|could|might) )?try', 'https?', www]

# Words that carry no value by themselves.
fillers: >-
  a an the this that these those some any one ones it its it's they them their there here he she him her his i i'm i'd i'll i've me my we we're we'd we'll us
  our you your is are was be been am do does did have has can could would will should may to of for in on at by with from about and or but so as if then than
  too very really just also all please thanks thank that's what's what which who where when how yes no not ok okay well oh ah um hi hello like want need looking look find
  get got go give show tell book booking reserve make place places somewhere something anything anywhere anyone someone thing kind sort type nice good great best
  sounds looks seems now much let's actually sorry same other another else up out

# The sentences from which each assistant's prompt examples are built.
samples:
  find: "{domain} wanted, {values} please"
  enquire: "Do you have any {values} {domain}?"
  ask_it: "and could I get the {column}?"
  take: "I'll have that one"
  book: "Can you book {label} {values}?"
  ask: "what's the {column} of {label}?"
  no_preference: "I don't mind about the {slot}"
  correct: "yes, but {values}"
  small_talk: "We spent 2 weeks painting the kitchen and I'm worn out. How was your Monday?"
  story: "My sister turned 40 on Sunday and 12 of us threw her a party! Anyway, we need some {values} {domain}"
  "yes": "Sounds good, go on"
  "no": "no, not now"
  cancel: "we can't come any more, call it off"
  unknown: "do they sell gift cards?"
  date: tomorrow
  time: "6.15pm"
  weekday: Thursday
  small_talk_reply: "That sounds exhausting, but how satisfying to have it done!"
  news: "My car broke down twice this week. Anyway, could you sort something out for Tuesday?"
  news_reply: "Oh no, what a trying week that must have been."
  hobby: "I've been learning the guitar lately and I love it"
  bare: "hello, I need help with my {domain} plans"
  from: "from {value}"
  to: "to {value}"
  with: "with {value}"
  number: "{value} {slot}"
  equals: "at {value}"
  at_least: "after {value}"
  at_most: "by {value}"
