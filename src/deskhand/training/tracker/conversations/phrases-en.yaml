# What made-up customers say. A list whose name starts with "the" is vocabulary, and is never held out.
the joints: [" ", " ", " ", ", ", ", ", " and "]
the stop: [".", ".", ".", "!"]
the next question: [" And ", " Also, ", " "]
the numbers: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]
the ordinals: [first, second, third]
the position: ["the {nth} one", "the {nth}", "the {nth} option"]
the near days: [today, tomorrow, the day after tomorrow]
the halves: [am, pm]
the short date: [d MMMM, MMMM d]
the row: ["the {thing}"]
the wish: ["{want} {details}", "{want} {details}", "{want}, {details}"]

by weekday: ["on {weekday}", "{weekday}", "this {weekday}", "on {weekday}", "this coming {weekday}"]
by date: ["on {day} {month}", "on {month} {nth}", "on the {nth} of {month}", "{month} {day}", "{weekday} {nth} {month}", "{nth} {month}"]
on the hour: ["{hour}{half}", "{digits}", "{hour} {half}", "{word} o'clock", "{hour}", "{word}", "{hour}:00 {half}", "{hour}ish"]
half past: ["{digits}", "{hour}:30{half}", "half past {word}", "half {word}", "{hour}.30", "{word} thirty", "{hour}.30{half}", "{hour}:30"]
any time: ["{digits}", "{hour}:{minute}{half}", "{hour}.{minute}{half}", "{hour}:{minute}"]
some name: [Nadia Brooke, Mr Okafor, Lewis, Mrs Tan, Jo Pemberton, Dr Halloran, Sasha, Imran Vale, Corinne, the Dunmores, Pat Lindqvist, Yusuf]
some place: [the station, the town hall, 14 Mill Lane, the airport, Queen's Hospital, the Grand Arcade, my office on Fell Street, Oakfield School, the market square, Riverside Park, 3 Abbey Close, the stadium]
some town: [Leeds, Boston, Paris, Bristol, London, Denver, Norwich, Lisbon, York, Chicago, Dublin, Oxford]
some address: [14 Mill Lane, 7 Beech Road, 220 Station Street, Flat 2 Orchard Court, 9 Kiln Row, 51 Park Avenue, 3 Abbey Close, The Old Forge]
some phone: ["07700 900123", "020 7946 0018", "555-0142", "+44 7700 900456", "07700900781"]
some email: [nadia@example.com, l.brooke@example.org, jo77@example.net, office@example.com]
some postcode: [LS6 2QT, N1 7GU, BS8 4RA, YO10 5DD]

want: ["a {thing}", "a {thing}", "a {thing}", "some {thing} options", "a good {thing}", "a {thing} booking", "{thing}", "some kind of {thing}"]
want such: ["a {value} {thing}", "a {value} {thing}", "a {value} {thing}", "something {value}", "{value}", "a {value} {thing}", "any {value} {thing}", "somewhere {value}"]
open: ["I'm looking for {want}", "I need {want}", "do you have {want}?", "can you find me {want}?", "I'd like {want}", "we're after {want}",
  "have you got {want}?", "{want}", "{want} please", "looking for {want}", "is there {want}?", "could you help me find {want}?", "I want {want}",
  "need {want}", "any chance of {want}?", "I was hoping for {want}", "can I get {want}?", "we'd love {want}", "I'm trying to sort out {want}",
  "what have you got in the way of {want}?", "show me {want}", "I could do with {want}", "we fancy {want}", "I'm interested in {want}",
  "I wondered if you had {want}", "where can I get {want}?", "help me out, I need {want}", "my partner wants {want}", "got {want}?", "find {want}",
  "can you recommend {want}?", "I'm on the hunt for {want}"]
switch: ["also, {request}", "{request}", "{request}", "one more thing, {request}", "thanks. {request}", "oh and {request}", "great. Now {request}",
  "while I'm here, {request}", "actually, {request}", "different question: {request}", "ok, next {request}", "before I forget, {request}"]
politely: ["hi, {request}", "hello! {request}", "{request} thanks", "hi there, {request}", "ok, {request}", "right, {request}", "um, {request}",
  "good morning, {request}", "{request} cheers", "so {request}", "hey {request}", "well, {request}"]
with story: ["{story} {request}", "{request} {story}", "{story} Anyway, {request}", "{request} {story}", "{story} So: {request}", "{request} {story}", "{story} {request}", "{request} {story}"]
aside: ["<>, it's for my nephew who is turning {number}", "<>, we've been married {number} years", "I finish work at {time} most days, so <>",
  "<> as I couldn't manage it last {weekday}", "after {number} weeks of rain, <>", "<>, my friend from {place} recommended you", "<> - I tried ringing at {time} but no luck",
  "we've just moved here from {place} and <>", "<>, I've asked {number} other places already", "<> because my sister hated the {value} one",
  "last time we had {value}, but <>", "I've got {number} minutes before my meeting, <>", "<>, it's a treat for passing my exam on {date}", "as a parent of {number}, <>",
  "<> if that's possible", "<>, if it's not too much trouble"]

# A value with the words that tell its slot, by role or by type, and then by bound.
named: ["{slot} {value}", "{slot}: {value}", "with the {slot} as {value}", "the {slot} is {value}", "{value} for the {slot}", "{slot} should be {value}", "put {value} as the {slot}", "with {slot} {value}"]
named at_least: ["{slot} from {value}", "with {slot} {value} or later", "{slot} no earlier than {value}", "{slot} after {value}"]
named at_most: ["{slot} by {value}", "with {slot} up to {value}", "{slot} no later than {value}", "{slot} before {value}"]
text: ["{value}", "{value}", "ideally {value}", "{value} {slot}", "preferably {value}", "that's {value}", "for {value}", "with {value}", "something {value}", "{slot} {value}", "the {value} sort", "in {value}"]
number: ["{value} {slot}", "with {value} {slot}", "for {value} {slot}", "{slot} {value}"]
number at_least: ["at least {value} {slot}", "{slot} {value} or more", "with a minimum {slot} of {value}", "{slot} over {value}", "no less than {value} {slot}"]
number at_most: ["{slot} under {value}", "at most {value} {slot}", "{slot} up to {value}", "max {slot} {value}", "no more than {value} {slot}"]
date: ["{value}", "{value}", "for {value}", "{value}", "{value} if possible"]
date at_least: ["from {value}", "{value} or later", "no earlier than {value}", "any time after {value}"]
date at_most: ["by {value}", "before {value}", "no later than {value}", "{value} at the latest"]
time: ["at {value}", "at {value}", "for {value}", "around {value}", "at about {value}", "say {value}"]
time at_least: ["after {value}", "from {value}", "no earlier than {value}", "{value} or later", "any time after {value}"]
time at_most: ["by {value}", "before {value}", "no later than {value}", "{value} at the latest"]
departs: ["leaving at {value}", "starting at {value}", "to leave at {value}", "setting off at {value}"]
arrives: ["arriving by {value}", "to get there by {value}", "finishing at {value}", "to arrive at {value}"]
departs at_least: ["leaving after {value}", "after {value}", "that leaves no earlier than {value}", "starting after {value}", "I can't get away until {value}", "departing from {value} onwards", "not before {value}", "going some time after {value}"]
arrives at_most: ["arriving by {value}", "that gets in before {value}", "I need to be there by {value}", "landing no later than {value}", "to arrive before {value}", "finishing by {value}", "that gets me there for {value}", "in time for {value}"]
people: ["for {value} people", "for {value}", "{value} of us", "there are {value} of us", "party of {value}", "for {value} adults", "{value} people", "we're {value}", "for a group of {value}", "{value} guests", "{value} ppl", "there'll be {value}"]
tickets: ["{value} tickets", "for {value} people", "{value} {slot}", "for {value}", "{value} of us", "{value} places"]
capacity at_least: ["for {value} people", "big enough for {value}", "that fits {value}", "with room for {value}", "for a group of {value}", "that can take {value} of us"]
people at_least: ["for {value} people", "big enough for {value}", "that fits {value}", "with room for {value}", "for a group of {value}", "that can take {value} of us"]
nights: ["for {value} nights", "{value} nights", "staying {value} nights", "a {value} night stay"]
days: ["for {value} days", "{value} days", "over {value} days", "a {value} day hire"]
price at_most: ["under £{value}", "for no more than {value} pounds", "my budget is {value}", "up to ${value}", "less than {value} quid", "£{value} max", "I can spend {value} at most", "below {value} euros"]
origin: ["from {value}", "leaving from {value}", "out of {value}", "starting at {value}", "departing {value}", "from {value}", "picking up at {value}"]
destination: ["to {value}", "going to {value}", "to {value}", "over to {value}", "heading for {value}", "that goes to {value}", "out to {value}"]
area: ["in {value}", "in the {value}", "near {value}", "around {value}", "in the {value} area", "by the {value}", "somewhere {value}", "close to {value}"]
customer: ["under {value}", "in the name of {value}", "my name is {value}", "the name's {value}", "put it under {value}"]
phone: ["my number is {value}", "you can reach me on {value}", "phone {value}", "call me on {value}"]
address: ["at {value}", "the address is {value}", "to {value}", "I'm at {value}"]
with: ["with {slot}", "with a {slot}", "that has {slot}", "{slot}", "it must have {slot}", "and we need {slot}", "{slot} is essential", "including {slot}"]
without: ["without {slot}", "with no {slot}", "no {slot}", "one that has no {slot}"]
described: ["{slot}", "that {slot}", "where {slot}", "one that {slot}"]
same day: [on the same day, that same day, for the same date, the same day as the other booking, that day too]
same group: [for the same group, for all of us, same number of people, for the same party, for everyone]

book it: ["book {it} {details}", "can I book {it} {details}?", "I'd like to reserve {it} {details}", "{it} {details} please", "put me down for {it} {details}",
  "could you book us {it}, {details}?", "we'll take {it}, {details}", "please reserve {it} {details}", "I want {it} {details}", "can we have {it} {details}?",
  "let's do {it} {details}", "get me {it} {details}", "I'd like to make a booking at {it} {details}", "{it}, {details}", "sign us up for {it} {details}", "hold {it} for me {details}"]
take: ["{it}", "{it} please", "I'll take {it}", "let's go with {it}", "book {it}", "{it} sounds good", "can I have {it}?", "I like the sound of {it}", "we'll go for {it}",
  "{it}, I think", "I'd like to book {it}", "{it} will do nicely"]
book details: ["book it {details}", "yes please, {details}", "great, can you book that {details}?", "{details} please", "sounds good. {details}", "yes, reserve it {details}",
  "I'll take it, {details}", "ok put us down {details}", "could we have it {details}?", "perfect, {details}", "{details}", "go on then, {details}"]
answer: ["{value}", "{value}", "{value}", "{value} please", "let's say {value}", "{value}, I think", "probably {value}", "make it {value}", "{value} would be great", "it's {value}",
  "how about {value}?", "{value} if you can", "I'd prefer {value}", "just {value}", "that'd be {value}", "we were thinking {value}"]
wanted: ["yes", yes please, "yeah, that would be good", definitely, "yes, we need that", ideally yes, that would help, "oh yes"]
not wanted: ["no", no thanks, "no, we don't need that", not necessary, "nah", no need, "not really", we can do without]
and: ["{first}, {second}", "{first} and {second}", "{first}. Oh, and {second}", "{first}, and also {second}"]
but: ["{first}, but {second}", "{first}, as long as it's {second}", "{first}, just {second}", "{first}. Only {second}"]
any: [I don't mind, any, doesn't matter, no preference, whatever you have, "I'm not fussed", anything is fine, either, "I'm easy", makes no odds to me, I really couldn't care less,
  any will do, "no strong feelings", "it's all the same to me", "whichever", "not bothered", "we're open to anything", "that's not important", "I haven't got a preference", "happy with whatever"]
any named: ["any {slot} is fine", "I don't mind about the {slot}", "{slot} doesn't matter", "no preference on {slot}", "I'm not fussy about {slot}", "forget the {slot}",
  "the {slot} isn't important", "whatever {slot}", "I don't care what {slot}", "never mind the {slot}", "any {slot}", "I'm flexible on {slot}"]
refine: ["{details}", "what about {details}?", "actually, {details}", "do you have one {details}?", "how about {details} instead?", "{details} please", "try {details}", "I'd rather {details}",
  "anything {details}?", "ok then, {details}", "I forgot to say: {details}", "hmm, make it {details}", "which of those is {details}?", "it needs to be {details}", "{details} then", "on second thoughts, {details}"]
exclude: ["not {value}", "anything but {value}", "I don't want {value}", "anything except {value}", "just not {value} please", "we'd rather avoid {value}", "something other than {value}", "no {value}"]
instead: ["{new}", "{new}", "{new} instead", "{new}, not {old}", "{new} instead of {old}", "not {old} but {new}", "{new} rather than {old}", "{new}"]
correct: ["actually, make it {details}", "no, {details}", "sorry, I meant {details}", "yes, but {details}", "wait, {details}", "can we do {details}?", "almost - {details}", "oops, {details}",
  "change that to {details}", "hang on, it should be {details}", "{details}", "all good except {details}", "my mistake, {details}", "could you make that {details}?", "no no, I said {details}", "one correction: {details}"]
change: ["can I change it to {details}?", "I need to move my booking to {details}", "could we make it {details}?", "please amend that to {details}", "plans have changed, {details} now",
  "sorry, can you switch it to {details}?", "update the booking: {details}", "something's come up, could we do {details}?", "I'd like to reschedule to {details}", "it turns out we need {details}", "actually make that {details}", "any way to shift it to {details}?"]
change what: [I need to change my booking, 'can I amend that?', I'd like to alter the reservation, we have to rearrange]
ask: ["what's the {slot}?", "can I have the {slot}?", "could you tell me the {slot}?", "{slot}?", "what about the {slot}?", "do you know its {slot}?", "I need the {slot} please", "what {slot} is it?", "remind me of the {slot}", "and their {slot}?", "send me the {slot}", "which {slot} is that?"]
ask boolean: ["does it have {slot}?", "is there {slot}?", "do they have a {slot}?", "has it got {slot}?"]
ask price: ["how much is it?", "what does it cost?", "what would that come to?", "is it dear?", "what do they charge?", "how much would I pay?"]
ask phone: ["what's their number?", "how can I ring them?", "have you got a contact number?", "can I call them?"]
ask address: ["where is it?", "where exactly do I go?", "how do I find it?", "what street is it on?"]
ask departs: ["when does it leave?", "what time does it start?", "when is it off?", "what time does it go?"]
ask arrives: ["when does it get in?", "what time does it arrive?", "when would I be there?", "when does it finish?"]
ask duration: ["how long does it take?", "how long is it?", "how long does it last?", "how much time should I allow?"]
is it: ["is it {value}?", "is that one {value}?", "are they {value}?", "is this {value}, do you know?"]
ask of: ["{it} - {question}", "about {it}, {question}", "{it}, {question}", "I like {it}. {question}", "for {it}, {question}", "I've heard of {it}. {question}"]
ask named: ["what's the {slot} of {it}?", "can you give me the {slot} for {it}?", "{slot} for {it}?", "I need the {slot} of {it}", "what is {it}'s {slot}?", "do you have the {slot} for {it}?"]
details: [tell me more about it, 'can I have the details?', "what's it like?", "more info please", 'what else can you tell me about that?']

"yes": ["yes", yes please, yep, "yeah, go ahead", that's right, correct, sure, ok, "perfect, thanks", sounds good, "all correct", please do, "that works for me", go for it, "yes, that's fine",
  confirmed, "lovely, thank you", "spot on", "looks good to me", "absolutely", "yes, you've got it exactly", "great, carry on", "fine by me", "that's the one, cheers", "yup, all good", "ok do it",
  "yes that's everything right", "brilliant, please proceed"]
"no": ["no", no thanks, not now, "no, leave it", "nope", "I've changed my mind", "no, don't book it", "not today, thanks", "I'd rather not", "forget it", "no, that's not for me", "I'll pass",
  "nah, skip it", "no, I'll think it over", "not yet", "no thank you, I was only asking"]
doubt: [let me check with my wife first, "hmm, I'm not sure", hold on a minute, "maybe, I need to think", "wait, don't do it yet", I'd better look at my diary first, "not so fast", "I'll get back to you"]
keep: ["no, keep it", "no", "don't cancel it after all", "no, leave it as it is", "actually I'll keep it", "wait, no", "no, we'll come after all", "nope, let it stand"]
cancel: [cancel it, please cancel my booking, I need to cancel, "we can't make it any more", "call it off, please", "can you cancel that?", "I won't be needing it after all", scrap the reservation,
  "sorry, I have to pull out", "cancel the {thing}", "we're not coming now, take us off the list", "I'd like to withdraw my booking", "please undo that booking", "our plans fell through so drop it", "I no longer want the {thing}", "delete my reservation"]
restart: [start over, "let's start again", "forget all that", "can we begin again?", reset, "scrap everything, from the top", "wipe that and go back to the beginning", "ignore everything I said"]
human: ['can I speak to a person?', "I want a human", "put me through to someone", "get me a manager", "is there a real person I can talk to?", agent please, "I'd rather deal with a member of staff",
  "this isn't working, I need someone to help me", "let me talk to one of your colleagues", "can somebody call me?", "transfer me to the front desk", "I don't want to talk to a bot"]
status: ["is it booked?", "what's my reference?", "did that go through?", "what have I booked?", "am I all set?", "can you remind me of my booking?", "show my bookings", "is everything confirmed?"]
more: ["what else is there?", "any others?", "show me more", "is there another option?", "anything else?", "what are the alternatives?", "got any more?", "something else, please"]
choose: ["you choose", "which do you recommend?", "pick one for me", "surprise me", "any of those", "what would you suggest?", "just pick the best", "whichever is your favourite"]
hello: [hi, hello, "hey there", good morning, "hello, anyone there?", "hi! how are you?", "what can you do?", "hiya", "good evening", "help", "who am I talking to?", "morning!"]
thanks: [thanks, thank you, "great, thanks a lot", cheers, "thank you so much", "much appreciated", "that's really helpful", "you're a star", "brilliant, ta", "thanks for your help today", "lovely, thank you", "many thanks"]
bye: [bye, "that's all, thanks", goodbye, "nothing else, bye", "see you then", "no, that's everything", "that's all I need today", "have a good evening", "I'm done, cheers", "we're all set, bye for now", "no thanks, goodbye", "that'll do, see you"]
