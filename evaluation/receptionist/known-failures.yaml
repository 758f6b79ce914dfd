# The visits that the default tracker fails with no language model. A test fails when one of these passes.
salon: [s3, s4, s5, s6, s7, s9, s11, s12, s13, s19, s20]
guesthouse: [g1, g2, g3, g4, g5, g6, g7, g8, g9, g10, g13, g14]
bikes: [b1, b2, b3, b4, b6, b7, b9, b13, b14]
