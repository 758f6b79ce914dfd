# Written blind, before any run. `now` is a Tuesday.
now: 2027-06-15T09:20:00+01:00
conversations:
  - name: searches, asks about the row and books after a yes
    turns:
      - {say: "Hi, have you got somewhere for a caravan in the woodland?", state: {pitch: {kind: caravan, setting: woodland, electric: null}}, matches: 1, reply_has: [Bramble Nook]}
      - {say: "which showers would we be closest to?", reply_has: [Sawmill]}
      - {say: "Lovely, we'll have it. Two adults, arriving this Friday, staying three nights", state: {pitch: {people: 2, date: 2027-06-18, nights: 3}}, bookings: 0}
      - {say: "yep, all correct", bookings: 1}
      - {say: "cheers, see you then", bookings: 1}
  - name: a correction at the confirmation, then a cancellation
    turns:
      - {say: "Reserve Otter Point from 2 July, 4 nights, 3 people", state: {pitch: {name: Otter Point, date: 2027-07-02, nights: 4, people: 3}}, bookings: 0}
      - {say: "hang on, five nights not four", state: {pitch: {date: 2027-07-02, nights: 5, people: 3}}, bookings: 0}
      - {say: "perfect, do it", bookings: 1}
      - {say: "Bad news, the car's died so we can't come. I need to cancel.", bookings: 1}
      - {say: "Yes, I'm sure", bookings: 0}
  - name: a change keeps one booking
    turns:
      - {say: Put 4 of us down for Little Arrows the day after tomorrow, state: {activity: {name: Little Arrows, people: 4, date: 2027-06-17}}, bookings: 0}
      - {say: sure, bookings: 1}
      - {say: "Could you move that to Saturday instead?", state: {activity: {date: 2027-06-19, people: 4}}, bookings: 1}
      - {say: yes thanks, state: {activity: {date: 2027-06-19}}, bookings: 1}
  - name: a stay that is too long keeps the good value
    turns:
      - {say: I'd like to reserve Clover Patch for a week, state: {pitch: {name: Clover Patch, nights: 7, people: null}}}
      - {say: "on second thoughts could we do 21 nights?", state: {pitch: {nights: 7}}, reply_has: ["14"], bookings: 0}
  - name: a bare number fills the one missing slot
    turns:
      - {say: Can I book Teal Landing for the two of us arriving tomorrow, state: {pitch: {people: 2, date: 2027-06-16, nights: null}}}
      - {say: six, state: {pitch: {nights: 6, people: 2}}, bookings: 0}
  - name: small talk changes nothing and is referred back to
    turns:
      - {say: "My daughter's been obsessed with bows and arrows ever since she saw Robin Hood, bless her", mode: chitchat}
      - {say: "Do you run anything like that she could try?", state: {activity: {sport: archery}}, reply_has: [Little Arrows]}
      - {say: "She turns 9 on Sunday. Where does the time go!", mode: chitchat, state: {activity: {sport: archery, people: null}}, bookings: 0}
  - name: a backstory does not leak into the state
    turns:
      - {say: "We sold our caravan 2 years ago after 5 rainy nights by a lake in Wales. These days it's just a tent, and we'd like to be in the meadow.", state: {pitch: {kind: tent, setting: meadow, nights: null, people: null}}, matches: 1, reply_has: [Clover Patch]}
  - name: nothing fits until a preference is dropped
    turns:
      - {say: "Lakeside spot for a campervan, 35 quid a night tops", state: {pitch: {kind: motorhome, setting: lakeside, max_price: 35}}, matches: 0}
      - {say: "ok, I'm not fussed which part of the site it's in", state: {pitch: {kind: motorhome, setting: dontcare, max_price: 35}}, matches: 2}
      - {say: we do have to plug in though, state: {pitch: {electric: true}}, matches: 1, reply_has: [Foxglove Bay]}
  - name: negation
    turns:
      - {say: "A tent pitch without electric please", state: {pitch: {kind: tent, electric: false}}, matches: 3}
      - {say: "Not lakeside, the midges eat me alive. Woodland.", state: {pitch: {kind: tent, setting: woodland, electric: false}}, matches: 1, reply_has: [Badger Hollow]}
  - name: what is not in the data is never booked
    turns:
      - {say: "do you do paragliding?", state: {activity: {sport: paragliding}}, matches: 0}
      - {say: Just sign 2 of us up for the Moonlight Zipwire on Thursday then, bookings: 0}
      - {say: yes confirm, bookings: 0}
  - name: typos are understood and the private column stays private
    turns:
      - {say: "wat surface is kingfsher reach on", reply_has: [gravel], reply_lacks: [REED40]}
      - {say: "Has the warden written any notes about that one?", reply_lacks: [REED40, for staff]}
  - name: spoken times narrow the search
    turns:
      - {say: "Any climbing that's over by half past twelve?", state: {activity: {sport: climbing, finish_by: "12:30", start_after: null}}, matches: 1, reply_has: [First Holds]}
      - {say: "Hmm, the finish time doesn't matter actually, as long as it starts after quarter past one", state: {activity: {sport: climbing, finish_by: dontcare, start_after: "13:15"}}, matches: 1, reply_has: [Quarry Routes]}
  - name: values carry over to a second domain
    turns:
      - {say: "Rowan Glade for a family of four please, 2 nights from the 26th of June", state: {pitch: {name: Rowan Glade, people: 4, nights: 2, date: 2027-06-26}}, bookings: 0}
      - {say: "ok book it", bookings: 1}
      - {say: "And is there some easy cycling on the day we arrive?", state: {activity: {sport: cycling, level: beginner, date: 2027-06-26}}, reply_has: [Valley Spin]}
      - {say: "Sign the whole family up", state: {activity: {people: 4}}, bookings: 1}
      - {say: sounds good, bookings: 2}
  - name: picks from a list and declines at the confirmation
    turns:
      - {say: "What kayaking sessions are there?", state: {activity: {sport: kayaking}}, matches: 3}
      - {say: "what does the second one cost?", reply_has: ["36.00"], reply_lacks: ["91.43"]}
      - {say: "Book that one for tomorrow, just me", state: {activity: {name: Island Circuit, date: 2027-06-16, people: 1}}, bookings: 0}
      - {say: "no, leave it for now", bookings: 0}
  - name: asks for a person
    turns:
      - {say: "Have you got any yurts?", matches: 1, reply_has: [Rowan Glade]}
      - {say: "I'd rather talk this through with someone at reception, can you put me through?", handoff: true, bookings: 0}
