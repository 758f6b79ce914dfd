"""Everything that knows a particular data set."""
