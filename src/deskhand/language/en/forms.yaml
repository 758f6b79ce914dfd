# How to speak of a column, by its header. Each job takes the first form that has it and whose patterns match: `header`
# in lower case, `cell` as written, and `kinds` (by default all but boolean). With no form, the column's role in
# replies.yaml has its turn, then the general template if the header is a noun, and last "Header: value", which is always grammatical.
#
#   topic        follows "flexible on the"        ask     a question for it
#   phrase       one detail of a row              fact    a clause after "For Puffin,"
#   claim        follows a row's name             amount  a number with its unit
#   least, most  follow "The"                     detail  a phrase in a summary, where it differs
#
# `column` is the header, `part` the group of that name in its pattern, and `value` the cell. A claim also has `verbs`.

# Of one row, of several, and the denial of each.
verbs:
  be: [is, are, isn't, aren't]
  have: [has, have, doesn't have, don't have]
  allow: [allows, allow, doesn't allow, don't allow]
  include: [includes, include, doesn't include, don't include]
  come: [comes, come, doesn't come, don't come]
  need: [needs, need, doesn't need, don't need]

# Headers that end in a noun, and so can stand in "the ... is" and "What ... would you like?".
nouns: >-
  (price|fee|cost|rate|rent|charge) (per|for) [a-z ]+[^s]|(?!(is|has|can|does|do|are|no|who|what|how|when|where|why|which|if)\b)([a-z][a-z-]*(?<!\bof)(?<!\bfor)(?<!\bto)(?<!\bin)(?<!\bwith)(?<!\bper) ){0,2}([a-z]{2,}(tion|sion|ment|ity|ness|ance|ence|ship|ist|ogy)s?|(address|age|area|bay|bed|branch|brand|breed|budget|building|campus|categor(y|ie)|charge|city|class|clinic|code|colou?r|cost|country|course|craft|cuisine|date|day|deposit|depot|depth|diet|difficulty|discipline|discount|district|dress|driver|e-?mail|engine|fare|fee|finish|flavou?r|floor|food|footprint|format|frame|fuel|gate|genre|grade|group|height|job|kind|length|level|limit|make|material|meal|menu|method|model|name|number|package|period|pet|phone|place|plan|platform|point|policy|postcode|power|price|range|rate|rating|reason|region|rent|room|route|score|season|seat|service|setting|shape|site|size|speed|specialty|sport|stay|stop|store|street|style|subject|surface|table|teacher|term|terrain|theme|ticket|time|title|topic|town|treatment|type|vehicle|venue|view|village|visit|volume|waste|website|weight|width|workshop|year|zone|origin|car|clinician|hour|destination)s?)

