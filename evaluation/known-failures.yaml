# The conversations that the default tracker fails with no language model, by assistant and name.
# A test fails when one of these passes, so that the list only shrinks.
bike-shop:
  - nothing fits until the branch is dropped
  - small talk in the middle of a search
  - a request points back to small talk
  - what the shop does not have is not booked
campsite:
  - small talk changes nothing and is referred back to
  - what is not in the data is never booked
  - values carry over to a second domain
misreadings:
  - 'money: I need a cottage over £1000'
  - 'look-alike names: Book studio twenty one on Friday'
physio:
  - starts over
  - typos in a search and in a question
  - an activity that is not taught
  - small talk, then a reference back to it
  - a backstory with a place, a price and a time
  - a class on the day of the appointment
stables:
  - a backstory with misleading numbers and places
  - a value that no row has
tool-hire:
  - short answers and a choice by position
  - changes the collection time afterwards
  - misspelt kind and depot
  - a kind and a model that are not stocked
  - the surface was named in small talk
  - a backstory about another house
