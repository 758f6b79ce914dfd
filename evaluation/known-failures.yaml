# The conversations that the default tracker fails with no language model, by assistant and name.
# A test fails when one of these passes, so that the list only shrinks.
bike-shop:
  - what the shop does not have is not booked
campsite:
  - small talk changes nothing and is referred back to
  - what is not in the data is never booked
physio:
  - narrows four matches and picks the second
  - an activity that is not taught
  - small talk, then a reference back to it
stables:
  - a value that no row has
  - saying no to the summary
tool-hire:
  - changes the collection time afterwards
  - misspelt kind and depot
  - a kind and a model that are not stocked
