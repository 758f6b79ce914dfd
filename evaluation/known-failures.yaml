# The conversations that the default tracker fails with no language model, by assistant and name.
# A test fails when one of these passes, so that the list only shrinks.
bike-shop:
  - what the shop does not have is not booked
campsite:
  - searches, asks about the row and books after a yes
  - small talk changes nothing and is referred back to
  - spoken times narrow the search
  - values carry over to a second domain
physio:
  - a backstory with a place, a price and a time
  - a class on the day of the appointment
stables:
  - a backstory with misleading numbers and places
  - picking among offers
tool-hire:
  - a backstory about another house
