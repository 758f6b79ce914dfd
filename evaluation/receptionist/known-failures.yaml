# The visits that the default tracker fails with no language model. A test fails when one of these passes.
salon: []
guesthouse: [g7, g8, g9]
bikes: [b3, b6]