forms:
  # Yes or no.
  - header: (allows? |accepts? )?(?P<part>dogs|pets|cats|children|kids|smoking|campfires|groups|.+(?= (allowed|welcome|permitted|accepted)))( allowed| welcome| permitted| ok| accepted)?
    kinds: [boolean]
    ask: "Do you need one that allows {{ part }}?"
    phrase: "{{ part ~ ' allowed' if value else 'no ' ~ part }}"
    claim: "{{ allow }} {{ part }}"
  - header: (includes? (?=.)|(?=.* (included|provided|supplied)$))(?P<part>.+?)( included| provided| supplied)?
    kinds: [boolean]
    ask: "Would you like {{ part | a }} included?"
    phrase: "{{ part }} {{ 'included' if value else 'not included' }}"
    claim: "{{ include }} {{ part | a }}"
  - header: (?P<part>.+) (required|needed)
    kinds: [boolean]
    ask: "Would one that needs {{ part | a }} suit you?"
    phrase: "{{ '' if value else 'no ' }}{{ part }} needed"
    claim: "{{ need }} {{ part | a }}"
  - header: >-
      (is )?(?P<part>([a-z]+[ -])?([a-z]{2,}(?<!t)(?<!vail)(?<!\bc)able|portable|[a-z]+ible|[a-z]{2,}[^eb]ed|free|friendly|[a-z]*proof)|suitable for [a-z ]+|en[ -]?suite|electric|automatic|manual|indoors?|outdoors?|vegan|vegetarian|halal|kosher|organic|private|online|remote|mobile|quiet|cordless|wireless|waterproof|available|new|open|secure|non[ -]?smoking|self[ -][a-z]+)
    kinds: [boolean]
    ask: "Would you like one that's {{ part }}?"
    phrase: "{{ '' if value else 'not ' }}{{ part }}"
    claim: "{{ be }} {{ part }}"
  - header: (has (an? )?|with )?(?!(is|can|does|do|will|are|needs?|no|not|in|on|for|who|what|how)\b)(?P<part>[a-z][a-z-]+( (?!available)[a-z-]+)?)( available)?
    kinds: [boolean]
    ask: "Would you like one with {{ (column if part == column | lower else part) | a }}?"
    phrase: "{% set thing = column if part == column | lower else part %}{{ 'with ' ~ thing | a if value else 'no ' ~ thing }}"
    claim: "{{ have }} {{ (column if part == column | lower else part) | a }}"
  - kinds: [boolean]
    ask: "Is that a yes or a no for “{{ column }}”?"
    phrase: "{{ column }}: {{ 'yes' if value else 'no' }}"

  # Money.
  - header: &price (.* )?(prices?|fees?|fares?|costs?|rates?|charge|rent|tariff)( .*)?|per (night|day|hour|week|person)|(half|full)[ -]day
    least: cheapest
    most: most expensive
    topic: price
  - {header: 'nightly|daily|hourly|weekly', cell: '.*\d.*', least: cheapest, most: most expensive}
  - {header: '(.* )?deposit', cell: '\D?[\d.,]+ ?\D?', phrase: "{{ value }} {{ column }}"}
  - {header: '(?P<part>half|full|whole)[ -]day( rate| price)?', cell: '.*\d.*', phrase: "{{ value }} for a {{ part }} day", fact: "a {{ part }} day is {{ value }}", topic: price}
  - {header: *price, cell: '.*\d.*(/|\bper\b|\ban?\b|pp|each).*', phrase: "{{ value }}"}
  - header: ((price|fee|cost|rate|rent|charge) ?(per |a |/ ?)|per |(?=.* (price|rate|fee|cost|rent)$))(?P<part>night|day|dai|hour|week|month|person|head|session)(ly)?( (price|rate|fee|cost|rent))?
    cell: '.*\d\S*( ?[€$£]| [A-Z]{3})?'
    phrase: "{{ value }} {{ ('day' if part == 'dai' else part) | a }}"
  - {header: 'price|fee|fare|cost|rate|charge|rent|price range', cell: '.*[^\d.,].*', phrase: "{{ value }}"}
  - {header: *price, phrase: "{{ column }} {{ value }}"}
  - {header: 'per (night|day|hour|week|person)', fact: "it's {{ value }} {{ column }}"}

  # Time.
  - header: &length duration|length|time|takes|lasts|(travel|journey|session|treatment|running) (time|length)|minutes|mins|hours|hrs
    cell: '(about |approx\.? |up to )?[\d.½ -]+ ?(m|mins?|minutes?|h|hrs?|hours?|days?|weeks?)\b[\w ]*'
    phrase: "{{ value }}"
    fact: "it takes {{ value }}"
    least: shortest
    most: longest
  - header: (duration |length )?(in )?(?P<part>minutes|hours)
    kinds: [number]
    topic: length
    phrase: "{{ part | counted(value) }}"
    fact: "it takes {{ part | counted(value) }}"
    amount: "{{ part | counted(value) }}"
    least: shortest
    most: longest
  - {header: 'duration|length|distance', least: shortest, most: longest}
  - {header: '(opening |working )?(hours|times)', cell: '.*\d ?([ap]m)? ?(-|–|to) ?\d.*', phrase: "{{ value }}", fact: "the hours are {{ value }}"}
  - header: (available |working |open |opening )?days( available| open)?|available|availability|when|runs
    cell: '(.*\b(mon|tue|wed|thu|fri|sat|sun|week|daily|every).*)?'
    kinds: [text, weekday]
    topic: day
    ask: "Which day suits you?"
    phrase: "{{ value }}"
    fact: "it's available {{ value | lower if value.lower().startswith(('daily', 'every', 'week')) else value | parts | both }}"
    claim: "{{ be }} available on {{ value }}"
  - {header: '(depart|leav|start|begin|arriv|end|finish).*|time|date|day', kinds: [time, date, weekday], least: earliest, most: latest}
  - {header: '(min|minimum)\.? (stay|nights)', kinds: [number], phrase: "at least {{ 'nights' | counted(value) }}", fact: "the minimum stay is {{ 'nights' | counted(value) }}"}
  - {header: '(min|minimum)\.? (?P<part>people|[a-z]+[^sui]s)', kinds: [number], phrase: "at least {{ part | counted(value) }}", fact: "the minimum is {{ part | counted(value) }}"}
  - {header: '(min|minimum)\.? (?P<part>[a-z]+(?<!s))', topic: "minimum {{ part }}", phrase: "minimum {{ part }} {{ value }}", fact: "the minimum {{ part }} is {{ value }}"}
  - {header: 'arrival( date| day)?|arrive|check[ -]?in( date)?', kinds: [date], ask: "What day will you arrive?", phrase: "on {{ value }}"}
  - {header: 'departure( date| day)?|leave|check[ -]?out( date)?', kinds: [date], ask: "What day will you leave?", phrase: "leaving on {{ value }}"}
  - {header: '(end|return|last|finish)( date| day)?|until|to', kinds: [date], ask: "Until what day?", phrase: "until {{ value }}"}
  - {header: '(end|return|finish)( time)?|until|to', kinds: [time], ask: "Until what time?"}
  - {header: 'pick ?up( time)?|collection( time)?', kinds: [time], phrase: "at {{ value }}"}
  - {header: '(start|first)( date| day)?|from', kinds: [date], phrase: "on {{ value }}"}
  - {header: 'check[ -]?(?P<part>in|out)( time)?', cell: '.*\d.*', phrase: "check-{{ part }} {{ value }}", fact: "check-{{ part }} is {{ 'at ' if value[0].isdigit() }}{{ value }}"}

  # How many.
  - header: sleeps|seats|holds|fits
    cell: '\d*|\d+ ?(-|to) ?\d+'
    topic: size
    phrase: "{{ column }} {{ value }}"
    fact: "it {{ column }} {{ value }}"
  - header: sleeps|seats|holds|fits|capacity|max\.? (guests|people|group( size)?)
    kinds: [number]
    topic: size
    claim: "{{ have }} room for {{ value }}"
    amount: "{{ 'people' | counted(value) }}"
    least: smallest
    most: biggest
  - {header: 'size|area|yards|bedrooms|volume', kinds: [number], least: smallest, most: biggest}
  - {header: 'weight', phrase: "{{ value if not value[-1:].isdigit() }}", least: lightest, most: heaviest}
  - {header: 'rating|score|stars', least: lowest rated, most: best rated}
  - {header: 'quantity|qty|number|how many|count|units', kinds: [number], ask: "How many would you like?", amount: "{{ value }}"}
  - {header: 'yards|metres|miles|litres|kilos|acres', kinds: [number], topic: size, phrase: "{{ column | counted(value) }}", fact: "it's {{ column | counted(value) }}"}
  - {header: 'in stock|stock', kinds: [number], phrase: "{{ value }} in stock", fact: "we have {{ value }} in all"}
  - {header: '(number of |num |book )?(people|persons?|guests?|party( size)?|pax|covers|headcount)', kinds: [number], amount: "{{ 'people' | counted(value) }}"}
  - header: (number of |num |no of )?(?P<part>(bed|bath)?rooms|beds|bunks|berths|doors|gears|holes|lanes|courts|bikes|boards|kayaks|sessions|lessons|children|kids|dogs|pets|bags|cars|tables|desks|weeks|months|players|riders)
    kinds: [number]
    topic: "number of {{ part }}"
    ask: "How many {{ part }}?"
    phrase: "{{ part | counted(value) }}"
    fact: "there {{ 'is' if value == '1' else 'are' }} {{ part | counted(value) }}"
    claim: "{{ have }} {{ part | counted(value) }}"
  - {header: '(number of |num |hire |rental )?(?P<part>[a-z]+[^sui]s)', kinds: [number], amount: "{{ part | counted(value) }}"}

  - {header: '(number of |num )?(?P<part>children|kids|infants|babies|dogs|pets|bags)', kinds: [number], detail: "{{ 'with ' ~ part | counted(value) if value != '0' else 'no ' ~ part }}"}
  - {header: '(number of |num |duration (in )?)?(?P<part>minutes|hours|weeks|months|adults|players|riders|sessions|lessons|rooms)', kinds: [number], detail: "for {{ part | counted(value) }}"}
  - {header: 'duration|length', cell: '\d.* [a-z]+', detail: "for {{ value }}"}

  # Who.
  - header: who|with|staff( member)?|by|led by|taught by
    topic: choice of person
    ask: "Who would you like?"
    phrase: "with {{ value | parts | either }}"
    fact: "it's with {{ value | parts | either }}"
    claim: "{{ be }} available with {{ value }}"
  - header: (?P<part>([a-z]+ )?(stylist|barber|therapist|instructor|teacher|tutor|coach|trainer|guide|doctor|dentist|vet|physio|clinician|practitioner|mechanic|groomer|technician|host|leader|artist|photographer|nurse|hygienist|optician|consultant|advis[eo]r|beautician|masseur|chef|skipper))s?
    topic: "{{ part }}"
    ask: "Which {{ part }} would you like?"
    phrase: "with {{ value | parts | either }}"
    fact: "the {{ part }} {{ 'can be' if value | parts | length > 1 else 'is' }} {{ value | parts | either }}"
    claim: "{{ be }} available with {{ value }}"

  # What it has, and what it is for.
  - header: includes?|included|inclusions|comes with|what'?s included
    topic: extras
    ask: "What would you like included?"
    phrase: "includes {{ value | parts | map('lower_first') | map('a') | list | both }}"
    fact: "it includes {{ value | parts | map('lower_first') | map('a') | list | both }}"
    claim: "{{ include }} {{ value | lower_first | a }}"
  - header: amenit(y|ies)|facilit(y|ies)|features?|equipment|extras|has
    topic: "{{ 'features' if column == 'has' else column }}"
    ask: "Is there anything that it needs to have?"
    phrase: "with {{ value | parts | map('lower_first') | map('a') | list | both }}"
    fact: "it has {{ value | parts | map('lower_first') | map('a') | list | both }}"
    claim: "{{ have }} {{ value | lower_first | a }}"
  - header: (suitable|good|best|ideal|great|recommended) for|suits|for|use
    topic: use
    ask: "What do you need it for?"
    phrase: "for {{ value | parts | both }}"
    fact: "it's suitable for {{ value | parts | both }}"
    claim: "{{ be }} suitable for {{ value }}"
  - {header: '(what to |please )?bring', phrase: "bring {{ value | lower_first }}", fact: "you'll need to bring {{ value | lower_first }}"}
  - header: languages?( spoken)?|speaks
    topic: language
    ask: "Which language would you like?"
    phrase: "in {{ value | parts | either }}"
    fact: "the {{ 'languages are' if value | parts | length > 1 else 'language is' }} {{ value | parts | both }}"
    claim: "{{ be }} available in {{ value }}"
  - {header: 'sizes?', cell: 'one size.*', phrase: "{{ value | lower }}", fact: "it comes in {{ value | lower }}"}
  - header: (?P<part>([a-z]+ )?size)s?
    kinds: [text]
    topic: "{{ part }}"
    ask: "What {{ part }} would you like?"
    phrase: "{{ part }} {{ value | parts | either }}"
    fact: "it comes in {{ part }}{{ 's' if value | parts | length > 1 }} {{ value | parts | both }}"
    claim: "{{ come }} in {{ part }} {{ value }}"
  - {header: 'colou?rs?', phrase: "in {{ value | lower | parts | either }}", claim: "{{ come }} in {{ value | lower }}"}
  - {header: 'view', cell: '(?!no)[a-z]+', phrase: "{{ value | lower }} view", claim: "{{ have }} {{ value | lower | a }} view"}
  - header: floor
    cell: ground|first|second|third|fourth|fifth|top|lower|upper|\d+(st|nd|rd|th)
    phrase: "{{ value | lower }} floor"
    fact: "it's on the {{ value | lower }} floor"
    claim: "{{ be }} on the {{ value | lower }} floor"
  - {header: 'beds?', cell: '\d+ \D.*', fact: "for beds it has {{ value | parts | both }}", claim: "{{ have }} {{ value }}"}
  - {header: 'level', cell: beginner|intermediate|advanced, phrase: "{{ value | lower }} level", claim: "{{ be }} at {{ value | lower }} level"}
  - {header: 'where|meets?( at)?', topic: place, ask: "Where would suit you?", phrase: "at {{ value }}", fact: "it's at {{ value }}"}
  - {header: 'branch|clinic|depot|venue|site|store|shop|campus|workshop', phrase: "{{ value }} {{ column if column not in value | lower }}", cell: '[a-z ]+'}
  - {header: '(age|ages|age range|age group)', cell: '.*\d.*', phrase: "ages {{ value }}", fact: "it's for ages {{ value }}"}
  - header: animal|species
    cell: '[a-z ]*[^s]'
    kinds: [text]
    ask: "What animal is it for?"
    phrase: "for {{ value | lower | a }}"
    fact: "it's for {{ value | lower | a }}"
  # The value says what it is, with no need of its header.
  - header: (.* )?(type|kind|category|style|theme|difficulty|terrain|activity|sport|subject|craft|discipline|special(i)?ty|job|breed|level|cuisine|food|setting|distance|transmission|fuel|power|material|treatment|service)
    cell: '.*[a-z]{2}.*'
    phrase: "{{ value }}"
