# Each has the right value, and each fails in release 0.1.0. `now` is a Wednesday.
now: 2027-03-10T10:00:00
conversations:
  - name: "date range: 26-29 April"
    turns:
      - {say: I'd like to book Heron Lodge}
      - {say: 26-29 April, state: {cottage: {arrival: '2027-04-26', nights: 3}}}
  - name: "date range: 3 nights, leaving on 5 April"
    turns:
      - {say: I'd like to book Heron Lodge}
      - {say: '3 nights, leaving on 5 April', state: {cottage: {arrival: '2027-04-02', nights: 3}}}
  - name: "date range: from the 30th to the 2nd"
    turns:
      - {say: I'd like to book Heron Lodge}
      - {say: from the 30th to the 2nd, state: {cottage: {arrival: '2027-03-30', nights: 3}}}
  - name: "date range: until Sunday"
    turns:
      - {say: I'd like to book Heron Lodge}
      - {say: until Sunday, state: {cottage: {arrival: null}}}
  - name: "date range: Friday and Saturday night"
    turns:
      - {say: I'd like to book Heron Lodge}
      - {say: Friday and Saturday night, state: {cottage: {arrival: '2027-03-12', nights: 2}}}
  - name: "date range: June 12-15"
    turns:
      - {say: I'd like to book Heron Lodge}
      - {say: June 12-15, state: {cottage: {arrival: '2027-06-12', nights: 3}}}
  - name: "date range: 12 to 15 June"
    turns:
      - {say: I'd like to book Heron Lodge}
      - {say: 12 to 15 June, state: {cottage: {arrival: '2027-06-12', nights: 3}}}
  - name: "date range: Book Heron Lodge 12-15 June for 2 people"
    turns:
      - {say: Book Heron Lodge 12-15 June for 2 people, state: {cottage: {arrival: '2027-06-12', nights: 3}}}
  - name: "date range: Book Heron Lodge for 2 people for 3 nights, checking out on 5 April"
    turns:
      - {say: 'Book Heron Lodge for 2 people for 3 nights, checking out on 5 April', state: {cottage: {arrival: '2027-04-02', nights: 3}}}
  - name: "date range: from July 4-7"
    turns:
      - {say: I'd like to book Heron Lodge}
      - {say: from July 4-7, state: {cottage: {arrival: '2027-07-04', nights: 3}}}
  - name: "date range: from 12 to 18 August"
    turns:
      - {say: I'd like to book Heron Lodge}
      - {say: from 12 to 18 August, state: {cottage: {arrival: '2027-08-12', nights: 6}}}
  - name: "weekday with day number: sunday 21 18:00"
    turns:
      - {say: I'd like to book Lotus House}
      - {say: 'sunday 21 18:00', state: {restaurant: {date: '2027-03-21', time: '18:00'}}}
  - name: "weekday with day number: Fri 19"
    turns:
      - {say: I'd like to book Lotus House}
      - {say: Fri 19, state: {restaurant: {date: '2027-03-19'}}}
  - name: "weekday with day number: Friday 20 March"
    turns:
      - {say: I'd like to book Lotus House}
      - {say: Friday 20 March, state: {restaurant: {date: null}}}
  - name: "weekday with day number: in April, on the 20th"
    turns:
      - {say: I'd like to book Lotus House}
      - {say: 'in April, on the 20th', state: {restaurant: {date: '2027-04-20'}}}
  - name: "weekday with day number: Book Lotus House for 2 people on Saturday evening 17th April at 7pm"
    turns:
      - {say: Book Lotus House for 2 people on Saturday evening 17th April at 7pm, state: {restaurant: {date: '2027-04-17'}}}
  - name: "weekday with day number: Book Lotus House for 2 people on Sunday lunchtime 9 May at 1pm"
    turns:
      - {say: Book Lotus House for 2 people on Sunday lunchtime 9 May at 1pm, state: {restaurant: {date: '2027-05-09'}}}
  - name: "relative weekday: Friday week"
    turns:
      - {say: I'd like to book Lotus House}
      - {say: Friday week, state: {restaurant: {date: '2027-03-19'}}}
  - name: "relative weekday: two weeks from Saturday"
    turns:
      - {say: I'd like to book Lotus House}
      - {say: two weeks from Saturday, state: {restaurant: {date: '2027-03-27'}}}
  - name: "relative weekday: the last Saturday of March"
    turns:
      - {say: I'd like to book Lotus House}
      - {say: the last Saturday of March, state: {restaurant: {date: '2027-03-27'}}}
  - name: "relative weekday: not this Friday but the one after"
    turns:
      - {say: I'd like to book Lotus House}
      - {say: not this Friday but the one after, state: {restaurant: {date: '2027-03-19'}}}
  - name: "relative weekday: the Saturday after Easter"
    turns:
      - {say: I'd like to book Lotus House}
      - {say: the Saturday after Easter, state: {restaurant: {date: '2027-04-03'}}}
  - name: "relative weekday: three weeks on Monday"
    turns:
      - {say: I'd like to book Lotus House}
      - {say: three weeks on Monday, state: {restaurant: {date: '2027-04-05'}}}
  - name: "relative weekday: a Saturday in June"
    turns:
      - {say: I'd like to book Lotus House}
      - {say: a Saturday in June, state: {restaurant: {date: null}}}
  - name: "spoken clock time: 10 to 8pm"
    turns:
      - {say: I'd like to book Lotus House on Friday for 2 people}
      - {say: 10 to 8pm, state: {restaurant: {time: '19:50'}}}
  - name: "bare hour read as morning: 7:30"
    turns:
      - {say: I'd like to book Lotus House for dinner on Friday for 2 people}
      - {say: '7:30', state: {restaurant: {time: '19:30'}}}
  - name: "bare hour read as morning: 8ish"
    turns:
      - {say: I'd like to book Lotus House for dinner on Friday for 2 people}
      - {say: 8ish, state: {restaurant: {time: '20:00'}}}
  - name: "tonight and parts of the day: in two hours"
    turns:
      - {say: I'd like to book Lotus House}
      - {say: in two hours, state: {restaurant: {time: '12:00'}}}
  - name: "daylight saving: Book Lotus House for 2 people on 28 March at 1:30am"
    turns:
      - {say: 'Book Lotus House for 2 people on 28 March at 1:30am'}
      - {say: 'yes', bookings: 0}
  - name: "party size in words: me and 3 friends"
    turns:
      - {say: I'd like to book Lotus House on Friday at 7pm}
      - {say: me and 3 friends, state: {restaurant: {people: 4}}}
  - name: "party size in words: me plus 4"
    turns:
      - {say: I'd like to book Lotus House on Friday at 7pm}
      - {say: me plus 4, state: {restaurant: {people: 5}}}
  - name: "party size in words: 2 adults and a 5 year old"
    turns:
      - {say: I'd like to book Lotus House on Friday at 7pm}
      - {say: 2 adults and a 5 year old, state: {restaurant: {people: 3}}}
  - name: "party size in words: two families of four"
    turns:
      - {say: I'd like to book Lotus House on Friday at 7pm}
      - {say: two families of four, state: {restaurant: {people: 8}}}
  - name: "party size in words: I'm bringing 3 friends"
    turns:
      - {say: I'd like to book Lotus House on Friday at 7pm}
      - {say: I'm bringing 3 friends, state: {restaurant: {people: 4}}}
  - name: "party size in words: 4+2"
    turns:
      - {say: I'd like to book Lotus House on Friday at 7pm}
      - {say: 4+2, state: {restaurant: {people: 6}}}
  - name: "party size in words: Book Lotus House on Friday at 7pm for two couples"
    turns:
      - {say: Book Lotus House on Friday at 7pm for two couples, state: {restaurant: {people: 4}}}
  - name: "party size in words: Book Lotus House on Friday at 7pm for me, my wife and 2 kids"
    turns:
      - {say: 'Book Lotus House on Friday at 7pm for me, my wife and 2 kids', state: {restaurant: {people: 4}}}
  - name: "money: no more than 2 grand"
    turns:
      - {say: I need a cottage}
      - {say: no more than 2 grand, state: {cottage: {max_price: 2000}}}
  - name: "money: under two and a half thousand"
    turns:
      - {say: I need a cottage}
      - {say: under two and a half thousand, state: {cottage: {max_price: 2500}}}
  - name: "money: at least £1000"
    turns:
      - {say: I need a cottage}
      - {say: at least £1000, state: {cottage: {max_price: null}}}
  - name: "money: under 1 500 pounds"
    turns:
      - {say: I need a cottage}
      - {say: under 1 500 pounds, state: {cottage: {max_price: 1500}}}
  - name: "money: budget is 200-300"
    turns:
      - {say: I need a cottage}
      - {say: budget is 200-300, state: {cottage: {max_price: 300}}}
  - name: "money: I need a cottage under £1.5k"
    turns:
      - {say: I need a cottage under £1.5k, state: {cottage: {max_price: 1500}}}
  - name: "money: I need a cottage over £1000"
    turns:
      - {say: I need a cottage over £1000, state: {cottage: {max_price: null}}}
  - name: "money: I need a cottage for under 2 thousand pounds"
    turns:
      - {say: I need a cottage for under 2 thousand pounds, state: {cottage: {max_price: 2000}}}
  - name: "negation and alternatives: thai or indian"
    turns:
      - {say: I need a restaurant}
      - {say: thai or indian, matches: 2}
  - name: "negation and alternatives: non-italian please"
    turns:
      - {say: I need a restaurant}
      - {say: non-italian please, state: {restaurant: {cuisine: null}}}
  - name: "negation and alternatives: I need a restaurant, anything but italian"
    turns:
      - {say: 'I need a restaurant, anything but italian', matches: 7}
  - name: "negation and alternatives: I need a restaurant anywhere but the north"
    turns:
      - {say: I need a restaurant anywhere but the north, matches: 6}
  - name: "negated booking value: any day except Friday"
    turns:
      - {say: I'd like to book Lotus House}
      - {say: any day except Friday, state: {restaurant: {date: null}}}
  - name: "negated booking value: I can't do Friday"
    turns:
      - {say: I'd like to book Lotus House}
      - {say: I can't do Friday, state: {restaurant: {date: null}}}
  - name: "negated booking value: Friday is no good"
    turns:
      - {say: I'd like to book Lotus House}
      - {say: Friday is no good, state: {restaurant: {date: null}}}
  - name: "negated booking value: not Friday"
    turns:
      - {say: I'd like to book Lotus House}
      - {say: not Friday, state: {restaurant: {date: null}}}
  - name: "negated booking value: any time but 7pm"
    turns:
      - {say: I'd like to book Lotus House on Friday for 2 people}
      - {say: any time but 7pm, state: {restaurant: {time: null}}}
  - name: "negated booking value: I can't do 7pm"
    turns:
      - {say: I'd like to book Lotus House on Friday for 2 people}
      - {say: I can't do 7pm, state: {restaurant: {time: null}}}
  - name: "person's name: Will Nguyen"
    turns:
      - {say: I'd like to book the Loft on Friday}
      - {say: Will Nguyen, state: {studio: {customer_name: Will Nguyen, date: '2027-03-12'}}}
  - name: "person's name: Will Smithers"
    turns:
      - {say: I'd like to book the Loft on Friday}
      - {say: Will Smithers, state: {studio: {customer_name: Will Smithers, date: '2027-03-12'}}}
  - name: "person's name: Can Yilmaz"
    turns:
      - {say: I'd like to book the Loft on Friday}
      - {say: Can Yilmaz, state: {studio: {customer_name: Can Yilmaz, date: '2027-03-12'}}}
  - name: "person's name: Grace So"
    turns:
      - {say: I'd like to book the Loft on Friday}
      - {say: Grace So, state: {studio: {customer_name: Grace So, date: '2027-03-12'}}}
  - name: "phone: (020) 7946 0123"
    turns:
      - {say: I'd like to book the Loft on Friday}
      - {say: Sam Reed}
      - {say: (020) 7946 0123, state: {studio: {phone: (020) 7946 0123}}}
  - name: "phone: abcdef"
    turns:
      - {say: I'd like to book the Loft on Friday}
      - {say: Sam Reed}
      - {say: abcdef, state: {studio: {phone: null}}}
  - name: "phone: sam@example.com"
    turns:
      - {say: I'd like to book the Loft on Friday}
      - {say: Sam Reed}
      - {say: sam@example.com, state: {studio: {phone: null}}}
  - name: "phone: (415) 555-0132"
    turns:
      - {say: I'd like to book the Loft on Friday}
      - {say: Sam Reed}
      - {say: (415) 555-0132, state: {studio: {phone: (415) 555-0132}}}
  - name: "phone: +44 (0)20 7946 0123"
    turns:
      - {say: I'd like to book the Loft on Friday}
      - {say: Sam Reed}
      - {say: +44 (0)20 7946 0123, state: {studio: {phone: +44 (0)20 7946 0123}}}
  - name: "phone: my number is (415) 555-0132"
    turns:
      - {say: I'd like to book the Loft on Friday}
      - {say: Sam Reed}
      - {say: my number is (415) 555-0132, state: {studio: {phone: (415) 555-0132}}}
  - name: "e-mail: sam at example dot com"
    turns:
      - {say: I'd like to book the Loft on Friday}
      - {say: Sam Reed}
      - {say: 07700 900123}
      - {say: sam at example dot com, state: {studio: {email: sam@example.com}}}
  - name: "e-mail: no.reply@example.com"
    turns:
      - {say: I'd like to book the Loft on Friday}
      - {say: Sam Reed}
      - {say: 07700 900123}
      - {say: no.reply@example.com, state: {studio: {email: no.reply@example.com}}}
  - name: "look-alike names: Book studio twenty one on Friday"
    turns:
      - {say: Book studio twenty one on Friday, state: {studio: {studio: Studio 21}}}
  - name: "emoji and yes: ✅"
    turns:
      - {say: Book Lotus House on Friday at 7pm for 2 people}
      - {say: ✅, bookings: 1}
  - name: "emoji and yes: ok ❌"
    turns:
      - {say: Book Lotus House on Friday at 7pm for 2 people}
      - {say: ok ❌, bookings: 0}
  - name: "emoji and yes: \U0001F44D\U0001F44E"
    turns:
      - {say: Book Lotus House on Friday at 7pm for 2 people}
      - {say: 👍👎, bookings: 0}
  - name: "unanswered yes/no question: under £1000"
    turns:
      - {say: I need a cottage}
      - {say: under £1000, state: {cottage: {dogs: null}}}
  - name: "unanswered yes/no question: up to £1,500"
    turns:
      - {say: I need a cottage}
      - {say: 'up to £1,500', state: {cottage: {dogs: null}}}
  - name: "unanswered yes/no question: max 300"
    turns:
      - {say: I need a cottage}
      - {say: max 300, state: {cottage: {dogs: null}}}
  - name: "unanswered yes/no question: something cheap"
    turns:
      - {say: I need a cottage}
      - {say: something cheap, state: {cottage: {dogs: null}}}
  - name: "common word taken as a row: I need a hotel"
    turns:
      - {say: I need a hotel, state: {hotel: {name: null}}}
  - name: "common word taken as a row: I need a hotel in York"
    turns:
      - {say: I need a hotel in York, state: {hotel: {name: null}}, matches: 2}
