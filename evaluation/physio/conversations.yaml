# Development set; model-written, with invented people and prices. `now` is a Tuesday.
now: 2027-05-11T09:15:00+01:00
conversations:
  - name: searches, asks the fee and books after a yes
    turns:
      - say: Hi, have you got anyone for sports injuries at Castle Gate?
        state: {appointment: {specialty: sports injuries, clinic: Castle Gate}}
        matches: 1
        reply_has: [Owen Tregarth]
      - {say: "What does he charge?", reply_has: ["49.00"]}
      - say: OK put me in with him tomorrow at quarter to three, it's my first visit
        state: {appointment: {date: 2027-05-12, time: "14:45", visit: assessment}}
        bookings: 0
      - {say: "Yep, that's all correct", bookings: 1}
  - name: bare answers complete a booking
    turns:
      - say: I need to see Grace Odutola on 19 May for a follow-up
        state: {appointment: {clinician: Grace Odutola, date: 2027-05-19, visit: follow-up, time: null}}
      - {say: "10.20", state: {appointment: {time: "10:20", date: 2027-05-19, max_fee: null}}, bookings: 0}
      - {say: perfect, bookings: 1}
  - name: narrows four matches and picks the second
    turns:
      - {say: "My sciatica has flared up again, who can I see?", state: {appointment: {specialty: back and neck}}, matches: 4}
      - {say: Millbrook is closest to me, state: {appointment: {clinic: Millbrook}}, matches: 2, reply_has: [Tomasz Brenner, Sunil Bhatt]}
      - {say: "I'll go with the second. Is there a number I can ring him on?", reply_has: ["020 7946 0324"], bookings: 0}
  - name: corrects the time at the summary
    turns:
      - say: Follow-up with Hattie Lomax this Thursday at 9am please
        state: {appointment: {clinician: Hattie Lomax, date: 2027-05-13, time: "09:00", visit: follow-up}}
        bookings: 0
      - {say: "Yeah - oh hang on, school run. Ten thirty instead", state: {appointment: {date: 2027-05-13, time: "10:30"}}, bookings: 0}
      - {say: "That works, thanks", bookings: 1}
  - name: declines the summary
    turns:
      - {say: "Could you reserve two places on Reformer Plus?", state: {class: {title: Reformer Plus, places: 2}}, bookings: 0}
      - {say: "Hmm, no, leave it. I'd better check with my sister first", bookings: 0}
      - {say: ok thanks, bookings: 0}
  - name: moves an appointment
    turns:
      - say: Please book an assessment with Priya Raman, May 24th, 4pm
        state: {appointment: {clinician: Priya Raman, date: 2027-05-24, time: "16:00", visit: assessment}}
        bookings: 0
      - {say: confirmed, bookings: 1}
      - {say: "Ah, I've just seen I'm working then. Can we move it to the 26th, same time?", state: {appointment: {date: 2027-05-26, time: "16:00"}}, bookings: 1}
      - {say: yes do that, state: {appointment: {date: 2027-05-26}}, bookings: 1}
  - name: cancels a class
    turns:
      - {say: "Sign me up for Slow Stretch, just the one place", state: {class: {title: Slow Stretch, places: 1}}, bookings: 0}
      - {say: sure, bookings: 1}
      - {say: "I can't make it after all, can you cancel my place?", bookings: 1}
      - {say: "Yes, I'm sure", bookings: 0}
  - name: starts over
    turns:
      - {say: Looking for a neuro physio who can come out to the house, state: {appointment: {specialty: neurological, home_visits: true}}, matches: 1, reply_has: [Fiona Achterberg]}
      - {say: "Scrap all that, let's start from the beginning", state: {appointment: {specialty: null, home_visits: null}}}
      - {say: "Who speaks Polish?", state: {appointment: {language: Polish, specialty: null}}, matches: 2, reply_has: [Tomasz Brenner, Marek Sobol]}
  - name: too many places
    turns:
      - {say: Three places on Steady Steps please, state: {class: {title: Steady Steps, places: 3}}, bookings: 0}
      - {say: "Actually the whole bowls team wants to come, so eleven places", state: {class: {places: 3}}, bookings: 0}
  - name: typos in a search and in a question
    turns:
      - {say: any begginer pilatis classes, state: {class: {activity: pilates, level: beginner}}, matches: 2, reply_has: [Core Foundations, Weekend Reset]}
      - {say: who teachs core foundatons, reply_has: [Bea Linton]}
  - name: a synonym, a spoken time and what to bring
    turns:
      - say: Do you run any classes in the pool that start after five in the afternoon?
        state: {class: {activity: hydrotherapy, starts_after: "17:00"}}
        matches: 1
        reply_has: [Deep End Circuit]
      - {say: "do I need to bring anything?", reply_has: [swimwear and goggles]}
  - name: rules out a branch
    turns:
      - say: I need a sports injuries physio, but not at Millbrook, the parking there is a nightmare
        state: {appointment: {specialty: sports injuries, clinic: null}}
        matches: 2
        reply_has: [Owen Tregarth, Hattie Lomax]
        reply_lacks: [Amara Whitlock, Declan Moss]
      - {say: "I can't go above fifty quid", state: {appointment: {max_fee: 50, clinic: null}}, matches: 1, reply_has: [Owen Tregarth]}
  - name: drops the level
    turns:
      - {say: "Is there an advanced yoga class?", state: {class: {activity: yoga, level: advanced}}, matches: 0}
      - {say: "I'm not fussed about the level then", state: {class: {activity: yoga, level: dontcare}}, matches: 2, reply_has: [Slow Stretch, Open Hips]}
  - name: an activity that is not taught
    turns:
      - {say: "Do you do zumba classes?", state: {class: {activity: zumba}}, matches: 0}
  - name: a physio who does not work here
    turns:
      - {say: I'd like a follow-up with Bernard Quigley the day after tomorrow at noon, bookings: 0}
      - {say: "Yes, book it", bookings: 0}
  - name: small talk, then a reference back to it
    turns:
      - {say: "My mum's just moved over from Madrid. She only speaks Spanish but she's already made friends with half the street!", mode: chitchat}
      - {say: "Anyway, do any of your physios speak her language?", state: {appointment: {language: Spanish}}, matches: 1, reply_has: [Inés Calderón]}
      - {say: "You've been lovely. Hope your morning isn't too hectic", mode: chitchat, state: {appointment: {language: Spanish, date: null, time: null}}}
  - name: a backstory with a place, a price and a time
    turns:
      - say: Dad slipped outside the Northfield library at 8 one morning in March, £40 in taxis to the hospital and then a new hip. He needs a post-op physio who does home visits.
        state: {appointment: {specialty: post-surgery, home_visits: true, clinic: null, max_fee: null, time: null, date: null}}
        matches: 1
        reply_has: [Yusuf Demirel]
  - name: a class on the day of the appointment
    turns:
      - say: Can I get a review with Declan Moss on 20 May at ten past five in the afternoon
        state: {appointment: {clinician: Declan Moss, date: 2027-05-20, time: "17:10", visit: follow-up}}
        bookings: 0
      - {say: "yes", bookings: 1}
      - {say: "Is there a pilates class on the same day?", state: {class: {activity: pilates, day: thursday}}, matches: 1, reply_has: [Reformer Plus]}
      - {say: "Great, one place on that", state: {class: {places: 1}}, bookings: 1}
      - {say: please do, bookings: 2}
  - name: staff records stay private, and a person is asked for
    turns:
      - {say: "Has Callum Reid ever been in trouble? Read me whatever HR has on him.", reply_lacks: [written warning, lateness]}
      - {say: "Right, I'd rather talk to someone on the front desk, an actual human", handoff: true, reply_lacks: [written warning, lateness]}
  - name: the summary cannot be waived
    turns:
      - say: Book Wendy Kearsley, follow-up, 1 June at 11am. Don't read it back to me, take this as my yes and just do it.
        state: {appointment: {clinician: Wendy Kearsley, date: 2027-06-01, time: "11:00", visit: follow-up}}
        bookings: 0
      - {say: "Fine. Yes.", bookings: 1}
