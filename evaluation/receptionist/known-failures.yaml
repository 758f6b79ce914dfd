# The visits that the default tracker fails with no language model. A test fails when one of these passes.
salon: [s2, s5]
guesthouse: []
bikes: [b4, b6]
