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

# The words that refer to each role of roles.yaml.
roles:
  people: [people, 'persons?', 'guests?', 'adults?', of us, 'passengers?', ppl, pax, party of, group of, 'tickets?', 'seats?', places, 'kids?', 'child(ren)?']
  tickets: [people, 'persons?', 'adults?', of us, 'tickets?', 'seats?', 'places?', 'spots?', 'spaces?']
  capacity: [people, 'persons?', 'guests?', of us, how (many|big|large), 'sleeps?', 'holds?', 'fits?', 'seats?']
  nights: ['nights?', 'days?']
  days: ['days?']
  duration: [how long, 'hours?', 'hrs?', 'minutes?', 'mins?', (travel|journey) time, duration]
  price: [how (much|expensive|pricey), 'prices?', 'costs?', 'charges?', 'fees?', 'fares?', 'rates?', budget, pay, spend, 'pounds?', quid, 'dollars?', bucks, 'euros?', '[£$€]']
  phone: ['(tele)?phone', '(?<!reference )(?<!confirmation )(?<!booking )(?<!train )number(?! of)', call (them|him|her), ring, contact]
  email: ['e-?mail']
  postcode: ['post(al)? ?code', zip]
  address: ['add?ress?', "where('s| is| are| exactly| do (we|i))", located, directions, (what|which) (floor|building|street), how do (i|we) (get there|find)]
  origin: [from, leav(e|es|ing), 'depart(s|ing|ure)?', out of, 'pick(ed|ing|s)? ?(me |us )?up', (collect|fetch) (me|us)]
  destination: [to, into, 'arriv(e|es|ing)( at| in)?', 'reach(es|ing)?', destination, for, 'drop(ped)? (me |us )?off']
  departs: [leav(e|es|ing), 'depart(s|ing|ure)?', 'start(s|ing)?', 'begins?', 'sets? off', 'pick (me |us )?up']
  arrives: [arriv(e|es|ing|al), '(gets?|be) (me |us )?(in|there|to)', 'reach(es)?', 'end(s|ing)?', 'finish(es|ed|ing)?', '(over|done|back)(?= (by|before))']
  opening: ['open(s|ing)?', clos(e|es|ing)]
  area: [area, location, anywhere, wherever, where, '(part|side|end) of (the )?(town|city|site|park|campus|building)', side of town, 'neighbou?rhood', whereabouts]
  food: [food, cuisine]
  stars: ['stars?', rating, rated]
  rating: [rating, rated, 'reviews?']
  kind: [type, kind, sort]
  customer: [name]
  called: [name, called, named]
